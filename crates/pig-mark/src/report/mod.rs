//! The verdicts, for people and for other programs.

mod formats;
mod targets;
mod text;

pub(crate) use formats::print_json;
pub(crate) use targets::Targets;
pub(crate) use text::print_text;

use crate::judge::Judgement;

/// One submission's result.
pub(crate) struct Mark<'a> {
    pub(crate) name: &'a str,
    pub(crate) judgement: Judgement,
}
