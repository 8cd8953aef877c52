//! A game's story as the people at the table think of it.
//!
//! A turn that was added up by hand is logged as two corrections: points for the mover, and a skip.
//! So is a hog call. The sheet, the board and undo all take such a pair as one deed, and this is where they are joined.

use pig_core::{Event, Game, GameKind};
use pig_notation::{Amendment, Beat, Story, Table};

use crate::hog_call::HogCall;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Act<'a> {
    Moved(Event),
    /// A turn of so many points, and whether it took a skip to end it.
    ByHand {
        points: u32,
        has_skip: bool,
    },
    /// The points that changed hands after the throw just before: who lost, who gained, and how many.
    HogCall([usize; 2], i64),
    Amended(&'a Amendment),
}

pub(crate) struct Deed<'a> {
    pub(crate) act: Act<'a>,
    pub(crate) before: Game,
    pub(crate) after: Game,
    /// As it is after the deed.
    pub(crate) table: &'a Table,
}

impl Deed<'_> {
    /// Whose turn it was.
    pub(crate) fn mover(&self) -> usize {
        self.before.position().seat()
    }

    /// What it did to a seat's banked score.
    pub(crate) fn change(&self, seat: usize) -> i64 {
        let score = |game: &Game| i64::from(game.position().scores()[seat]);
        score(&self.after) - score(&self.before)
    }
}

pub(crate) fn deeds(story: Story<'_>) -> impl Iterator<Item = Deed<'_>> {
    let mut table = story.opening_table();
    let (mut game, mut beats) = (Game::new(table.setup()), story.beats().peekable());
    let has_pigs = table.setup().rules().game() == GameKind::Pigs;
    let mut just_scored = 0;
    std::iter::from_fn(move || {
        let (beat, mut after) = beats.next()?;
        let mover = game.position().seat();
        let scored = std::mem::take(&mut just_scored);
        let act = match beat {
            Beat::Moved(event) => {
                just_scored = event.points;
                Act::Moved(event)
            }
            Beat::Amended(first @ &Amendment::Score(loser, loss), _) if has_pigs && scored > 0 => {
                let gainer = match beats.peek() {
                    Some(&(Beat::Amended(second @ &Amendment::Score(gainer, _), _), _))
                        if (loser == mover) != (gainer == mover)
                            && HogCall::corrections([loser, gainer], scored).each_ref()
                                == [first, second] =>
                    {
                        Some(gainer)
                    }
                    _ => None,
                };
                match gainer {
                    Some(gainer) => {
                        after = beats.next()?.1;
                        Act::HogCall([loser, gainer], -i64::from(loss))
                    }
                    None => amended(beat, &mut table)?,
                }
            }
            Beat::Amended(&Amendment::Score(seat, points @ 0..), _)
                if seat == mover && !game.can_hold() =>
            {
                // Points that reach the goal end the turn by themselves.
                let has_ended = after.is_over() || after.position().seat() != mover;
                let is_skip = |(next, _): &(Beat, Game)| {
                    !has_ended && matches!(next, Beat::Amended(Amendment::Skip, _))
                };
                let skipped = beats.next_if(is_skip);
                let (points, has_skip) = (points.unsigned_abs(), skipped.is_some());
                after = skipped.map_or(after, |(_, game)| game);
                if has_ended || has_skip {
                    Act::ByHand { points, has_skip }
                } else {
                    amended(beat, &mut table)?
                }
            }
            _ => amended(beat, &mut table)?,
        };
        let before = std::mem::replace(&mut game, after.clone());
        Some(Deed {
            act,
            before,
            after,
            table,
        })
    })
}

fn amended<'a>(beat: Beat<'a>, table: &mut &'a Table) -> Option<Act<'a>> {
    let Beat::Amended(amendment, now) = beat else {
        return None;
    };
    *table = now;
    Some(Act::Amended(amendment))
}

/// Whether the mover has just been given points, so that a skip now would read as their turn's.
pub(crate) fn ends_with_movers_points(story: Story<'_>) -> bool {
    deeds(story).last().is_some_and(|deed| {
        let is_movers = |seat| seat == deed.after.position().seat() && !deed.after.can_hold();
        matches!(deed.act, Act::Amended(&Amendment::Score(seat, 0..)) if is_movers(seat))
    })
}
