//! What each part of a game's screen is drawn from.

use std::ops::Deref;

use pig_play::page::{Flow, Message};
use yew::Callback;

use crate::route::{Panel, Route};

pub(super) struct View<'a> {
    pub(super) flow: &'a Flow,
    pub(super) send: Callback<Message>,
}

impl Deref for View<'_> {
    type Target = Flow;

    fn deref(&self) -> &Flow {
        self.flow
    }
}

impl View<'_> {
    pub(super) fn route(&self, panel: Panel) -> Route {
        Route::Game(self.id, panel)
    }

    /// Handles an event by sending `message`.
    pub(super) fn sends<E: 'static>(&self, message: Message) -> Callback<E> {
        self.send.reform(move |_| message.clone())
    }

    /// The style of a seat.
    pub(super) fn class(&self, seat: usize) -> String {
        format!("seat-{}", self.colour(seat))
    }
}
