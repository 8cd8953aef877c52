//! Stands in for the terminal where there are no Unix pseudo-terminals. Printouts are still judged.

use std::io;

use super::{Clock, Launch, Pause};

pub(crate) enum Terminal {}

impl Terminal {
    pub(crate) fn start(_: &Launch, _: bool, _: u32) -> io::Result<Self> {
        Err(io::Error::other(
            "running programs needs Linux, macOS or WSL",
        ))
    }

    pub(crate) fn listen(&mut self, _: &Clock, _: &dyn Fn(&str) -> bool) -> (String, Pause) {
        match *self {}
    }

    pub(crate) fn run_again(&mut self, _: u32) {
        match *self {}
    }

    pub(crate) fn end_run(&mut self, _: &Clock) -> bool {
        match *self {}
    }

    pub(crate) fn offer_line(&mut self, _: &str) -> bool {
        match *self {}
    }

    pub(crate) fn type_line(&mut self, _: &str) {
        match *self {}
    }
}
