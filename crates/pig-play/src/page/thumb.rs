//! One rule for the whole page, so that the second half of a double tap does nothing.
//!
//! A tap in the same place as the last one is ignored if the control there has only just appeared,
//! moved or changed. It is also ignored if it comes quickly on the same control, unless that is one
//! that people tap again on purpose, such as the 6 of a real die.

/// The time in which a second tap is no new decision.
const SETTLE_MS: u64 = 450;
/// How far a finger may stray between two taps that are meant for one place, in CSS pixels.
const NEAR: f64 = 40.0;

/// What lies under a finger.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Control {
    /// It changes whenever a tap there would mean something else. Where there is no control, it is empty.
    pub meaning: String,
    /// Whether quick taps on it all count.
    pub repeats: bool,
}

/// Where the last tap was, and what has happened there since.
#[derive(Debug, Default)]
pub struct Thumb(Option<Touch>);

#[derive(Debug)]
struct Touch {
    place: [f64; 2],
    time: u64,
    was_taken: bool,
    under: Control,
    changed_at: Option<u64>,
}

impl Thumb {
    /// Where the last tap was.
    pub fn place(&self) -> Option<[f64; 2]> {
        self.0.as_ref().map(|touch| touch.place)
    }

    /// Notes what is now at that place. The page looks often after a tap, and again just before the next.
    pub fn sees(&mut self, under: Control, now: u64) {
        if let Some(touch) = self.0.as_mut().filter(|touch| touch.under != under) {
            (touch.under, touch.changed_at) = (under, Some(now));
        }
    }

    /// Whether a tap on `control` counts.
    pub fn taps(&mut self, place: [f64; 2], control: Control, now: u64) -> bool {
        let is_recent = |time: u64| now.abs_diff(time) < SETTLE_MS;
        let is_near = |last: &Touch| {
            let distance = (place[0] - last.place[0]).hypot(place[1] - last.place[1]);
            distance < NEAR || last.under == control
        };
        let last = self.0.take().filter(is_near);
        let changed_at = last.as_ref().and_then(|last| last.changed_at);
        let is_bounce = |last: &Touch| {
            // Once a tap has been ignored, drumming on counts for nothing until the finger rests.
            let is_meant = last.was_taken && (control.repeats || last.under != control);
            is_recent(last.time) && !is_meant
        };
        let is_taken = !changed_at.is_some_and(is_recent) && !last.as_ref().is_some_and(is_bounce);
        self.0 = Some(Touch {
            place,
            time: now,
            was_taken: is_taken,
            under: control,
            changed_at,
        });
        is_taken
    }
}
