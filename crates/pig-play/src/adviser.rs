//! All that a game needs of the solver, for a frontend that solves on another thread.

use pig_core::{Decision, Move, Setup};
use pig_notation::Log;
use pig_solver::{Optimal, SolveError};
use serde::{Deserialize, Serialize};

use crate::deeds::{Act, Deed, deeds};
use crate::{Aim, aids};

/// What the solver says of a game as it stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// Each seat's chance of winning. It is empty in a single turn, and once the game is over.
    pub chances: Vec<f64>,
    /// What rolling and holding are worth, if the mover has that choice.
    pub worth: Option<[f64; 2]>,
    /// Whether `optimal` holds.
    pub is_hold_best: bool,
    /// Where to hold in this turn, until the game is over.
    pub aim: Option<Aim>,
    /// What the coach says of the last thing that a person did.
    pub coaching: Option<String>,
}

/// It keeps the last game's solution.
#[derive(Debug, Default)]
pub struct Adviser(Option<(Setup, Result<Optimal, SolveError>)>);

impl Adviser {
    /// Perfect play for `setup`.
    ///
    /// # Errors
    ///
    /// If it can't be solved.
    pub fn solved(&mut self, setup: Setup) -> Result<&Optimal, SolveError> {
        self.0.take_if(|(solved, _)| *solved != setup);
        let (_, solution) = self.0.get_or_insert_with(|| (setup, Optimal::new(setup)));
        solution.as_ref().map_err(|&error| error)
    }

    /// The outlook at the end of a log.
    ///
    /// # Errors
    ///
    /// If the game can't be solved.
    pub fn outlook(&mut self, log: &Log) -> Result<Outlook, SolveError> {
        let (setup, game) = (log.table().setup(), log.history().game());
        let optimal = self.solved(setup)?;
        let mut outlook = Outlook {
            coaching: coaching(log, optimal),
            ..Outlook::default()
        };
        if !game.is_over() {
            let prospects = optimal.prospects(game.position());
            outlook.worth = prospects.hold.map(|hold| [prospects.roll, hold]);
            outlook.is_hold_best = prospects.best == Decision::Hold;
            outlook.aim = Some(Aim::best(optimal, game.position()));
            if setup.seats() > 1 {
                outlook.chances = optimal.chances(game.position());
            }
        }
        Ok(outlook)
    }
}

fn coaching(log: &Log, optimal: &Optimal) -> Option<String> {
    let players = log.table().players();
    let is_computers =
        |deed: &Deed| matches!(deed.act, Act::Moved(_)) && players.is_computer(deed.mover());
    let last = deeds(log.story())
        .filter(|deed| !is_computers(deed))
        .last()?;
    let Act::Moved(event) = last.act else {
        return None;
    };
    let (position, played) = (
        last.before.position(),
        Decision::hold_if(event.played == Move::Hold),
    );
    // The board shows the chances, so the remark's own figures are left out.
    let (remark, _) = aids::coaching(players, position, played, &optimal.prospects(position))?;
    Some(format!("{remark}. {}", Aim::best(optimal, position)))
}
