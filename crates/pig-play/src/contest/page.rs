//! A contest as one self-contained web page. All text that comes from users goes through `escaped`.

use html_escape::encode_quoted_attribute as escaped;
use pig_core::Setup;
use pig_notation::Narrator;
use rayon::prelude::*;

use super::entrant::BORROWED;
use super::map::{Map, Patch};
use super::ranking::{Ranking, Standing};
use crate::words::percent;

const STYLE: &str = include_str!("page.css");
/// With more entries than this, the grid has room only for colours.
const MOST_WITH_NUMBERS: usize = 20;
const MAP_CELLS: usize = 25;
/// The distance from 50% at which the grid's colour is fullest.
const FULL_COLOUR: f64 = 0.15;
/// A name is cut to this many characters in the grid's tooltips, of which there are very many.
const TOOLTIP_NAME: usize = 30;

/// The page of a contest's results. `left_out` says whose entries were refused, and why.
pub fn page(setup: Setup, ranking: &Ranking, left_out: &[String]) -> String {
    let title = escaped(&Narrator::title(setup)).into_owned();
    let (mut link, mut not_played) = (String::new(), String::new());
    if !left_out.is_empty() {
        let count = left_out.len();
        link = format!(r##" <a href="#left-out">Entries that could not be played: {count}.</a>"##);
        let reasons = each(left_out, |reason| {
            format!("<li>{}</li>\n", with_code(reason))
        });
        not_played = format!("<h2 id=\"left-out\">Not played</h2>\n<ul>\n{reasons}</ul>");
    }
    let places = each(ranking.standings.iter().zip(1..), place);
    let (pairings, cards) = (pairings(ranking), cards(setup, ranking));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Contest: {title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>Contest results</h1>
<p>{title}. Each figure is an exact chance of winning against the other entries, with a draw as half a win.{link}</p>

<div class="scroll"><table class="ranking">
<thead><tr><th>#</th><th class="words">Name</th><th>Wins</th><th></th><th>Seat 1</th><th>Seat 2</th><th class="words">Strategy</th></tr></thead>
<tbody>
{places}</tbody>
</table></div>
{not_played}
{pairings}

{cards}
</body>
</html>"#
    )
}

/// The HTML of each item, one after another.
fn each<T>(items: impl IntoIterator<Item = T>, html: impl Fn(T) -> String) -> String {
    items.into_iter().map(html).collect()
}

/// A message as HTML, with what it has in backticks set as code.
fn with_code(message: &str) -> String {
    each(message.split('`').enumerate(), |(index, piece)| {
        match index % 2 {
            0 => escaped(piece).into(),
            _ => format!("<code>{}</code>", escaped(piece)),
        }
    })
}

/// An entry's row in the ranking, with a link to its card.
fn place((own, number): (&Standing, usize)) -> String {
    let (name, strategy) = (
        escaped(&own.entrant.name),
        escaped(&own.entrant.description),
    );
    let (rank, mean) = (own.rank, percent(own.mean, 2));
    let [first, second] = own.by_seat.map(|chance| percent(chance, 2));
    let bar = (1000.0 * own.mean).round() / 10.0;
    let note = each(own.entrant.is_borrowed().then_some(BORROWED), |note| {
        format!(r#"<p class="warning">Note: {note}.</p>"#)
    });
    format!(
        r##"<tr><td>{rank}</td><th class="words name"><a href="#entry-{number}"><bdi>{name}</bdi></a></th><td><b>{mean}</b></td><td><div class="bar"><div style="width:{bar}%"></div></div></td><td>{first}</td><td>{second}</td><td class="words"><code>{strategy}</code>{note}</td></tr>
"##
    )
}

fn pairings(ranking: &Ranking) -> String {
    let is_dense = ranking.standings.len() > MOST_WITH_NUMBERS;
    let (class, advice) = if is_dense {
        ("grid dense", " Point at a square for its figure.")
    } else {
        ("grid", "")
    };
    let key = each([0.35, 0.45, 0.5, 0.55, 0.65], |chance| {
        swatch(&colour(chance), &percent(chance, 0))
    });
    let heads = each(&ranking.standings, |own| {
        format!("<th><span>{}</span></th>", escaped(&own.entrant.name))
    });
    let rows = each(&ranking.standings, |own| {
        let cells = each(&ranking.standings, |other| {
            let chance = ranking.chance(own, other);
            let (colour, chance) = (colour(chance), percent(chance, 1));
            let [name, rival] = [own, other].map(|it| shortened(&it.entrant.name));
            let tooltip = format!("{name} wins {chance} against {rival}");
            let (tooltip, figure) = (escaped(&tooltip), if is_dense { "" } else { &chance });
            format!(r#"<td style="background:{colour}" title="{tooltip}">{figure}</td>"#)
        });
        format!("<tr><th>{}</th>{cells}</tr>\n", escaped(&own.entrant.name))
    });
    format!(
        r#"<h2>Every pairing</h2>
<p>Each row's chance against each column, over both seats.{advice}</p>
<div class="key">{key}</div>
<div class="scroll"><table class="{class}">
<thead><tr><th></th>{heads}</tr></thead>
<tbody>
{rows}</tbody>
</table></div>"#
    )
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(TOOLTIP_NAME) {
        Some((end, _)) => format!("{}...", &name[..end]),
        None => name.into(),
    }
}

fn swatch(colour: &str, label: &str) -> String {
    format!(r#"<span style="background:{colour}">{label}</span>"#)
}

fn cards(setup: Setup, ranking: &Ranking) -> String {
    let goal = setup.goal().unwrap_or_default();
    // `best-reply` has no one map, since it plays each opponent in its own way.
    let map_of = |own: &Standing| Map::of(setup, &own.entrant.contestant).ok();
    let key = each(ranking.standings.iter().find_map(map_of), |map| {
        let shades = map.bands().chain([map.shade(None)]);
        each(shades, |shade| swatch(shade.svg, &shade.label))
    });
    let cards: String = (ranking.standings.par_iter().enumerate())
        .map(|(index, own)| {
            card(
                own,
                index + 1,
                &each(map_of(own), |map| figures(&map, goal)),
            )
        })
        .collect();
    format!(
        r#"<h2>Where each entry holds</h2>
<p>The entry's own score rises upward, and its opponent's to the right, each from 0 to {goal}. The colour is the turn total at which it first holds.</p>
<div class="key">{key}</div>
<div class="cards">
{cards}</div>"#
    )
}

fn card(own: &Standing, number: usize, figures: &str) -> String {
    let (name, strategy) = (
        escaped(&own.entrant.name),
        escaped(&own.entrant.description),
    );
    let (rank, mean) = (own.rank, percent(own.mean, 2));
    let warning = each(own.entrant.warning.map(escaped), |warning| {
        format!("<p class=\"warning\">Check this formula: {warning}.</p>\n")
    });
    format!(
        r#"<article id="entry-{number}">
<h3>{rank}. <bdi>{name}</bdi> <small>{mean}</small></h3>
<code>{strategy}</code>
{warning}<div class="maps">
{figures}</div>
</article>
"#
    )
}

/// One drawing for both seats, or one for each.
fn figures(map: &Map, goal: u32) -> String {
    each(0..map.seats(), |seat| {
        let patches = each(map.patches(seat, MAP_CELLS), |patch| {
            let Patch {
                own,
                other,
                width,
                height,
                fill,
            } = patch;
            format!(
                r#"<rect x="{other}" y="{own}" width="{width}" height="{height}" fill="{fill}"/>"#
            )
        });
        let whose = match map.seats() {
            1 => "either seat".into(),
            _ => format!("seat {}", seat + 1),
        };
        let typical = if map.is_typical() {
            ", average throws"
        } else {
            ""
        };
        format!(
            r#"<figure><svg viewBox="0 0 {goal} {goal}" shape-rendering="crispEdges" role="img" aria-label="Where it holds"><g transform="translate(0 {goal}) scale(1 -1)">{patches}</g></svg><figcaption>{whose}{typical}</figcaption></figure>
"#
        )
    })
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
