//! A game on the screen. `flow` has what happens when, and the rest draw it.

mod board;
mod controls;
mod corrections;
mod flow;
mod panels;
mod screen;
mod stage;

pub(crate) use screen::GameScreen;
