//! A game as a board shows it: how things stand, and the latest turn.

use pig_core::{Event, Game, GameKind, Move, Throw, TurnEnd};
use pig_notation::{Amendment, Log, Narrator, Players, Voice};

use crate::deeds::{Act, deeds};
use crate::sheet::Sheet;

/// What there is to see at the end of a log.
#[derive(Clone, Debug)]
pub struct Scene {
    /// How things stand.
    pub game: Game,
    /// Who plays.
    pub players: Players,
    /// The points round by round.
    pub sheet: Sheet,
    /// The moves of the latest turn, which may be over.
    pub turn: Vec<Event>,
    /// What happened last, if it was more than a throw that scored.
    pub news: Option<String>,
}

impl Scene {
    /// The scene at the end of `log`.
    pub fn of(log: &Log) -> Self {
        let table = log.story().opening_table();
        let mut narrator = Narrator::new(table.clone()).with_voice(Voice::Tally);
        let mut scene = Self {
            game: Game::new(table.setup()),
            players: table.players().clone(),
            sheet: Sheet::of(log.story()),
            turn: Vec::new(),
            news: None,
        };
        for deed in deeds(log.story()) {
            let name = deed.table.players().name(deed.mover());
            scene.news = match deed.act {
                Act::Moved(event) => {
                    if !scene.game.can_hold() {
                        scene.turn.clear();
                    }
                    scene.turn.push(event);
                    event.end.map(|end| scene.ending(end, &event))
                }
                Act::ByHand { points, .. } => Some(format!("{name} banks {points}")),
                Act::HogCall([loser, gainer], stake) => {
                    let verdict = if loser == deed.mover() {
                        "Right"
                    } else {
                        "Wrong"
                    };
                    let (loss, [loser, gainer]) = (
                        deed.change(loser),
                        [loser, gainer].map(|it| scene.players.name(it)),
                    );
                    Some(format!(
                        "{verdict} call! {gainer} {stake:+}, {loser} {loss:+}"
                    ))
                }
                Act::Amended(Amendment::Skip) => Some(format!("{name}'s turn is skipped")),
                Act::Amended(amendment) => {
                    scene.players = deed.table.players().clone();
                    Some(
                        narrator
                            .amended(amendment, deed.table, &deed.after)
                            .remove(0)
                            .text,
                    )
                }
            };
            if !matches!(deed.act, Act::Moved(_)) && !deed.after.can_hold() {
                scene.turn.clear();
            }
            scene.game = deed.after;
        }
        scene
    }

    /// The throws of the latest turn, each with its move.
    pub fn throws(&self) -> impl DoubleEndedIterator<Item = (Throw, &Event)> {
        self.turn.iter().filter_map(|event| match event.played {
            Move::Throw(throw) => Some((throw, event)),
            Move::Hold => None,
        })
    }

    /// How a turn ended, while the game still stands just before that.
    fn ending(&self, end: TurnEnd, event: &Event) -> String {
        let (name, position) = (self.players.name(event.seat), self.game.position());
        let has_pigs = position.setup().rules().game() == GameKind::Pigs;
        let bust = if has_pigs { "Pig out!" } else { "Bust!" };
        match (end, position.turn_total()) {
            (TurnEnd::Hold, banked) => format!("{name} banks {banked}"),
            (TurnEnd::Out, _) => format!("Piggyback! {name} is out"),
            (TurnEnd::Wipeout, _) if event.played == Move::Throw(Throw::Oinker) => {
                format!("Oinker! {name} loses everything")
            }
            (TurnEnd::Wipeout, _) => format!("Wipeout! {name} loses everything"),
            (_, 0) => format!("{bust} Nothing for {name}"),
            (_, lost) => format!("{bust} {name} loses {lost}"),
        }
    }
}
