//! Bringing pupils in: the teacher's code, and the screen that it opens.

use pig_core::Setup;
use pig_play::page::{Draft, Mode, link};
use qrcode::{Color, EcLevel, QrCode};
use yew::prelude::*;

use super::plan::{self, PLAN};
use crate::fields::Copyable;
use crate::route::{Kind, Route};
use crate::store::store;
use crate::{browser, frame, words};

/// The white border that a camera needs, in squares.
const QUIET_ZONE: usize = 4;
const FROM_FILE: &str =
    "There is no code, because this page was opened from a file, which no other device can reach.";
const FROM_LOOPBACK: &str = "There is no code, because this address means “this computer”, and would lead each pupil to their own.";
const REMEDY: &str = "Put the page on a website, or share it on your network with `cargo xtask web --share` and open \
    the address that it prints. Or else give pupils the file, and ask them to choose these rules under “For a class”.";

/// The teacher's screen.
pub(super) fn invitation() -> Html {
    let setup = plan::setup();
    let address = Route::Link(Kind::Join, link::of_setup(setup)).address();
    let why_not = (browser::is_file().then_some(FROM_FILE))
        .or(browser::is_loopback().then_some(FROM_LOOPBACK));
    let body = match why_not {
        Some(why) => html! {
            <>{ plan::duel_line(setup) }<section class="card"><p><b>{ why }</b></p><p>{ frame::message(REMEDY) }</p></section></>
        },
        None => html! {
            <div class="invitation">
                { code(&address) }
                <section class="card">
                    <h2>{ "Point your camera at the code" }</h2>
                    { plan::duel_line(setup) }
                    <p>{ "For laptops, post the link where the class can click on it." }</p>
                    <Copyable label="Copy the link" text={address}/>
                </section>
            </div>
        },
    };
    frame::page(PLAN, "Invite the pupils", body)
}

fn code(address: &str) -> Option<Html> {
    // A screen doesn't smudge, so the least correction will do, and gives the largest squares.
    let code = QrCode::with_error_correction_level(address, EcLevel::L).ok()?;
    let (width, colours) = (code.width(), code.to_colors());
    let square = |at: usize| {
        let [x, y] = [at % width, at / width].map(|place| place + QUIET_ZONE);
        format!("M{x} {y}h1v1h-1z")
    };
    let dark = (0..colours.len()).filter(|&at| colours[at] == Color::Dark);
    let side = width + 2 * QUIET_ZONE;
    Some(html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label="A QR code of the link">
            <path d={String::from_iter(dark.map(square))}/>
        </svg>
    })
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) setup: Setup,
}

/// The pupil's screen. Coming here makes the teacher's rules those of this browser's lesson.
#[function_component]
pub(crate) fn Joined(&Props { setup }: &Props) -> Html {
    use_effect_with(setup, |&setup| {
        let mut draft = Draft::load(&store(), Mode::Lesson);
        draft.set_up(setup);
        draft.save(&store(), Mode::Lesson);
    });
    let body = html! {
        <>
            <p>{ format!("Your class plays {}, {}.", words::game_name(setup.rules()), words::aim(setup)) }</p>
            <nav class="parts" aria-label="The parts of the lesson">{ for plan::pupils_doors(["", ""]) }</nav>
            <details class="card"><summary>{ "How to play" }</summary>{ crate::rulebook::explain(setup) }</details>
        </>
    };
    frame::page(Route::Home, "Your lesson", body)
}
