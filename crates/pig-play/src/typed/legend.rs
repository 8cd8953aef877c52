//! What can be typed at a real table.

use pig_core::{GameKind, Move, Outcome, Pieces, Rules};
use pig_notation::{Call, Table, parse_call};

/// What can be typed at this table, in a paragraph or two.
pub fn legend(table: &Table) -> Vec<String> {
    let rules = table.setup().rules();
    let throws = match rules.description().pieces {
        Pieces::Pigs(_) => format!("each throw: {}", pig_calls(rules)),
        Pieces::Dice(dice) if dice.count == 1 => format!("each die, such as {}", dice.sides.min(4)),
        Pieces::Dice(dice) => {
            let face = dice.sides.min(4);
            format!("both dice, such as {} {face}", face - 1)
        }
    };
    let mut legend = vec![format!(
        "type {throws}; or hold, undo, redo or quit. Two letters will do."
    )];
    if rules.game() == GameKind::Pigs {
        legend[0] += " In full, so will feet, back and nose.";
    }
    legend.extend((table.players().seats() > 1).then(|| corrections(table.players().name(0))));
    if rules.game() == GameKind::Pigs && table.players().seats() > 1 {
        let caller = table.players().name(1);
        legend.push(format!(
            "For a hog call, type {caller} calls trotter, and then the throw."
        ));
    }
    legend
}

/// Some throws by name, with what these rules give for them.
fn pig_calls(rules: Rules) -> String {
    const CALLS: &str = "pig out,sider,trotter,razorback,snouter,jowler,trotter snouter,\
                         double jowler,oinker,piggyback";
    let explain = |call: &str| {
        let Call::Play(Move::Throw(throw)) = parse_call(call, rules).ok()? else {
            return None;
        };
        let effect = match rules.score(throw)? {
            Outcome::Points(points) => points.to_string(),
            Outcome::Bust => "turn lost".into(),
            Outcome::Wipeout => "all lost".into(),
            _ => "out of the game".into(),
        };
        Some(format!("{call} ({effect})"))
    };
    Vec::from_iter(CALLS.split(',').filter_map(explain)).join(", ")
}

/// The corrections that can be typed, with `name` in the examples.
pub(super) fn corrections(name: &str) -> String {
    format!(
        "bank 15 is a turn added up by hand. To put things right: {name} +10, {name} -10, skip, \
         join NAME, leave NAME, rename NAME to NAME"
    )
}
