//! One submission's result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::exhibits::Exhibits;
use crate::judge::{Judgement, Problem};
use crate::submission::{Student, StyleNote, Submission};
use crate::transcript::Recording;

/// The finished results, by their places among the submissions.
pub(crate) type Marks = BTreeMap<usize, Mark>;

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Mark {
    pub(crate) name: String,
    pub(crate) student: Student,
    pub(crate) judgement: Judgement,
    /// There is a list, perhaps empty, only if Java source was read for style.
    pub(crate) style: Option<Vec<StyleNote>>,
    /// Whether the runs are printouts, which anybody could have typed.
    pub(crate) is_printout: bool,
    /// Whether it was judged from a kept recording, with nothing run.
    pub(crate) is_recorded: bool,
    pub(crate) exhibits: Exhibits,
}

impl Mark {
    pub(crate) fn new(submission: &Submission, judgement: Judgement) -> Self {
        Self {
            name: submission.name.clone(),
            student: submission.student.clone(),
            judgement,
            style: None,
            is_printout: false,
            is_recorded: false,
            exhibits: Exhibits::default(),
        }
    }
}

/// All that a verdict is made from. It is large, so it is dropped once it has been saved.
pub(crate) struct Material {
    pub(crate) recorded: Result<Recording, Problem>,
    pub(crate) assignment: Assignment,
    pub(crate) ignored: Vec<String>,
}
