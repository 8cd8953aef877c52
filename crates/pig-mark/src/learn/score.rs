//! What the search ranks readings by: the figures explained, less a cost for each thing assumed.

use pig_core::Outcome;

use super::fit::{Fit, RoleSet, Slot};
use super::reading::{Seating, Shows};
use super::seats::named_turns;
use super::text::Text;
use super::turns::{Game, Toss};

// What the search pays for each thing that it has to assume, in figures explained.
const ODDITY_COST: i64 = 3;
const CUE_COST: i64 = 1;
const SLIP_COST: i64 = 2;
/// For each bust in words beyond what chance allows.
const BUST_COST: i64 = 3;
/// For an unusual table that nothing bears out. Among seven tables, luck alone favours some.
const GUESSED_TABLE_COST: i64 = 10;
const GUESSED_TABLE_SHARE: i64 = 10;

/// For a slot that fits in full, zeros and ones too, unless it has no more figures than this.
const WHOLE_SLOT_BONUS: usize = 5;

impl Fit {
    pub(super) fn rate(&mut self, text: &Text) {
        let explained = self.explained_figures(text);
        let named = named_turns(text, &self.sheet.games);
        self.score = explained + named as i64 - self.cost(text);
        let is_usual = self.assignment.seats.is_some()
            || self.reading.seating == Seating::Seats(2)
            || self.reading.seating == Seating::OneTurn && !self.assignment.wants_game;
        let names_agree = 2 * named > self.sheet.turns().count();
        if !(is_usual || names_agree || self.shows_score(text)) {
            self.score -= explained / GUESSED_TABLE_SHARE + GUESSED_TABLE_COST;
        }
    }

    /// The figures that fit their slot's best role. Zeros and ones are left out, since a wrong
    /// reading gets those right as easily as the true one. A slot that fits only in part counts for
    /// less than its share, since some of that is luck.
    fn explained_figures(&self, text: &Text) -> i64 {
        let slots = self.slots.iter().filter(|slot| slot.varies());
        let credits = slots.map(|slot| {
            let figures = slot
                .figures
                .iter()
                .filter(|figure| figure.value > 1)
                .count();
            if self.is_die(text, slot) {
                figures
            } else if figures > WHOLE_SLOT_BONUS && self.common_role(slot).is_some() {
                figures + WHOLE_SLOT_BONUS
            } else {
                self.most_hits(slot).pow(2) / figures.max(1)
            }
        });
        (credits.sum::<usize>() + self.pairs_shown(text)) as i64
    }

    /// The throws whose two pigs are both named. Each counts as a die's face does, or else a faulty
    /// program would be better read with no throws at all.
    fn pairs_shown(&self, text: &Text) -> usize {
        let tosses = self.sheet.placed_tosses();
        let shown =
            tosses.map(|((run, at), _)| self.reading.cues[text.entries[run][at].shape].shows);
        shown
            .filter(|shows| matches!(shows, Some(Shows::Pigs | Shows::OnePig)))
            .count()
    }

    /// The cost of more busts in words than chance would bring.
    pub(super) fn strain(&self) -> i64 {
        let bust_chance = self.assignment.bust_chance();
        let surplus = |tosses: Vec<&Toss>| {
            let busts = tosses.iter().filter(|toss| toss.outcome == Outcome::Bust);
            let in_words = busts.clone().filter(|toss| toss.throw.is_none()).count();
            let due = tosses.len() as f64 * bust_chance;
            let allowed = (due + 3.0 * due.sqrt()) as usize;
            busts.count().saturating_sub(allowed).min(in_words)
        };
        // A line that is no bust makes up whole turns, which shows best among their first throws.
        let firsts = self.sheet.turns().filter_map(|turn| turn.tosses.first());
        let surplus = surplus(self.sheet.tosses().collect()).max(surplus(firsts.collect()));
        BUST_COST * surplus as i64
    }

    fn cost(&self, text: &Text) -> i64 {
        let cues = self
            .reading
            .cues
            .iter()
            .zip(&text.shapes)
            .map(|(cue, shape)| {
                let is_inferred = match cue.shows {
                    None | Some(Shows::Pigs) => false,
                    Some(Shows::Face(place)) => shape.numbers[place].len() == 1,
                    Some(_) => true,
                };
                i64::from(is_inferred) + i64::from(cue.ends_turn) + i64::from(cue.is_pause)
            });
        let is_short = |game: &Game| game.turns.len() == 1 && !game.end.is_cut();
        let has_empty_seats =
            self.reading.seating != Seating::OneTurn && self.sheet.games.iter().all(is_short);
        CUE_COST * i64::from(has_empty_seats)
            + ODDITY_COST * self.sheet.oddities.len() as i64
            + self.strain()
            + CUE_COST * cues.sum::<i64>()
            + SLIP_COST * i64::from(self.reading.slip.is_some())
    }

    /// The most figures above 1 that any one role fits.
    fn most_hits(&self, slot: &Slot) -> usize {
        let mut hits = [0; RoleSet::BITS as usize];
        for figure in slot.figures.iter().filter(|figure| figure.value > 1) {
            let mut roles = figure.roles;
            while roles != 0 {
                hits[roles.trailing_zeros() as usize] += 1;
                roles &= roles - 1;
            }
        }
        hits.into_iter().fold(0, usize::max)
    }
}
