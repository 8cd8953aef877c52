//! The page's end of the line to the worker, which answers in the order of asking.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Function;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::jobs::Job;

const STOPPED: &str = "the solver stopped unexpectedly";

/// What was asked for, or why there is none.
pub(crate) type Answer<T> = Result<T, String>;

#[derive(Default)]
struct Line {
    spawn: Option<Function>,
    worker: Option<(Worker, [EventListener; 2])>,
    /// Each takes its reply, or `None` if the worker has failed.
    waiting: VecDeque<Callback<Option<String>>>,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

pub(crate) fn connect(spawn: Function) {
    LINE.with_borrow_mut(|line| line.spawn = Some(spawn));
}

/// `T` is the type that the job names.
pub(crate) fn ask<T: DeserializeOwned + 'static>(job: &Job, then: Callback<Answer<T>>) {
    let reader = then.reform(|reply: Option<String>| {
        let answer = reply.and_then(|json| serde_json::from_str(&json).ok());
        answer.unwrap_or_else(|| Err(STOPPED.into()))
    });
    let sent = LINE.with_borrow_mut(|line| {
        line.waiting.push_back(reader);
        line.send(&serde_json::to_string(job).ok()?)
    });
    if sent.is_none() {
        hang_up();
    }
}

/// The answer to the job for `key`, once it has come. Until then, the last answer stays.
#[hook]
pub(crate) fn use_answer<K, T, F>(key: K, job: F) -> UseStateHandle<Option<Answer<T>>>
where
    K: PartialEq + 'static,
    T: DeserializeOwned + 'static,
    F: FnOnce(&K) -> Job + 'static,
{
    let answer = use_state(|| None);
    let setter = answer.setter();
    use_effect_with(key, move |key| {
        ask(
            &job(key),
            Callback::from(move |answer| setter.set(Some(answer))),
        )
    });
    answer
}

impl Line {
    fn send(&mut self, json: &str) -> Option<()> {
        if self.worker.is_none() {
            let worker: Worker = self
                .spawn
                .as_ref()?
                .call0(&JsValue::NULL)
                .ok()?
                .unchecked_into();
            let replies = EventListener::new(&worker, "message", |event| {
                let reply = event.unchecked_ref::<MessageEvent>().data().as_string();
                if let Some(reader) = LINE.with_borrow_mut(|line| line.waiting.pop_front()) {
                    reader.emit(reply);
                }
            });
            let failures = EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                |event| {
                    // Each asker tells of it, and the page itself is sound.
                    event.prevent_default();
                    hang_up();
                },
            );
            self.worker = Some((worker, [replies, failures]));
        }
        self.worker.as_ref()?.0.post_message(&json.into()).ok()
    }
}

/// Fails every job that waits. The next gets a new worker.
fn hang_up() {
    let (worker, waiting) =
        LINE.with_borrow_mut(|line| (line.worker.take(), std::mem::take(&mut line.waiting)));
    if let Some((worker, _)) = worker {
        worker.terminate();
    }
    waiting.into_iter().for_each(|reader| reader.emit(None));
}
