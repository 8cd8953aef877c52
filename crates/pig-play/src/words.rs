//! Numbers and cells as every frontend writes them.

/// What is said, once, wherever the solver is not exact.
pub const ESTIMATES: &str = "with three or more players, best play and chances are estimates";

/// A chance as a percentage. Only certainty shows as 0% or 100%.
pub fn percent(chance: f64, decimals: usize) -> String {
    let (value, step) = (100.0 * chance, 0.1_f64.powi(decimals as i32));
    match value {
        _ if value > 0.0 && value < step / 2.0 => format!("<{step:.decimals$}%"),
        _ if value < 100.0 && value > 100.0 - step / 2.0 => {
            format!(">{:.decimals$}%", 100.0 - step)
        }
        _ => format!("{:.decimals$}%", value.abs()),
    }
}

/// A count with its noun, such as `1 throw` or `2 throws`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What house rules are called if their file, whose name starts with `stem`, doesn't say.
pub fn rules_name(stem: &str) -> String {
    // A file's name is no reason to refuse it.
    let name: String = pig_notation::printable(stem)
        .trim()
        .chars()
        .take(40)
        .collect();
    if name.is_empty() {
        "house".into()
    } else {
        name
    }
}

/// Such as `5 minutes ago`.
pub fn ago(seconds: u64) -> String {
    match (seconds / 60) as usize {
        0 => "just now".into(),
        minutes @ ..60 => plural(minutes, "minute") + " ago",
        minutes @ ..2880 => plural(minutes / 60, "hour") + " ago",
        minutes => plural(minutes / 1440, "day") + " ago",
    }
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. Some split cells at
/// semicolons, so a formula could start after one too.
pub fn spreadsheet_text(cell: &str) -> String {
    let pieces = cell.split(';').map(|piece| {
        match piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            true => format!("'{piece}"),
            false => piece.to_owned(),
        }
    });
    pieces.collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_certainty_shows_as_certain() {
        let shown =
            [0.0, -0.0, 1e-9, 0.5306, 1.0 - 1e-9, 1.0].map(|chance| super::percent(chance, 1));
        assert_eq!(
            shown,
            ["0.0%", "0.0%", "<0.1%", "53.1%", ">99.9%", "100.0%"]
        );
    }
}
