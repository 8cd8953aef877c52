//! A game on the screen. pig-play's `Flow` has what happens when, and these draw it.

mod board;
mod controls;
mod corrections;
mod hog_call;
mod panels;
mod screen;
mod stage;
mod view;

pub(crate) use screen::GameScreen;
