//! What the search ranks readings by: the figures explained, less a cost for each thing assumed.

use pig_core::Outcome;

use super::fit::{Fit, Slot};
use super::reading::{Seating, Shows};
use super::seats::named_turns;
use super::text::Text;
use super::turns::Toss;

// What the search pays for each thing that it has to assume, in figures explained.
const ODDITY_COST: i64 = 3;
const CUE_COST: i64 = 1;
const SLIP_COST: i64 = 2;
/// For a new game in a run whose last game nobody won.
const RESTART_COST: i64 = 8;
/// For each bust in words beyond what chance allows.
const BUST_COST: i64 = 3;
/// For an unusual table that nothing bears out. Among seven tables, luck alone favours some.
const GUESSED_TABLE_COST: i64 = 10;
const GUESSED_TABLE_SHARE: i64 = 10;

/// For a slot that fits in full, zeros and ones too, unless it has no more figures than this.
const WHOLE_SLOT_BONUS: usize = 5;

impl Fit {
    pub(super) fn rate(&mut self, text: &Text) {
        self.explained = self.explained_figures(text);
        let named = named_turns(text, &self.sheet.games);
        self.score = self.explained + named as i64 - self.cost(text);
        let is_usual = self.assignment.seats.is_some()
            || self.reading.seating == Seating::Seats(2)
            || self.reading.seating == Seating::OneTurn && !self.assignment.wants_game;
        self.names_agree = 2 * named > self.sheet.turns().count();
        self.has_guessed_table = !(is_usual || self.names_agree || self.shows_score(text));
        if self.has_guessed_table {
            self.score -= self.explained / GUESSED_TABLE_SHARE + GUESSED_TABLE_COST;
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
            let in_part = |hits: Option<usize>| hits.unwrap_or(0).pow(2) / figures.max(1);
            match self.source(text, slot) {
                Some(Shows::Face(_)) => figures,
                // A score that seldom changes passes for most of a count, the last role. This must beat that.
                Some(Shows::Bank(_)) => figures.midpoint(in_part(self.hits(slot).pop())),
                // These explain any number at all, so a role must be able to beat them.
                Some(_) => figures / 2,
                None if figures > WHOLE_SLOT_BONUS && self.common_role(slot).is_some() => {
                    figures + WHOLE_SLOT_BONUS
                }
                None => in_part(self.hits(slot).into_iter().max()),
            }
        });
        (credits.sum::<usize>() + self.pairs_shown(text)) as i64
    }

    /// The throws whose two pigs are both named. Each counts as a die's face does, or else a faulty
    /// program would be better read with no throws at all.
    fn pairs_shown(&self, text: &Text) -> usize {
        let shown = self.sheet.games.iter().flat_map(|game| {
            let tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
            tosses.map(|toss| self.reading.cues[text.entries[game.run][toss.at].shape].shows)
        });
        shown
            .filter(|shows| matches!(shows, Some(Shows::Pigs | Shows::OnePig)))
            .count()
    }

    /// The cost of what is legal but unlikely: too many busts, and games within a run, unless
    /// the welcome comes again after a win.
    pub(super) fn strain(&self, text: &Text) -> i64 {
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
        let firsts = firsts.filter(|_| !self.reading.hides_throws());
        let surplus = surplus(self.sheet.tosses().collect()).max(surplus(firsts.collect()));
        let mut cues = self.reading.cues.iter().zip(&text.shapes);
        let reopens = cues.all(|(cue, shape)| !cue.ends_game || shape.is_opening);
        let (games, goal) = (&self.sheet.games, self.assignment.goal());
        let is_won = |game: usize| {
            self.sheet.banks[game]
                .iter()
                .flatten()
                .any(|&bank| bank >= goal)
        };
        let restarts = (1..games.len())
            .filter(|_| self.reading.seating != Seating::OneTurn)
            .filter(|&game| games[game - 1].run == games[game].run)
            .map(|game| match (is_won(game - 1), reopens) {
                (true, true) => 0,
                (true, false) => CUE_COST,
                (false, _) => RESTART_COST,
            });
        BUST_COST * surplus as i64 + restarts.sum::<i64>()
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
                i64::from(is_inferred)
                    + i64::from(cue.ends_turn)
                    + i64::from(cue.ends_game)
                    + i64::from(cue.is_pause)
            });
        let has_empty_seats = self.reading.seating != Seating::OneTurn
            && self
                .sheet
                .games
                .iter()
                .all(|game| game.turns.len() == 1 && !game.end.is_cut());
        CUE_COST * (i64::from(has_empty_seats) + i64::from(self.reading.has_silent_busts))
            + ODDITY_COST * self.sheet.oddities.len() as i64
            + self.strain(text)
            + CUE_COST * cues.sum::<i64>()
            + SLIP_COST * self.reading.slips.len() as i64
    }

    /// For each role, the figures above 1 that it fits.
    fn hits(&self, slot: &Slot) -> Vec<usize> {
        let mut hits = vec![0; self.roles().len()];
        for figure in slot.figures.iter().filter(|figure| figure.value > 1) {
            let mut roles = figure.roles;
            while roles != 0 {
                hits[roles.trailing_zeros() as usize] += 1;
                roles &= roles - 1;
            }
        }
        hits
    }
}
