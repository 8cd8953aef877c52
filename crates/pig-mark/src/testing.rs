//! Plain text as runs, for the unit tests.

use pig_core::{Rules, Setup};

use crate::assignment::Assignment;
use crate::transcript::{End, Run, read_printout};

pub(crate) fn dice() -> Assignment {
    Assignment::new(Setup::new(Rules::DiceClassroom, 2).unwrap(), None, true)
}

pub(crate) fn pigs() -> Assignment {
    Assignment::new(Setup::new(Rules::PigsClassroom, 2).unwrap(), None, false)
}

/// A run that the program itself ended. The answers stand after the questions.
pub(crate) fn run(text: &str, assignment: Assignment) -> Run {
    Run {
        end: End::Finished,
        ..read_printout("run.txt".into(), text, assignment.has_pigs(), &[])
    }
}
