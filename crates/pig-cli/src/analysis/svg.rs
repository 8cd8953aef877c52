//! The map as a 16:9 picture for a slide.

use std::io::{self, Write};

use pig_notation::Narrator;
use pig_play::contest::{Map, Patch};

const WIDTH: u32 = 1280;
const HEIGHT: u32 = 720;
const PANEL_TOP: f64 = 160.0;
const PANEL_HEIGHT: f64 = 450.0;
const LEGEND_LEFT: f64 = 1040.0;
/// More cells to a side than this would only make the file larger.
const MOST_CELLS: usize = 200;

pub(super) fn write(out: &mut dyn Write, map: &Map, who: &str) -> io::Result<()> {
    let who = console::truncate_str(who, 45, "…");
    let who = html_escape::encode_text(&who);
    let title = Narrator::title(map.setup);
    let title = html_escape::encode_text(&title);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="Helvetica, Arial, sans-serif" font-size="20" fill="#222">
<title>Where to hold. {title}</title>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
<text x="40" y="62" font-size="38" font-weight="bold">Where {who} holds</text>
<text x="40" y="100" font-size="24" fill="#555">{title}</text>"##
    )?;
    match map.seats() {
        1 => panel(out, map, 0, "Either seat", 120.0, 860.0)?,
        _ => {
            panel(out, map, 0, "Seat 1", 120.0, 400.0)?;
            let name = if map.is_perfect() {
                "Seat 2, with the last turn"
            } else {
                "Seat 2"
            };
            panel(out, map, 1, name, 590.0, 400.0)?;
        }
    }
    let middle = PANEL_TOP + PANEL_HEIGHT / 2.0;
    writeln!(
        out,
        r#"<text transform="translate(52 {middle}) rotate(-90)" text-anchor="middle" font-size="22">Your score</text>"#
    )?;
    legend(out, map)?;
    writeln!(out, "</svg>")
}

fn panel(
    out: &mut dyn Write,
    map: &Map,
    seat: usize,
    name: &str,
    left: f64,
    width: f64,
) -> io::Result<()> {
    let (goal, bottom) = (f64::from(map.goal), PANEL_TOP + PANEL_HEIGHT);
    let (across, up) = (width / goal, PANEL_HEIGHT / goal);
    // Inside this group a unit is one point of score, and scores rise upward.
    writeln!(
        out,
        r#"<g transform="translate({left} {bottom}) scale({across} -{up})" shape-rendering="crispEdges">"#
    )?;
    for Patch {
        other,
        own,
        width,
        height,
        fill,
    } in map.patches(seat, MOST_CELLS)
    {
        writeln!(
            out,
            r#"<rect x="{other}" y="{own}" width="{width}" height="{height}" fill="{fill}"/>"#
        )?;
    }
    let centre = left + width / 2.0;
    writeln!(
        out,
        r##"</g>
<rect x="{left}" y="{PANEL_TOP}" width="{width}" height="{PANEL_HEIGHT}" fill="none" stroke="#222"/>
<text x="{centre}" y="{}" text-anchor="middle" font-size="22" font-weight="bold">{name}</text>
<text x="{centre}" y="{}" text-anchor="middle" font-size="22">Opponent's score</text>"##,
        PANEL_TOP - 14.0,
        bottom + 70.0,
    )?;
    for score in map.ticks(5) {
        let (x, y) = (
            left + across * f64::from(score),
            bottom - up * f64::from(score),
        );
        writeln!(
            out,
            r##"<path d="M{x:.1} {bottom}v7M{left} {y:.1}h-7" stroke="#222"/>
<text x="{x:.1}" y="{}" text-anchor="middle">{score}</text>
<text x="{}" y="{:.1}" text-anchor="end">{score}</text>"##,
            bottom + 30.0,
            left - 12.0,
            y + 7.0,
        )?;
    }
    Ok(())
}

fn legend(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    writeln!(
        out,
        r#"<text x="{LEGEND_LEFT}" y="{}" font-weight="bold">Hold at turn total</text>"#,
        PANEL_TOP + 16.0
    )?;
    for (row, shade) in (1..).zip(map.bands().chain([map.shade(None)])) {
        let top = PANEL_TOP + 40.0 * f64::from(row);
        writeln!(
            out,
            r##"<rect x="{LEGEND_LEFT}" y="{top}" width="30" height="30" fill="{}" stroke="#888"/>
<text x="{}" y="{}">{}</text>"##,
            shade.svg,
            LEGEND_LEFT + 42.0,
            top + 22.0,
            shade.label.replace('-', "–"),
        )?;
    }
    Ok(())
}
