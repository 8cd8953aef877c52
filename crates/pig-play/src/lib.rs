//! What every frontend shares, with no input or output: a game at a table, a sitting, the record,
//! a whole class's game and a contest. The feature `page` adds the logic of the web page.
//!
//! This crate is part of the programs, and promises nothing to other callers.
//!
//! A frontend gives a [`Play`] a [`Command`], saves its log, and shows each [`Change`]. This is a
//! whole one, in which Ann's taps come from a list:
//!
//! ```
//! use pig_core::{GameKind, Step};
//! use pig_notation::{Log, Settings, Source, Throws};
//! use pig_play::{Command, Happening, Play};
//!
//! let mut settings = Settings::default();
//! settings.game = Some(GameKind::Dice);
//! settings.players = Some("Ann, Max=hold-10".parse()?);
//! let mut play = Play::new(Log::new(settings.table()?, Throws::Seeded(42)))?;
//!
//! let mut taps = [Command::Hold, Command::Undo, Command::Roll, Command::Hold].into_iter();
//! let (mut saved, mut screen) = (String::new(), Vec::new());
//! loop {
//!     let command = match play.step() {
//!         Step::Throw => Some(Command::Roll),
//!         Step::Hold => Some(Command::Hold),
//!         Step::Ask => taps.next(),
//!         Step::Over | Step::TooLong => None,
//!     };
//!     let Some(command) = command else { break };
//!     let changes = play.apply(command)?;
//!     saved = play.log().text().to_owned();
//!     for change in changes {
//!         match change.what {
//!             Happening::Moved(event) => screen.push(event.played.to_string()),
//!             _ => screen.push("undone".into()),
//!         }
//!     }
//! }
//! assert!(screen.contains(&"undone".into()));
//! assert!(saved.ends_with("Ann: 2 6 hold\nMax: 1\nAnn: 5\n"));
//!
//! let resumed = Play::new(Log::reopen(&Source::from_bytes(saved.as_bytes())?)?)?;
//! assert_eq!(resumed.game(), play.game());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod adviser;
mod aids;
mod aim;
pub mod class;
mod command;
pub mod contest;
mod deeds;
mod figures;
mod hog_call;
mod pad;
#[cfg(feature = "page")]
pub mod page;
mod play;
mod record;
mod scene;
mod sheet;
mod sitting;
mod thrower;
mod typed;
mod words;

pub use account::{Account, subject};
pub use adviser::{Adviser, Outlook};
pub use aids::Aids;
pub use aim::Aim;
pub use command::{Change, Command, Happening, Refusal};
pub use figures::{Choice, costs, points_between, shares};
pub use hog_call::HogCall;
pub use pad::{Key, pad};
pub use play::{LEVELS, Play};
pub use record::{Finished, Record, Records, Reviewed, records};
pub use scene::Scene;
pub use sheet::{Row, Sheet};
pub use sitting::{Tally, in_stronger_seat, rematch, with_computer};
pub use typed::{Typed, legend, read_line};
pub use words::{ESTIMATES, ago, percent, plural, rules_name, spreadsheet_text};
