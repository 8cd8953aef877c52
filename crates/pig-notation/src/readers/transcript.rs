//! Printed runs: splits a file into games, and reads the line that opens one.

use std::iter::Peekable;

use pig_core::{Finish, Throw};

use super::phrases::{BEFORE_THROW, Meaning, PHRASES};
use super::prose::{Prose, counts_something};
use crate::cursor::Cursor;
use crate::names::same_spelling;
use crate::problem::Fault;
use crate::record::{Caveat, Item, Record};
use crate::throws::names_pigs;
use crate::{Form, Settings};

/// Whether the line opens a game or tells of a throw, as only a transcript does.
pub(super) fn starts_game(line: Cursor) -> bool {
    let mut cursor = if line.peek() == "#" { line.end() } else { line };
    while !cursor.is_done() {
        match cursor.choose(PHRASES) {
            Some(Meaning::Aside | Meaning::Note | Meaning::RunEnds) => break,
            Some(Meaning::Throws) => {
                let trails_off = cursor.ahead().eat_any(&[". . .", "…"]);
                let is_count = counts_something(cursor);
                cursor.skip(BEFORE_THROW);
                let is_number = cursor.ahead().number().is_some();
                if trails_off || names_pigs(cursor) || is_number && !is_count {
                    return true;
                }
            }
            Some(_) => {}
            // `Player #1` goes on, but a comment in a log does not.
            None if cursor.take() == "#"
                && !(cursor.is_attached() && cursor.ahead().number().is_some()) =>
            {
                break;
            }
            None => {}
        }
    }
    opening(line).is_some()
}

/// The games in `text`, read one at a time so that memory does not grow with their number.
pub(super) fn records<'a>(
    text: &'a str,
    given: &'a Settings,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    let mut lines = Cursor::lines(text).peekable();
    let mut follows_game = false;
    std::iter::from_fn(move || {
        lines.peek()?;
        let game = GameReader {
            given,
            follows_game: std::mem::replace(&mut follows_game, true),
        };
        Some(game.read(&mut lines).map_err(|mut fault| {
            fault.message += "; pig-mark reads other wordings";
            fault
        }))
    })
}

struct GameReader<'a> {
    given: &'a Settings,
    follows_game: bool,
}

impl GameReader<'_> {
    /// A scoreboard may name a player who has yet to move. So the first round is read for the
    /// names, and then the whole game with those names alone.
    fn read<'a>(
        &self,
        lines: &mut Peekable<impl Iterator<Item = Cursor<'a>> + Clone>,
    ) -> Result<Record, Fault> {
        let start = lines.clone();
        let record = self.read_with(None, lines)?;
        if record.names.is_empty() || record.header.listed_players().is_some() {
            return Ok(record);
        }
        let Record { names, entries, .. } = record;
        drop(entries);
        *lines = start;
        self.read_with(Some(&names), lines)
    }

    /// Without `names`, or a list of players, this stops once play has come round.
    fn read_with<'a>(
        &self,
        names: Option<&[String]>,
        lines: &mut Peekable<impl Iterator<Item = Cursor<'a>> + Clone>,
    ) -> Result<Record, Fault> {
        let begin = || Prose::new(Record::new(Form::Transcript, self.given), names);
        let mut prose = begin();
        prose.play_has_begun = self.follows_game;
        while let Some(line) = lines.next_if(|&line| !starts_next_game(&prose, line)) {
            if let Some((game, name)) = opening(line) {
                // Anything before the opening line was a preamble, of which only doubts are kept.
                let mut doubts = std::mem::replace(&mut prose, begin()).record.entries;
                doubts.retain(|entry| {
                    matches!(entry.item, Item::Caveat(Caveat::Unread | Caveat::NotARun))
                });
                prose.record.entries = doubts;
                let house = lines.next_if(|line| line.ahead().eat("house rules : {"));
                read_opening(
                    &mut prose.record,
                    game,
                    name,
                    line,
                    house.and_then(|line| line.split(':').1),
                )?;
                continue;
            }
            let had_offer = prose.offers_new_game;
            prose.line(line)?;
            let is_new_offer = prose.offers_new_game && !had_offer;
            let plays_again = is_new_offer && prose.has_result && lines.clone().any(starts_game);
            let is_finding_names =
                names.is_none() && prose.record.header.listed_players().is_none();
            if plays_again || is_finding_names && prose.cast.has_come_round {
                break;
            }
        }
        Ok(prose.record)
    }
}

fn starts_next_game(prose: &Prose, line: Cursor) -> bool {
    let record = &prose.record;
    if opening(line).is_some() {
        return prose.first_throw.is_some() || !record.header.is_empty();
    }
    let settings = &record.header.settings;
    let is_single_turn = match &settings.players {
        Some(players) => players.seats() == 1,
        None => {
            let has_goal = settings.goal.is_some() || settings.finish.is_some();
            let has_dice = matches!(prose.first_throw, Some(Throw::Die(_) | Throw::Dice(..)));
            record.names.is_empty() && !has_goal && !has_dice
        }
    };
    is_single_turn && prose.first_throw.is_some() && prose.run_has_ended && starts_game(line)
}

/// The game that a line such as `Pig, classic rules: ...` opens, and the name of its rules.
fn opening(mut line: Cursor<'_>) -> Option<(&'static str, &str)> {
    let game = line.choose(&[("pig ,", "dice"), ("pass the pigs ,", "pigs")])?;
    // The name of house rules may hold a colon, but a player's can't.
    let label = line.rest().rsplitn(3, ':').nth(2)?.trim_end();
    let (name, last_word) = label.rsplit_once(' ')?;
    last_word
        .eq_ignore_ascii_case("rules")
        .then_some((game, name))
}

/// `house` is the rules themselves, which follow the opening if they are not built in.
fn read_opening(
    record: &mut Record,
    game: &str,
    name: &str,
    line: Cursor,
    house: Option<Cursor>,
) -> Result<(), Fault> {
    record.set("game", game, line.span())?;
    let start = line.split(',').1.unwrap_or(line);
    let mut cursor = start;
    cursor.advance(name.len());
    match house {
        Some(house) => record.set("rules", house.rest().trim_end(), house.span()),
        None => record.set("rules", name.trim_end(), cursor.span_since(start)),
    }?;
    expect(&mut cursor, "rules :")?;
    if !cursor.eat("one turn") {
        let (aim, _) = cursor.split('.');
        let goal = aim.tokens().find(|token| token.ahead().number().is_some());
        let (goal, span) = (goal.map_or("", |goal| goal.peek()), aim.span());
        record.set("goal", goal, span)?;
        let goal = record.header.settings.goal.unwrap_or_default();
        let is_stated = |finish: &&Finish| same_spelling(&finish.aim(goal), aim.rest());
        let finish = Finish::EVERY.iter().find(is_stated);
        let finish = finish.ok_or_else(|| aim.expected("an aim, such as `first to 100`"))?;
        record.set("finish", finish.name(), span)?;
        cursor.advance(aim.rest().len());
    }
    expect(&mut cursor, ". players :")?;
    record.set("players", cursor.rest(), cursor.span())
}

fn expect(cursor: &mut Cursor, phrase: &str) -> Result<(), Fault> {
    match cursor.eat(phrase) {
        true => Ok(()),
        false => Err(cursor.expected(&format!("`{}`", phrase.replace(" :", ":")))),
    }
}
