//! The worker's jobs on strategies: trying one, and a contest.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::atomic::{AtomicU64, Ordering};

use pig_core::Setup;
use pig_play::contest::{self, Entrant, Map, Ranking, Standing, Trial};
use pig_play::page::Trouble;
use pig_solver::Optimal;
use serde::{Deserialize, Serialize};

/// The cells to a side of a large map, and of a small one.
const MAP_CELLS: [usize; 2] = [50, 25];

/// A map of where to hold.
#[derive(Serialize, Deserialize)]
pub(crate) struct Drawing {
    pub(crate) goal: u32,
    /// For both seats or for each: the outline of each colour, as an SVG path.
    pub(crate) seats: Vec<BTreeMap<String, String>>,
    /// Each colour, and the turn totals that it stands for.
    pub(crate) legend: Vec<(String, String)>,
    pub(crate) is_typical: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Tried {
    pub(crate) trial: Trial,
    pub(crate) is_borrowed: bool,
    pub(crate) own: Drawing,
    pub(crate) perfect: Drawing,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Results {
    pub(crate) places: Vec<Place>,
    /// Whom the solver refused, and why.
    pub(crate) refused: Vec<(String, String)>,
    pub(crate) page: String,
    pub(crate) csv: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) rank: usize,
    pub(crate) name: String,
    pub(crate) strategy: String,
    pub(crate) mean: f64,
    pub(crate) by_seat: [f64; 2],
    pub(crate) warning: Option<String>,
    pub(crate) is_borrowed: bool,
    /// Its chance against each, in order of rank.
    pub(crate) pairings: Vec<f64>,
    pub(crate) map: Option<Drawing>,
}

pub(super) fn tried(setup: Setup, rule: &str, optimal: &Optimal) -> Result<Tried, Box<dyn Error>> {
    let entrant = entry(setup, None, rule)?;
    Ok(Tried {
        trial: Trial::of(setup, &entrant)?,
        is_borrowed: entrant.is_borrowed(),
        own: draw(&Map::of(setup, &entrant.contestant)?, MAP_CELLS[0]),
        perfect: perfect(setup, optimal),
    })
}

fn entry(setup: Setup, name: Option<String>, rule: &str) -> Result<Entrant, Box<dyn Error>> {
    let entrant = Entrant::new(name, rule.parse()?, setup.goal().unwrap_or_default())?;
    Ok(Entrant {
        is_entry: true,
        ..entrant
    })
}

pub(super) fn perfect(setup: Setup, optimal: &Optimal) -> Drawing {
    draw(&Map::perfect(setup, optimal), MAP_CELLS[0])
}

pub(super) fn results(
    setup: Setup,
    entries: Vec<(String, String)>,
    mut left_out: Vec<String>,
    progress: fn(f64),
) -> Result<Results, Box<dyn Error>> {
    let mut entrants = Vec::new();
    for (name, strategy) in entries {
        entrants.push(entry(setup, Some(name), &strategy)?);
    }
    let (done, all) = (AtomicU64::new(0), entrants.len().pow(2) as u64);
    let count = |found| {
        let before = done.fetch_add(found, Ordering::Relaxed);
        let [before, after] = [before, before + found].map(|done| 100 * done / all);
        if after > before {
            progress(after as f64 / 100.0);
        }
    };
    let mut refused = Vec::new();
    let chances = contest::play(setup, &mut entrants, &count, |entrant, error| {
        left_out.push(format!("`{}`: {error}", entrant.name));
        refused.push((entrant.name.clone(), Trouble::from(error).to_string()));
    })?;
    let (ranking, mut csv) = (Ranking::new(&entrants, &chances), Vec::new());
    ranking.write_csv(&mut csv)?;
    let place = |own: &Standing| Place {
        rank: own.rank,
        name: own.entrant.name.clone(),
        strategy: own.entrant.description.clone(),
        mean: own.mean,
        by_seat: own.by_seat,
        warning: own.entrant.warning.map(Into::into),
        is_borrowed: own.entrant.is_borrowed(),
        pairings: ranking
            .standings
            .iter()
            .map(|other| ranking.chance(own, other))
            .collect(),
        map: Map::of(setup, &own.entrant.contestant)
            .ok()
            .map(|map| draw(&map, MAP_CELLS[1])),
    };
    Ok(Results {
        places: ranking.standings.iter().map(place).collect(),
        refused,
        page: contest::page(setup, &ranking, &left_out),
        csv: String::from_utf8(csv)?,
    })
}

fn draw(map: &Map, cells: usize) -> Drawing {
    let outlines = |seat| {
        let mut paths: BTreeMap<String, String> = BTreeMap::new();
        for contest::Patch {
            other,
            own,
            width,
            height,
            fill,
        } in map.patches(seat, cells)
        {
            *paths.entry(fill.into()).or_default() +=
                &format!("M{other} {}h{width}v-{height}h-{width}z", map.goal - own);
        }
        paths
    };
    let shades = map.bands().chain([map.shade(None)]);
    Drawing {
        goal: map.goal,
        seats: (0..map.seats()).map(outlines).collect(),
        legend: shades
            .map(|shade| (shade.svg.into(), shade.label.clone()))
            .collect(),
        is_typical: map.is_typical(),
    }
}
