//! The text of Pig and Pass the Pigs, both ways, with no input or output of its own.
//!
//! [`Log`] and [`Narrator`] write a game down. [`read`] takes a log, a seed, a list of throws or a
//! transcript, tells them apart, and checks each game against the rules.
//!
//! [`RulesFile`] reads house rules, and [`WrittenStrategy`] and [`read_entries`] read strategies.
//!
//! ```
//! use pig_notation::{Given, Source};
//!
//! let source = Source::from_bytes(b"Ann: 4 5 hold\nBob: 6 1\n")?;
//! let replay = pig_notation::read(&source, &Given::default()).next().unwrap()?;
//! assert_eq!(replay.table.players().name(0), "Ann");
//! assert_eq!(replay.history.game().position().scores(), [9, 0]);
//! assert!(replay.problems.is_empty());
//! # Ok::<(), pig_notation::Problem>(())
//! ```

mod amendment;
mod answers;
mod calls;
mod check;
mod cursor;
mod entries;
mod formula;
mod given;
mod ledger;
mod names;
mod players;
mod policy_file;
mod problem;
mod read;
mod readers;
mod record;
mod rules_file;
mod settings;
mod sheet;
mod source;
mod text;
mod throws;
mod write;
mod written_strategy;

pub use amendment::Amendment;
pub use answers::{Answer, parse_answers};
pub use calls::{Call, parse_call};
pub use check::Replay;
pub use entries::{Entries, read_entries, read_latest_entries};
pub use formula::Formula;
pub use given::{Computers, Given};
pub use ledger::{Beat, Story};
pub use names::{PlayersError, parse_strategy, same_name};
pub use players::Players;
pub use policy_file::PolicyFile;
pub use problem::{Place, Problem, ProblemKind};
pub use read::read;
pub use record::Form;
pub use rules_file::{RulesFile, write_rules};
pub use settings::{Settings, Table, Throws};
pub use source::{MAX_FILE_BYTES, Source, decode};
pub use text::{one_line, printable};
pub use throws::parse_throws;
pub use write::{Line, Log, Narrator, QUESTION, Tone, Voice, called};

pub use written_strategy::WrittenStrategy;
