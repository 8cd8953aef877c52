//! Making house rules with switches.

use pig_core::{Finish, Setup};
use pig_notation::write_rules;
use pig_play::page::{Doubles, Mode, Ones, Switches, Thrown};
use serde::de::IgnoredAny;
use yew::prelude::*;

use crate::route::Route;
use crate::solver::{self, Job, use_answer};
use crate::store::{store, use_redraw};
use crate::{browser, fields, frame, notice, words};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) mode: Mode,
    pub(super) start: Switches,
    pub(super) choose: Callback<Setup>,
}

#[function_component]
pub(super) fn HouseRules(
    Props {
        mode,
        start,
        choose,
    }: &Props,
) -> Html {
    let (state, redraw) = (use_state(|| start.clone()), use_redraw());
    // The name changes no odds, so typing it asks nothing of the solver.
    let mut unnamed = (*state).clone();
    unnamed.name = "house".into();
    let solved = use_answer::<_, IgnoredAny, _>(unnamed.clone(), |switches| {
        // That worker has kept the rules that it was last asked about.
        solver::dismiss();
        switches
            .check()
            .ok()
            .map(|_| Job::Solvable(switches.clone()))
    });
    let trouble = match &*solved {
        Some((asked, Err(why))) if *asked == unnamed => Some(format!(
            "People can play this, but there will be no perfect computer and no help. {why}"
        )),
        _ => None,
    };
    let objection = state.check().err();
    let (switches, choose, back) = ((*state).clone(), choose.clone(), Route::New(*mode));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(setup) = switches.setup() {
            store().keep_rules(setup);
            choose.emit(setup);
            back.go_back();
        }
    };
    let (switches, name) = ((*state).clone(), state.name.clone());
    let save = move |_| {
        if let Ok(setup) = switches.setup() {
            browser::download("house-rules.toml", "application/toml", &write_rules(setup));
        }
    };
    let forget = move |_| {
        let (forgotten, again) = (store().forget_rules(&name), redraw.clone());
        let undo = move |()| {
            forgotten.inspect(|&setup| store().keep_rules(setup));
            again.force_update();
        };
        notice::offer_undo(format!("“{name}” is deleted."), undo.into());
        redraw.force_update();
    };
    let (is_kept, is_off) = (
        store().has_rules(&state.name),
        objection.is_some().to_string(),
    );
    let body = html! {
        <form class="setup house" {onsubmit}>
            { pieces(&state) }
            <fieldset>
                <legend>{ "How it ends" }</legend>
                { ending(&state.goal, &state.finish, sets(&state, |it, goal| it.goal = goal), &sets(&state, |it, finish| it.finish = finish)) }
                <label class="field">{ "Name" }
                    <input name="name" dir="auto" autocomplete="off" value={state.name.clone()}
                        oninput={sets(&state, |it, event: InputEvent| it.name = browser::value(&event))}/>
                </label>
                <div class="row">
                    <button type="button" class="button" aria-disabled={is_off.clone()} onclick={save}>{ "Save as a file" }</button>
                    if is_kept {
                        <button type="button" class="button" onclick={forget}>{ "Delete these rules" }</button>
                    }
                </div>
            </fieldset>
            <footer>
                { frame::objection(objection.map(|why| why.to_string()).or(trouble)) }
                if is_kept {
                    <small class="quiet">{ "This changes the rules of that name. To keep both, type another name." }</small>
                }
                <button class="big go" aria-disabled={is_off}>{ "Keep these rules" }</button>
            </footer>
        </form>
    };
    frame::page(Route::New(*mode), "Your own rules", body)
}

/// Handles a value by making `change` to the switches.
fn sets<T: 'static>(state: &UseStateHandle<Switches>, change: fn(&mut Switches, T)) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut switches = (*state).clone();
        change(&mut switches, value);
        state.set(switches);
    })
}

fn pieces(state: &UseStateHandle<Switches>) -> Html {
    fn worded<T, const N: usize>(options: [(T, &str); N]) -> [(T, Html); N] {
        options.map(|(option, label)| (option, label.into()))
    }
    let thrown = worded([
        (Thrown::OneDie, "One die"),
        (Thrown::TwoDice, "Two dice"),
        (Thrown::Pigs, "Pigs"),
    ]);
    let ones = worded([
        (Ones::Usual, "Nothing special"),
        (Ones::Bust, "Bust"),
        (Ones::Wipeout, "Lose everything"),
        (Ones::Score25, "Score 25"),
    ]);
    let doubles = worded([
        (Doubles::Usual, "Nothing special"),
        (Doubles::Twice, "Count twice"),
        (Doubles::Bust, "Bust"),
    ]);
    let flip = sets(state, |it, face: u8| it.busts ^= 1 << face);
    let face = |face: u8| {
        html! {
            <label class="chip" aria-label={format!("{face} busts")}>
                <input type="checkbox" checked={state.busts >> face & 1 == 1} onchange={flip.reform(move |_| face)}/>{ face }
            </label>
        }
    };
    html! {
        <fieldset>
            <legend>{ "What is thrown" }</legend>
            { fields::choices("What is thrown", thrown, state.thrown, &sets(state, |it, thrown| it.thrown = thrown)) }
            if state.thrown == Thrown::Pigs {
                { fields::switch("Oinkers", "Pigs that touch lose all your points", state.has_oinkers, sets(state, |it, ()| it.has_oinkers ^= true)) }
            } else {
                { fields::slider("Sides", &state.sides.to_string(), state.sides.into(), 2..=20, sets(state, |it, sides| it.sides = sides as u8)) }
                <p>{ "These faces bust:" }</p>
                <div class="chips busting" role="group" aria-label="These faces bust">{ for (1..=state.sides).map(face) }</div>
            }
            if state.thrown == Thrown::TwoDice {
                <p>{ "Two 1s:" }</p>
                { fields::choices("Two 1s", ones, state.ones, &sets(state, |it, ones| it.ones = ones)) }
                <p>{ "Other doubles:" }</p>
                { fields::choices("Other doubles", doubles, state.doubles, &sets(state, |it, doubles| it.doubles = doubles)) }
            }
        </fieldset>
    }
}

/// The goal as it is typed, and a choice of finish by its name.
pub(super) fn ending(
    goal: &str,
    finish: &str,
    set_goal: Callback<String>,
    set_finish: &Callback<String>,
) -> Html {
    let number = goal.trim().parse().unwrap_or(100);
    let finishes =
        (Finish::EVERY.iter()).map(|&it| (Some(it), words::capitalised(&it.aim(number)).into()));
    let choose = set_finish.reform(|it: Option<Finish>| it.map_or("", Finish::name).into());
    html! {
        <>
            <label class="field">{ "Goal" }
                <input name="goal" inputmode="numeric" value={goal.to_owned()} oninput={set_goal.reform(|event: InputEvent| browser::value(&event))}/>
            </label>
            <div class="finishes">{ fields::choices("How it ends", finishes, finish.parse().ok(), &choose) }</div>
        </>
    }
}
