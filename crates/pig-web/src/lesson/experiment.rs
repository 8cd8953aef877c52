//! The experiment: throws, and then whole turns, beside their exact odds.

use pig_core::Rules;
use pig_notation::called;
use pig_play::page::lesson::{Experiment, Sliders, TurnFigures};
use pig_play::percent;
use yew::prelude::*;

use super::plan::{self, PLAN};
use super::tally;
use crate::{art, browser, fields, frame, notice, words};

const BATCHES: [(usize, &str); 4] = [(1, "1"), (10, "10"), (100, "100"), (1000, "1,000")];
/// The throws of a turn that there is room to name.
const NAMED_THROWS: usize = 12;

pub(super) struct Lab {
    /// The lesson's rules come first, and then the other kind of pieces.
    experiments: [Experiment; 2],
    chosen: usize,
    plays_turns: bool,
    hold_at: u32,
}

pub(super) enum Message {
    Choose(usize),
    PlayTurns(bool),
    HoldAt(u32),
    Run(usize),
    Clear,
    PutBack(Box<[Experiment; 2]>),
}

impl Component for Lab {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let rules = plan::setup().rules();
        let has_pigs = rules.game() == Rules::Boxed.game();
        let other = if has_pigs {
            Rules::Classic
        } else {
            Rules::Boxed
        };
        Self {
            experiments: [rules, other].map(|rules| Experiment::new(rules, browser::random_seed())),
            chosen: 0,
            plays_turns: false,
            hold_at: 10,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let experiment = &mut self.experiments[self.chosen];
        match message {
            Message::Choose(chosen) => {
                let most = *Sliders::totals(self.experiments[chosen].rules).end();
                (self.chosen, self.hold_at) = (chosen, self.hold_at.min(most));
            }
            Message::PlayTurns(plays_turns) => self.plays_turns = plays_turns,
            Message::HoldAt(total) => (self.hold_at, experiment.last_turn) = (total, None),
            Message::Run(times) if self.plays_turns => experiment.play(self.hold_at, times),
            Message::Run(times) => experiment.throw(times),
            Message::Clear => {
                let (rules, before) = (experiment.rules, Box::new(self.experiments.clone()));
                self.experiments[self.chosen] = Experiment::new(rules, browser::random_seed());
                let undo = context
                    .link()
                    .callback(move |()| Message::PutBack(before.clone()));
                notice::offer_undo("The results are cleared.", undo);
            }
            Message::PutBack(before) => self.experiments = *before,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, experiment) = (context.link(), &self.experiments[self.chosen]);
        let rules = experiment.rules;
        let games = [0, 1].map(|at| (at, words::game_name(self.experiments[at].rules).into()));
        let parts = [
            (false, "Single throws".into()),
            (true, "Whole turns".into()),
        ];
        let verb = if self.plays_turns { "Play" } else { "Throw" };
        let batch = |(times, count): (usize, &str)| {
            html! {
                <button class="button go" aria-label={format!("{verb} {count}")} data-repeat={times.to_string()}
                    onclick={link.callback(move |_| Message::Run(times))}><small>{ verb }</small>{ count }</button>
            }
        };
        let body = html! {
            <div class="lab">
                <section class="card">
                    { fields::choices("What is thrown", games, self.chosen, &link.callback(Message::Choose)) }
                    { fields::choices("What is counted", parts, self.plays_turns, &link.callback(Message::PlayTurns)) }
                    if self.plays_turns {
                        { fields::slider("Hold at", &self.hold_at.to_string(), self.hold_at, Sliders::totals(rules), link.callback(Message::HoldAt)) }
                        <p class="latest quiet">{ latest_turn(experiment) }</p>
                    } else {
                        <p class="latest">{ experiment.last_throw.map_or_else(|| "Which throw will come up most?".into(), |throw| art::throw(throw, rules)) }</p>
                    }
                    <div class="batches">{ for BATCHES.map(batch) }</div>
                </section>
                <section class="card">
                    { if self.plays_turns { turns(&experiment.figures(self.hold_at), self.hold_at) } else { tally::view(&experiment.counts()) } }
                    <button class="button" onclick={link.callback(|_| Message::Clear)}>{ "Clear the results" }</button>
                </section>
            </div>
        };
        frame::page(PLAN, "Experiment", body)
    }
}

fn latest_turn(experiment: &Experiment) -> String {
    let Some((throws, points)) = &experiment.last_turn else {
        return "A turn rolls until it has this many points. Which total scores most on average?"
            .into();
    };
    let hidden = throws.len().saturating_sub(NAMED_THROWS);
    let names = throws[hidden..]
        .iter()
        .map(|&it| called(it, experiment.rules));
    let (start, names) = (
        if hidden > 0 { "… " } else { "" },
        Vec::from_iter(names).join(", "),
    );
    format!("The last turn threw {start}{names}, and scored {points}.")
}

fn turns(all: &[TurnFigures], chosen: u32) -> Html {
    let means = all
        .iter()
        .flat_map(|it| it.tried.into_iter().chain([it.exact]));
    let longest = 1.1
        * means
            .map(|[mean, _]| mean)
            .fold(f64::MIN_POSITIVE, f64::max);
    let row = |figures: &TurnFigures| {
        let written = |[mean, lost]: [f64; 2]| [format!("{mean:.2}"), percent(lost, 2)];
        let [mean, lost] = figures
            .tried
            .map_or_else(|| ["–".into(), "–".into()], written);
        let [exact_mean, exact_lost] = written(figures.exact);
        let gauge = tally::gauge(
            figures.tried.unwrap_or_default()[0] / longest,
            figures.exact[0] / longest,
        );
        html! {
            <tr aria-current={(figures.hold_at == chosen).to_string()}>
                <th scope="row">{ figures.hold_at }<small>{ format!(" in {}", pig_play::plural(figures.played, "turn")) }</small>{ gauge }</th>
                <td><b>{ mean }</b><small>{ "exact " }{ exact_mean }</small></td>
                <td><b>{ lost }</b><small>{ "exact " }{ exact_lost }</small></td>
            </tr>
        }
    };
    html! {
        <>
            <table class="league tally turns">
                <thead><tr>{ for ["Hold at", "Mean score", "Turns lost"].map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                <tbody>{ for all.iter().map(row) }</tbody>
            </table>
            <small class="quiet">{ "Each bar is your mean score, and its line is the exact one. Only a turn's own points are counted." }</small>
        </>
    }
}
