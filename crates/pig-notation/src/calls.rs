//! What players type into the score keeper.

use pig_core::{Decision, GameKind, Move, Outcome, Pig, Rules, Throw};

use crate::cursor::Cursor;
use crate::text::{nearest, quote};
use crate::throws::{self, JOINERS, SEPARATORS, Spelling, is_either_side, misfit};
use crate::{Answer, Problem, ProblemKind, Source};

/// One line typed into the score keeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// A throw or a hold.
    Play(Move),
    /// Take back the last move.
    Undo,
    /// Leave the game.
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Whole(Call),
    Pig(Pig),
    Sider,
    Double,
    Face(u8),
}

const fn thrown(throw: Throw) -> Word {
    Word::Whole(Call::Play(Move::Throw(throw)))
}

const UNLIKE_SIDERS: Throw = Throw::Pigs(Pig::NoDot, Pig::Dot);
const PIG_OUT: Word = thrown(UNLIKE_SIDERS);
const COMMON_WORDS: &[(&str, Word)] = &[
    ("hold", Word::Whole(Call::Play(Move::Hold))),
    ("stop", Word::Whole(Call::Play(Move::Hold))),
    ("bank", Word::Whole(Call::Play(Move::Hold))),
    ("pass", Word::Whole(Call::Play(Move::Hold))),
    ("undo", Word::Whole(Call::Undo)),
    ("quit", Word::Whole(Call::Quit)),
    ("double", Word::Double),
];
const PIG_WORDS: &[(&str, Word)] = &[
    ("pig out", PIG_OUT),
    ("pigout", PIG_OUT),
    ("oinker", thrown(Throw::Oinker)),
    ("makin bacon", thrown(Throw::Oinker)),
    ("making bacon", thrown(Throw::Oinker)),
    ("piggyback", thrown(Throw::Piggyback)),
    ("piggy back", thrown(Throw::Piggyback)),
    ("sider", Word::Sider),
    ("nodot", Word::Pig(Pig::NoDot)),
    ("dot", Word::Pig(Pig::Dot)),
    ("trotter", Word::Pig(Pig::Trotter)),
    ("razorback", Word::Pig(Pig::Razorback)),
    ("razor back", Word::Pig(Pig::Razorback)),
    ("snouter", Word::Pig(Pig::Snouter)),
    ("jowler", Word::Pig(Pig::Jowler)),
    ("leaning jowler", Word::Pig(Pig::Jowler)),
];
/// These count only in full, since `ba` starts `bank` and `no` is a side.
const WHOLE_PIG_WORDS: &[(&str, Word)] = &[
    ("po", PIG_OUT),
    ("out", PIG_OUT),
    ("feet", Word::Pig(Pig::Trotter)),
    ("back", Word::Pig(Pig::Razorback)),
    ("nose", Word::Pig(Pig::Snouter)),
];

/// Reads a throw as it is written or called out, `hold`, `undo` or `quit`.
///
/// Pigs go by their names, since at a real table a number is a count or points. For pigs by number,
/// as scripts and logs have them, see [`parse_throws`](crate::parse_throws).
///
/// ```
/// use pig_core::{Move, Rules};
/// use pig_notation::{Call, parse_call};
///
/// let throw = "razorback+razorback".parse()?;
/// assert_eq!(parse_call("double raz", Rules::Boxed)?, Call::Play(Move::Throw(throw)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse_call(line: &str, rules: Rules) -> Result<Call, Problem> {
    let source = Source::from_text(&line.replace("n' ", "n ").replace("n’ ", "n "));
    let call = match Answer::from_word(source.text()) {
        Some(Answer::Quit) => Ok(Call::Quit),
        Some(Answer::Decide(Decision::Hold)) => Ok(Call::Play(Move::Hold)),
        Some(Answer::Decide(Decision::Roll)) => {
            Err("to roll again, throw and type what you see".into())
        }
        None => call(Cursor::new(source.text()), rules),
    };
    match call {
        Ok(Call::Play(Move::Throw(throw))) if rules.score(throw).is_none() => {
            Err(misfit(throw, rules))
        }
        other => other,
    }
    .map_err(|message| Problem::new(ProblemKind::Syntax, message))
}

fn call(mut cursor: Cursor, rules: Rules) -> Result<Call, String> {
    let line = quote(cursor.rest().trim_end());
    let mut words = Vec::new();
    while !cursor.is_done() {
        words.push(word(&mut cursor, rules)?);
        // A joiner promises a second pig, so "trotter +" is not the call "trotter".
        if (cursor.eat_any(JOINERS) || cursor.eat_any(SEPARATORS) || cursor.eat("and"))
            && cursor.is_done()
        {
            return Err(format!("{line} stops in the middle of a throw"));
        }
    }
    let (first, second) = match words[..] {
        [PIG_OUT] if rules.score(UNLIKE_SIDERS) != Some(Outcome::Bust) => {
            return Err("under these rules unlike siders are no pig out: name both pigs".into());
        }
        [Word::Whole(call)] => return Ok(call),
        [Word::Face(face)] => return Ok(Call::Play(Move::Throw(Throw::Die(face)))),
        [Word::Sider, Word::Sider] => {
            return Err(format!(
                "{line} leaves the score open: type sider if both show the same side, or pig out"
            ));
        }
        [Word::Double, both] => (both, both),
        [only] => (only, Word::Sider),
        [first, second] => (first, second),
        _ => return Err(format!("{line} is not one throw")),
    };
    // A sider's side may go unsaid only if it makes no difference.
    let either_side = |with: &dyn Fn(Pig) -> Throw| match is_either_side(rules, with) {
        true => Ok(with(Pig::NoDot)),
        false => Err(format!(
            "{line} leaves the score open: name both pigs, with dot or nodot for a sider"
        )),
    };
    let throw = match (first, second) {
        (Word::Face(first), Word::Face(second)) => Throw::Dice(first, second),
        (Word::Pig(first), Word::Pig(second)) => Throw::Pigs(first, second),
        (Word::Sider, Word::Sider) => either_side(&|side| Throw::Pigs(side, side))?,
        (Word::Pig(pig), Word::Sider) | (Word::Sider, Word::Pig(pig)) if pig.is_sider() => {
            return Err(format!(
                "{line} leaves the score open: give both sides, sider or pig out"
            ));
        }
        (Word::Pig(pig), Word::Sider) => either_side(&|side| Throw::Pigs(pig, side))?,
        (Word::Sider, Word::Pig(pig)) => either_side(&|side| Throw::Pigs(side, pig))?,
        _ => return Err(format!("{line} is not one throw")),
    };
    Ok(Call::Play(Move::Throw(throw)))
}

fn word(cursor: &mut Cursor, rules: Rules) -> Result<Word, String> {
    let start = *cursor;
    if cursor.ahead().number().is_some() {
        return match Spelling::under(rules) {
            dice @ Spelling::Dice(_) => dice.die(cursor).map(Word::Face).map_err(|it| it.message),
            _ => Err("pigs are typed by name, such as trotter, and not by number".into()),
        };
    }
    if let Some(pig) = throws::pig(cursor) {
        return Ok(Word::Pig(pig));
    }
    let (pig_words, whole_words) = if rules.game() == GameKind::Pigs {
        (PIG_WORDS, WHOLE_PIG_WORDS)
    } else {
        Default::default()
    };
    if let Some(word) = cursor.choose(whole_words) {
        return Ok(word);
    }
    // A throw that these rules lack makes no prefix ambiguous, but its full name is understood.
    let is_offered = |&&(phrase, word): &&(&str, Word)| match word {
        Word::Whole(Call::Play(Move::Throw(throw))) => {
            rules.score(throw).is_some() || start.ahead().eat(phrase)
        }
        _ => true,
    };
    let known = COMMON_WORDS.iter().chain(pig_words).filter(is_offered);
    let phrases = known.clone().map(|&(phrase, _)| phrase);
    let mut matches: Vec<_> = known
        .filter_map(|&(phrase, word)| {
            after_prefix(start, phrase).map(|after| (after, phrase, word))
        })
        .collect();
    let least_left = matches.iter().map(|(after, ..)| after.rest().len()).min();
    matches.retain(|(after, ..)| Some(after.rest().len()) == least_left);
    matches.dedup_by_key(|&mut (.., word)| word);
    match matches[..] {
        [(after, _, word)] => {
            *cursor = after;
            Ok(word)
        }
        [] => {
            let words: Vec<_> = phrases.chain(["skip", "join", "leave", "rename"]).collect();
            Err(
                match nearest(start.peek(), &words)
                    .filter(|meant| !meant.eq_ignore_ascii_case(start.peek()))
                {
                    Some(meant) => format!(
                        "{} is not known: did you mean {meant}?",
                        quote(start.peek())
                    ),
                    None => format!("{} is not a throw, hold, undo or quit", quote(start.peek())),
                },
            )
        }
        _ => {
            let phrases: Vec<_> = matches.iter().map(|&(_, phrase, _)| phrase).collect();
            Err(format!(
                "{} could be {}",
                quote(start.peek()),
                phrases.join(" or ")
            ))
        }
    }
}

/// The cursor after a start of `phrase`, in which the first word has two letters or more.
fn after_prefix<'a>(mut cursor: Cursor<'a>, phrase: &str) -> Option<Cursor<'a>> {
    let starts = |word: &str, token: &str| {
        !token.is_empty() && word.starts_with(&token.to_ascii_lowercase())
    };
    let (first, second) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let token = cursor.take();
    if starts(second, cursor.peek()) {
        cursor.take();
    }
    (token.len() >= 2 && starts(first, token)).then_some(cursor)
}
