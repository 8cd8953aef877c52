//! A contest as one self-contained web page. The template escapes all that it is given.

use askama::Template;
use pig_core::Setup;
use pig_notation::Narrator;
use rayon::prelude::*;

use super::entrant::BORROWED;
use super::map::{Map, Patch, Shade};
use super::ranking::{Ranking, Standing};
use crate::words::percent;

/// With more entries than this, the grid has room only for colours.
const MOST_WITH_NUMBERS: usize = 20;
const MAP_CELLS: usize = 25;
/// The distance from 50% at which the grid's colour is fullest.
const FULL_COLOUR: f64 = 0.15;

#[derive(Template)]
#[template(path = "contest.html")]
struct Page<'a> {
    title: String,
    goal: u32,
    entries: Vec<Entry<'a>>,
    shades: Vec<Shade>,
    shows_numbers: bool,
    /// Whose entries were refused, and why.
    left_out: &'a [String],
    /// Chances and their colours, for the grid's legend.
    scale: [(String, String); 5],
}

struct Entry<'a> {
    rank: usize,
    name: &'a str,
    strategy: &'a str,
    warning: Option<&'static str>,
    borrowed: Option<&'static str>,
    mean: String,
    by_seat: [String; 2],
    /// The length of its bar, from 0 to 100.
    bar: f64,
    pairings: Vec<Pairing<'a>>,
    /// One for both seats, or one for each.
    maps: Vec<Vec<Patch>>,
    is_typical: bool,
}

struct Pairing<'a> {
    rival: &'a str,
    chance: String,
    colour: String,
}

/// The page of a contest's results. `left_out` says whose entries were refused, and why.
pub fn page(setup: Setup, ranking: &Ranking, left_out: &[String]) -> String {
    let entries: Vec<_> = ranking
        .standings
        .par_iter()
        .map(|own| entry(setup, ranking, own))
        .collect();
    let any_map = ranking
        .standings
        .iter()
        .find_map(|own| Map::of(setup, &own.entrant.contestant).ok());
    let shades = any_map
        .iter()
        .flat_map(|map| map.bands().chain([map.shade(None)]).cloned());
    let page = Page {
        title: Narrator::title(setup),
        goal: setup.goal().unwrap_or_default(),
        shows_numbers: entries.len() <= MOST_WITH_NUMBERS,
        entries,
        left_out,
        shades: shades.collect(),
        scale: [0.35, 0.45, 0.5, 0.55, 0.65].map(|chance| (percent(chance, 0), colour(chance))),
    };
    page.to_string()
}

fn entry<'a>(setup: Setup, ranking: &Ranking<'a>, own: &Standing<'a>) -> Entry<'a> {
    let pairing = |other: &Standing<'a>| {
        let chance = ranking.chance(own, other);
        Pairing {
            rival: &other.entrant.name,
            chance: percent(chance, 1),
            colour: colour(chance),
        }
    };
    // `best-reply` has no one map, since it plays each opponent in its own way.
    let map = Map::of(setup, &own.entrant.contestant).ok();
    Entry {
        rank: own.rank,
        name: &own.entrant.name,
        strategy: &own.entrant.description,
        warning: own.entrant.warning,
        borrowed: own.entrant.is_borrowed().then_some(BORROWED),
        mean: percent(own.mean, 2),
        by_seat: own.by_seat.map(|chance| percent(chance, 2)),
        bar: (1000.0 * own.mean).round() / 10.0,
        pairings: ranking.standings.iter().map(pairing).collect(),
        maps: map
            .iter()
            .flat_map(|map| (0..map.seats()).map(|seat| map.patches(seat, MAP_CELLS)))
            .collect(),
        is_typical: map.is_some_and(|map| map.is_typical()),
    }
}

/// White at 50%, blue above and red below. The square root keeps close results apart.
pub fn colour(chance: f64) -> String {
    let strength = ((chance - 0.5).abs() / FULL_COLOUR).min(1.0).sqrt();
    let full = if chance > 0.5 {
        [67.0, 147.0, 195.0]
    } else {
        [214.0, 96.0, 77.0]
    };
    let [red, green, blue] =
        full.map(|part: f64| (255.0 + (part - 255.0) * strength).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
