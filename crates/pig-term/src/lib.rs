//! What `pig-cli`, `pig-replay` and `pig-mark` share.
//!
//! This crate is part of those programs, and is public only because they are separate crates. To
//! write a frontend of your own, use `pig-core`, `pig-solver` and `pig-notation`.

mod failure;
mod files;
mod flags;
pub mod interrupt;
mod layout;
mod output;
mod review;
mod score_sheet;
mod show;
mod writing;

pub use failure::{Failure, exit_code, print};
pub use files::{
    ORIGINAL, is_clutter, read_bytes, read_capped, read_file, saved_games, saves_folder, shown,
};
pub use flags::{RuleFlags, read_rules};
pub use layout::{Column, bar_cell, fits, table, width, wrap};
pub use output::{
    aside, aside_command, is_capable_terminal, note_estimate, progress_bar, report, report_doubt,
    warn,
};
pub use pig_play::{percent, plural, spreadsheet_text};
pub use review::print_review;
pub use score_sheet::score_sheet;
pub use show::{Audience, Show};
pub use writing::{check_not_in_use, create_file, open_locked, replace_file, replace_locked_file};
