//! The screens outside a game.

mod games;
mod home;
mod house_rules;
mod new_game;
mod record;
mod review;
mod rules;

pub(crate) use games::Games;
pub(crate) use home::Home;
pub(crate) use new_game::NewGame;
pub(crate) use record::Record;
pub(crate) use review::Review;
pub(crate) use rules::Rules;
