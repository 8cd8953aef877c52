//! What goes in a link, after its `#`: a position, a game, or a game's rules.
//!
//! Each is text, compressed with zlib and written in URL-safe Base64. zlib's checksum is what shows
//! that a link was cut short or mistyped.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::{deflate, inflate};
use pig_core::{Rules, Setup};
use pig_notation::{Beat, Log, RulesFile, write_rules};

use super::trouble::read_log;

/// Messengers and browsers all carry an address of this length.
const MAX_CODE_BYTES: usize = 8000;
const MAX_TEXT_BYTES: usize = 100_000;

/// Why a link can't be opened, or made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum BadLink {
    #[error("This link is damaged, or was cut short. Ask for it to be sent again.")]
    Damaged,
    #[error("This is too long for a link. A game can be sent as a file, from Saved games.")]
    TooLong,
}

pub(super) fn pack(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

pub(super) fn unpack(code: &str) -> Result<String, BadLink> {
    if code.len() > MAX_CODE_BYTES {
        return Err(BadLink::TooLong);
    }
    let bytes = BASE64_URL_SAFE_NO_PAD
        // A link that is copied from a message often brings the end of its sentence.
        .decode(code.trim_end_matches(['.', ',', ')']))
        .map_err(|_| BadLink::Damaged)?;
    match inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_TEXT_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| BadLink::Damaged),
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => Err(BadLink::TooLong),
        Err(_) => Err(BadLink::Damaged),
    }
}

/// A game for two as briefly as it can be told: `dice classic 100 first`, or else its rules file.
pub(super) fn spell(setup: Setup) -> String {
    let rules = setup.rules();
    match setup.goal().zip(setup.finish()) {
        Some((goal, finish)) if rules.is_built_in() => {
            format!("{} {rules} {goal} {finish}", rules.game())
        }
        _ => {
            let file = write_rules(setup);
            let lines = file
                .lines()
                .filter(|line| !line.is_empty() && !line.starts_with('#'));
            let bare = |line: &str| {
                line.rsplit_once(" # ")
                    .map_or(line, |(key, _)| key)
                    .trim()
                    .to_owned()
            };
            Vec::from_iter(lines.map(bare)).join("\n")
        }
    }
}

pub(super) fn read_setup(text: &str) -> Option<Setup> {
    let (rules, goal, finish) = match Vec::from_iter(text.split(' '))[..] {
        [game, rules, goal, finish] if !text.contains('=') => (
            Rules::named(game.parse().ok()?, rules).ok()?,
            goal.parse().ok()?,
            finish.parse().ok()?,
        ),
        _ => {
            let file = RulesFile::from_bytes(text.as_bytes(), "house").ok()?;
            (file.rules(), file.goal(), file.finish())
        }
    };
    Setup::new(rules, 2)
        .ok()?
        .with_goal(goal)
        .ok()?
        .with_finish(finish)
        .ok()
}

/// The code of a game for two.
pub fn of_setup(setup: Setup) -> String {
    pack(&spell(setup))
}

/// The game that [`of_setup`] gave this code.
///
/// # Errors
///
/// If it gave no such code.
pub fn setup(code: &str) -> Result<Setup, BadLink> {
    read_setup(&unpack(code)?).ok_or(BadLink::Damaged)
}

/// The code of a game that was played. Comments in its log are not sent.
///
/// # Errors
///
/// If the game is too long.
pub fn of_game(log: &Log) -> Result<String, BadLink> {
    let mut bare = Log::new(log.story().opening_table().clone(), log.throws());
    for (beat, _) in log.story().beats() {
        match beat {
            Beat::Moved(event) => _ = bare.play(event.played),
            Beat::Amended(amendment, _) => _ = bare.amend(amendment),
            _ => {}
        }
    }
    let code = pack(bare.text());
    game(&code).map(|_| code)
}

/// The game that [`of_game`] gave this code.
///
/// # Errors
///
/// If it gave no such code.
pub fn game(code: &str) -> Result<Log, BadLink> {
    read_log(unpack(code)?.as_bytes()).map_err(|_| BadLink::Damaged)
}
