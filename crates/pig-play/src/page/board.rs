//! What the screen of a game shows, as questions that a [`Flow`] answers.

use pig_core::Step;

use super::flow::{Flow, Phase, STAND_IN};
use super::games::Help;
use super::thumb::Control;
use super::trouble::Trouble;
use super::words;
use crate::{Choice, ESTIMATES, HogCall, Outlook, shares};

/// The line above the buttons.
#[derive(Debug, PartialEq)]
pub enum Advice {
    /// A sentence, or nothing.
    Note(String),
    /// A sentence, and the label of a button that sends [`Message::Resume`](super::Message::Resume).
    Stuck(String, &'static str),
    /// Either or both of these.
    Help {
        /// What the coach says of the last choice.
        coaching: Option<String>,
        /// The better choice now, and why.
        hint: Option<(String, String)>,
    },
}

impl Flow {
    /// This game's.
    pub fn help(&self) -> Help {
        self.about.help
    }

    /// The seat that the screen is about.
    pub fn seat(&self) -> usize {
        match self.phase {
            Phase::Resting(seat) => seat,
            Phase::Ready | Phase::Tumbling(_) => self.scene.game.position().seat(),
        }
    }

    /// Whether the game is over, and its last move has been shown.
    pub fn shows_result(&self) -> bool {
        self.phase == Phase::Ready && self.scene.game.is_over()
    }

    /// Whether the program moves by itself on the screen's turn.
    pub fn is_automatic(&self) -> bool {
        self.scene.players.is_computer(self.seat())
            && !self.play.keeps_score()
            && !self.shows_result()
    }

    /// Whether a person may throw now.
    pub fn takes_moves(&self) -> bool {
        let awaits_computer =
            self.play.computer_moves() && (!self.play.keeps_score() || self.step() != Step::Throw);
        self.phase == Phase::Ready
            && !self.play.game().is_over()
            && !awaits_computer
            && !self.is_deleted
    }

    /// Whether Roll does anything: it throws, or makes a throw land.
    pub fn is_live(&self) -> bool {
        self.takes_moves() || matches!(self.phase, Phase::Tumbling(_)) && !self.is_automatic()
    }

    /// Whether there are points for a person to bank, and no throw is half entered.
    pub fn can_hold(&self) -> bool {
        self.scene.game.can_hold()
            && !self.scene.players.is_computer(self.seat())
            && self.first_die.is_none()
            && self.play.hog_call().is_none()
    }

    /// The seats that may make a hog call now.
    pub fn callers(&self) -> Vec<usize> {
        let is_open =
            self.play.keeps_score() && self.takes_moves() && self.play.hog_call().is_none();
        HogCall::callers(self.play.game())
            .filter(|_| is_open)
            .collect()
    }

    /// Roll, or a key of the pad, as a thumb meets it. Quick taps count, but not across the end of a turn.
    pub fn throwing(&self, label: &str) -> Control {
        let is_waiting = !self.play.keeps_score() && !self.is_live();
        Control {
            meaning: format!("{label} {} {is_waiting}", self.scene.game.turns()),
            repeats: true,
        }
    }

    /// The number of a seat's colour. People keep theirs as rematches move them round the table.
    pub fn colour(&self, seat: usize) -> usize {
        let seats = self.play.log().story().opening_table().setup().seats();
        if seat < seats {
            (seat + self.about.earlier.len()) % seats
        } else {
            seat
        }
    }

    /// Each seat's chance of winning, if those are wanted and known. They add up to 100%.
    pub fn chances(&self) -> Vec<String> {
        let is_wanted = self.help().chances && !self.scene.game.is_over();
        let outlook = self.outlook.as_ref().filter(|_| is_wanted);
        outlook.map_or_else(Vec::new, |outlook| shares(&outlook.chances, 0))
    }

    /// What rolling and holding are worth to the person who must choose, if they want to know.
    pub fn hint(&self) -> Option<&Outlook> {
        let is_wanted = self.help().hints && self.takes_moves() && !self.play.computer_moves();
        (self.latest.as_ref()).filter(|outlook| is_wanted && outlook.worth.is_some())
    }

    /// The most pressing thing that there is to say.
    pub fn advice(&self) -> Advice {
        let (game, seats) = (&self.scene.game, self.scene.players.seats());
        let is_in_air = matches!(self.phase, Phase::Tumbling(_)) && !self.is_automatic();
        let coaching = self
            .coaching
            .clone()
            .filter(|_| self.help().coach && !is_in_air);
        let hint = self.hint().and_then(|outlook| hint(outlook, seats));
        let is_estimated = seats > 2 && (self.help().any() || self.has_perfect_seat());
        let is_new_to_it = (game.turns() as usize) < seats && !self.play.keeps_score();
        Advice::Note(match (&self.outcome, &self.trouble) {
            _ if self.is_following => {
                return Advice::Stuck("This game has moved on in another tab.".into(), "Play here");
            }
            (Some(Ok(undone)), _) => undone.clone(),
            (Some(Err(objection)), _) => objection.to_string(),
            _ if let Some(call) = self.play.open_call() => {
                format!("{call}. Now tap what is thrown.")
            }
            _ if self.play.step() == Step::TooLong => {
                "This game has reached the limit on turns.".into()
            }
            (_, Some(Trouble::Stopped)) => {
                return Advice::Stuck("The page stopped working things out.".into(), "Try again");
            }
            (_, Some(_)) if self.has_perfect_seat() => format!(
                "This game is too long to work out, so the computer {}.",
                words::manner(pig_core::StrategyName::Simple(STAND_IN))
            ),
            (_, Some(_)) => "There is no help, since this game is too long to work out.".into(),
            _ if coaching.is_some() || hint.is_some() => return Advice::Help { coaching, hint },
            _ if is_estimated && game.turns() == 0 && !game.can_hold() => {
                words::capitalised(ESTIMATES) + "."
            }
            _ if is_new_to_it && self.takes_moves() && game.can_hold() => {
                let danger = words::danger(game.position().setup().rules());
                format!("Roll for more, or hold to keep these. Throw {danger} and they are lost.")
            }
            _ => String::new(),
        })
    }
}

fn hint(outlook: &Outlook, seats: usize) -> Option<(String, String)> {
    let [roll, hold] = outlook.worth?;
    let worth = if seats == 1 {
        format!("Rolling is worth {roll:.1} points, holding {hold:.1}.")
    } else {
        let Choice { roll, hold, .. } = Choice::new(roll, hold);
        format!("Rolling wins {roll}, holding {hold}.")
    };
    let best = match &outlook.aim {
        Some(aim) if !outlook.is_hold_best => format!("Roll on. {aim}"),
        _ => "Hold now.".into(),
    };
    Some((best, worth))
}
