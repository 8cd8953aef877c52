//! TOML values with their places, and errors in a user's words.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::ProblemKind;
use crate::problem::{Fault, Span};
use crate::text::{nearest, printable, quote};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn fault(place: Range<usize>, message: impl ToString) -> Fault {
    Span::new(place.start, place.end).fault(ProblemKind::Settings, message)
}

pub(super) fn syntax_fault(error: &toml::de::Error, text: &str) -> Fault {
    let place = error.span().unwrap_or_default();
    let found = text.get(place.clone()).unwrap_or_default();
    let before = &text[..text.floor_char_boundary(place.start)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].split(['\n', '#']).next().unwrap_or("");
    let (key, value) = line.split_once('=').unwrap_or_default();
    let (key, value) = (key.trim(), value.trim());
    let message = if found.contains(['“', '”', '‘', '’']) {
        "these quotes are curly: type straight ones, as in \"dice\"".into()
    } else if line.contains('\u{a0}') || found.contains('\u{a0}') {
        "this line has a non-breaking space, as text from a web page may: type its spaces again"
            .into()
    } else if key.contains('+') && !key.contains(['"', '\'']) {
        format!("put quotes round a throw, as in \"{}\"", printable(key))
    } else if value.starts_with(char::is_alphabetic) && !value.contains(['"', '\'']) {
        "write a number in digits, or a word in quotes, as in finish = \"first\"".into()
    } else {
        printable(error.message())
    };
    Span::new(place.start, place.end).fault(ProblemKind::Syntax, message)
}

/// A table's keys and values.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    table: &'a DeTable<'a>,
    pub(super) place: Range<usize>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(table: &'a DeTable<'a>, place: Range<usize>) -> Self {
        Self { table, place }
    }

    pub(super) fn of(value: &'a Value<'a>) -> Result<Self, Fault> {
        let table = value.get_ref().as_table();
        let table =
            table.ok_or_else(|| fault(value.span(), "expected a table of keys and values"))?;
        Ok(Self::new(table, value.span()))
    }

    pub(super) fn get(&self, key: &str) -> Option<&'a Value<'a>> {
        self.table.get(key)
    }

    /// Each key with its place and its value, in the order of the file.
    pub(super) fn entries(&self) -> Vec<(&'a str, Range<usize>, &'a Value<'a>)> {
        let entries = self
            .table
            .iter()
            .map(|(key, value)| (key.get_ref().as_ref(), key.span(), value));
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|(_, place, _)| place.start);
        entries
    }

    /// Refuses any key but the `known` ones. `within` names the table.
    pub(super) fn allow_only(&self, known: &[&str], within: &str) -> Result<(), Fault> {
        let Some((key, place, _)) = self
            .entries()
            .into_iter()
            .find(|(key, ..)| !known.contains(key))
        else {
            return Ok(());
        };
        let advice = match nearest(key, known) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("choose from {}", known.join(", ")),
        };
        Err(fault(
            place,
            format!("{} is not a key of {within}: {advice}", quote(key)),
        ))
    }

    /// Overwrites `target` if the table has `key`.
    pub(super) fn update<T>(
        &self,
        key: &str,
        target: &mut T,
        read: impl Fn(&'a Value<'a>) -> Result<T, Fault>,
    ) -> Result<(), Fault> {
        if let Some(value) = self.get(key) {
            *target = read(value)?;
        }
        Ok(())
    }
}

pub(super) fn text<'a>(value: &'a Value) -> Result<&'a str, Fault> {
    let text = value.get_ref().as_str();
    text.ok_or_else(|| fault(value.span(), "expected text in quotes"))
}

pub(super) fn whole(value: &Value) -> Result<u32, Fault> {
    let integer = value.get_ref().as_integer();
    let advice = if value.get_ref().is_str() {
        ", without quotes"
    } else {
        ""
    };
    let integer =
        integer.ok_or_else(|| fault(value.span(), format!("expected a whole number{advice}")))?;
    u32::from_str_radix(integer.as_str(), integer.radix()).map_err(|_| {
        match integer.as_str().starts_with('-') {
            true => fault(value.span(), "this number can't be negative"),
            false => fault(value.span(), "this number is too large"),
        }
    })
}

/// A count of dice or sides. One too large to hold is as wrong as the largest.
pub(super) fn small(value: &Value) -> Result<u8, Fault> {
    Ok(whole(value)?.try_into().unwrap_or(u8::MAX))
}

pub(super) fn list<'a>(value: &'a Value<'a>, example: &str) -> Result<&'a [Value<'a>], Fault> {
    let items = value.get_ref().as_array().map(|items| &items[..]);
    items.ok_or_else(|| fault(value.span(), format!("expected a list, such as {example}")))
}
