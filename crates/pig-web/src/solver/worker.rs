//! The page's end of the line to the worker, which answers in the order of asking.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Function;
use pig_play::page::Trouble;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::jobs::Job;

/// What was asked for, or why there is none.
pub(crate) type Answer<T> = Result<T, Trouble>;

/// A job that is given up when this is dropped.
pub(crate) struct Ticket(u64);

struct Question {
    number: u64,
    json: String,
    /// It takes the reply, or `None` if the worker has failed.
    reader: Callback<Option<String>>,
    progress: Callback<f64>,
}

#[derive(Default)]
struct Line {
    spawn: Option<Function>,
    worker: Option<(Worker, [EventListener; 2])>,
    waiting: VecDeque<Question>,
    asked: u64,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

pub(crate) fn connect(spawn: Function) {
    LINE.with_borrow_mut(|line| line.spawn = Some(spawn));
}

/// Ends the worker if it has nothing to do, which frees all that it has kept.
pub(crate) fn dismiss() {
    LINE.with_borrow_mut(|line| line.waiting.is_empty().then(|| line.end_worker()));
}

/// `T` is the type that the job names.
pub(crate) fn ask<T: DeserializeOwned + 'static>(job: &Job, then: Callback<Answer<T>>) {
    std::mem::forget(begin(job, Callback::noop(), then));
}

/// The same for a job that may be given up, and that tells what share of it is done.
pub(crate) fn begin<T: DeserializeOwned + 'static>(
    job: &Job,
    progress: Callback<f64>,
    then: Callback<Answer<T>>,
) -> Ticket {
    let reader = then.reform(|reply: Option<String>| {
        let answer = reply.and_then(|json| serde_json::from_str(&json).ok());
        answer.unwrap_or(Err(Trouble::Stopped))
    });
    let json = serde_json::to_string(job).unwrap_or_default();
    let (number, sent) = LINE.with_borrow_mut(|line| {
        line.asked += 1;
        let (number, sent) = (line.asked, line.send(&json));
        line.waiting.push_back(Question {
            number,
            json,
            reader,
            progress,
        });
        (number, sent)
    });
    if sent.is_none() {
        hang_up();
    }
    Ticket(number)
}

impl Drop for Ticket {
    /// Only the end of a worker stops its work, so any other jobs go to a new one.
    fn drop(&mut self) {
        let resent = LINE.with_borrow_mut(|line| {
            let Some(place) = line
                .waiting
                .iter()
                .position(|question| question.number == self.0)
            else {
                return true;
            };
            line.waiting.remove(place);
            line.end_worker();
            let others = Vec::from_iter(line.waiting.iter().map(|question| question.json.clone()));
            others.iter().all(|json| line.send(json).is_some())
        });
        if !resent {
            hang_up();
        }
    }
}

/// The latest answer that has come, with the key that its job was made from.
#[hook]
pub(crate) fn use_answer<K, T, F>(key: K, job: F) -> UseStateHandle<Option<(K, Answer<T>)>>
where
    K: Clone + PartialEq + 'static,
    T: DeserializeOwned + 'static,
    F: FnOnce(&K) -> Option<Job> + 'static,
{
    let answer = use_state(|| None);
    let setter = answer.setter();
    use_effect_with(key, move |key| {
        let (job, key) = (job(key), key.clone());
        let then = Callback::from(move |answer| setter.set(Some((key.clone(), answer))));
        let ticket = job.map(|job| begin(&job, Callback::noop(), then));
        || drop(ticket)
    });
    answer
}

/// The same for quick jobs that follow a slider. None is given up, since that would end the worker and lose
/// what it has solved. While one is under way, only the latest key waits.
#[hook]
pub(crate) fn use_latest<K, T>(key: K, job: fn(&K) -> Job) -> UseStateHandle<Option<(K, Answer<T>)>>
where
    K: Clone + PartialEq + 'static,
    T: DeserializeOwned + 'static,
{
    let (answer, is_busy) = (use_state(|| None::<(K, _)>), use_mut_ref(|| false));
    let (setter, is_answered) = (
        answer.setter(),
        answer.as_ref().is_some_and(|(last, _)| *last == key),
    );
    use_effect(move || {
        if !is_answered && !is_busy.replace(true) {
            let question = job(&key);
            let then = move |answer| {
                is_busy.replace(false);
                setter.set(Some((key.clone(), answer)));
            };
            ask(&question, then.into());
        }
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
                hear(&event.unchecked_ref::<MessageEvent>().data())
            });
            let options = EventListenerOptions::enable_prevent_default();
            let failures = EventListener::new_with_options(&worker, "error", options, |event| {
                // Each asker tells of it, and the page itself is sound.
                event.prevent_default();
                hang_up();
            });
            self.worker = Some((worker, [replies, failures]));
        }
        self.worker.as_ref()?.0.post_message(&json.into()).ok()
    }

    fn end_worker(&mut self) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
    }
}

/// A number is progress, and text is the reply.
fn hear(message: &JsValue) {
    if let Some(share) = message.as_f64() {
        let progress = LINE.with_borrow(|line| Some(line.waiting.front()?.progress.clone()));
        progress.unwrap_or_default().emit(share);
    } else if let Some(question) = LINE.with_borrow_mut(|line| line.waiting.pop_front()) {
        question.reader.emit(message.as_string());
    }
}

/// Fails every job that waits. The next gets a new worker.
fn hang_up() {
    LINE.with_borrow_mut(Line::end_worker);
    let waiting = LINE.with_borrow_mut(|line| std::mem::take(&mut line.waiting));
    waiting
        .into_iter()
        .for_each(|question| question.reader.emit(None));
}
