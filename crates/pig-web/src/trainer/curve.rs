//! The chance of winning, by where one holds.

use pig_play::page::trainer::Study;
use pig_play::percent;
use yew::prelude::*;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Best,
    Yours,
    Earlier,
}

impl Mark {
    pub(super) fn name(self) -> &'static str {
        ["Best", "You", "In the game"][self as usize]
    }

    /// Each has a shape as well as a colour.
    pub(super) fn key(self) -> Html {
        html! { <i class={classes!("pin", ["best", "yours", "earlier"][self as usize])} aria-hidden="true"/> }
    }
}

/// The answers that count as right are shaded, and the best is marked beside the other `marks`.
pub(super) fn view(study: &Study, marks: impl Iterator<Item = (Mark, u32)>) -> Html {
    if study.last() < 2 {
        return Html::default();
    }
    let percents = || study.curve.iter().map(|chance| 100.0 * chance);
    let top = percents().fold(0.0, f64::max).ceil().max(1.0);
    let bottom = percents().fold(top - 1.0, f64::min).floor();
    let last = study.last();
    let x = |total: f64| (100.0 * (total - 1.0) / f64::from(last - 1)).clamp(0.0, 100.0);
    let place = |total: u32| {
        (
            x(total.into()),
            100.0 * (top - 100.0 * study.chance(total)) / (top - bottom),
        )
    };
    let line = String::from_iter(
        (1..=last)
            .map(place)
            .map(|(x, y)| format!("{x:.2},{y:.2} ")),
    );
    let band = |total: u32| {
        format!(
            "M{:.2} 0H{:.2}V100H{0:.2}z",
            x(f64::from(total) - 0.5),
            x(f64::from(total) + 0.5)
        )
    };
    let bands = String::from_iter((1..=last).filter(|&total| study.is_right(total)).map(band));
    let pin = |(mark, total): (Mark, u32)| {
        let (x, y) = place(total);
        html! { <b style={format!("left:{x:.2}%;top:{y:.2}%")}>{ mark.key() }</b> }
    };
    let step = [1, 2, 5, 10, 20, 50, 100]
        .into_iter()
        .find(|step| last / step <= 7)
        .unwrap_or(500);
    let tick = |total: u32| html! { <small style={format!("left:{:.2}%", x(total.into()))}>{ total }</small> };
    let axis = [top, (top + bottom) / 2.0, bottom]
        .map(|it| percent(it / 100.0, usize::from(it.fract() > 0.0)));
    html! {
        <figure>
            <div class="chart curve seat-0" aria-hidden="true">
                { for axis.map(|label| html! { <span>{ label }</span> }) }
                <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d={bands}/><polyline points={line}/></svg>
                { for [(Mark::Best, study.best.total)].into_iter().chain(marks).map(pin) }
                { for (1..=last / step).map(|count| tick(count * step)) }
            </div>
            <figcaption>{ "Your chance of winning as the turn starts, by where you hold. Anywhere in the green is right." }</figcaption>
        </figure>
    }
}
