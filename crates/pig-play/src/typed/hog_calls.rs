//! A hog call as it is typed: `Bob calls trotter`.

use pig_core::{GameKind, Move};
use pig_notation::{Amendment, Call, Table, one_line, parse_call};

use crate::HogCall;

/// The call, or what is wrong with it. It gives `None` for a line that is no try at one.
pub(super) fn read(line: &str, table: &Table) -> Option<Result<HogCall, String>> {
    let (line, players) = (one_line(line), table.players());
    let words = Vec::from_iter(line.split(' '));
    let is_verb = |word: &&str| ["calls", "call", "sooee"].contains(&&*word.to_lowercase());
    let verb = words.iter().rposition(is_verb)?;
    if table.setup().rules().game() != GameKind::Pigs || players.seats() == 1 {
        return Some(Err(
            "hog calls are for a game of pigs between two or more".into()
        ));
    }
    let (name, throw) = (words[..verb].join(" "), words[verb + 1..].join(" "));
    let how = format!(
        "type a hog call as `{} calls trotter`, and the throw on the next line",
        players.name(1)
    );
    // A caller is found as the player of a correction is, so a clear start of a name will do.
    let caller = Amendment::from_typed(&format!("{name} +0"), players, false);
    Some(match (caller, parse_call(&throw, table.setup().rules())) {
        (Some(Ok(Amendment::Score(caller, _))), Ok(Call::Play(Move::Throw(named)))) => {
            Ok(HogCall { caller, named })
        }
        (Some(Err(problem)), _) | (Some(_), Err(problem)) if !throw.is_empty() => {
            Err(format!("{problem}; {how}"))
        }
        _ => Err(how),
    })
}
