//! A game's story as the people at the table think of it.
//!
//! A turn that was added up by hand is logged as two corrections: points for the mover, and a skip.
//! The sheet, the board and undo all take those as one deed, and this is where they are joined.

use pig_core::{Event, Game};
use pig_notation::{Amendment, Beat, Story, Table};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Act<'a> {
    Moved(Event),
    /// A turn of so many points, and whether it took a skip to end it.
    ByHand {
        points: u32,
        has_skip: bool,
    },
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
}

pub(crate) fn deeds(story: Story<'_>) -> impl Iterator<Item = Deed<'_>> {
    let mut table = story.opening_table();
    let (mut game, mut beats) = (Game::new(table.setup()), story.beats().peekable());
    std::iter::from_fn(move || {
        let (beat, mut after) = beats.next()?;
        let mover = game.position().seat();
        let act = match beat {
            Beat::Moved(event) => Act::Moved(event),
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
