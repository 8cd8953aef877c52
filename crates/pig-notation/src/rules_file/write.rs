//! Rules as TOML: a file with comments to start from, or one line for a log.

use pig_core::{Description, Outcome, Pieces, Pig, Rules, Setup};

/// A key, its value, and what it means.
type Entry = (String, String, &'static str);

/// A rules file that gives `setup`'s rules, goal and finish, with comments on what can be changed.
pub fn write_rules(setup: Setup) -> String {
    let rules = setup.rules().description();
    let mut top = settings(setup.rules());
    let (goal, finish) = (
        setup.goal().unwrap_or(rules.goal),
        setup.finish().unwrap_or(rules.finish),
    );
    top.splice(
        2..2,
        [
            entry("goal", goal, "1 to 1000"),
            entry("finish", quoted(finish.name()), "first, round or all"),
        ],
    );
    let mut text = "# Change what you like, and play with --rules and this file's name.\n# Any key but game may be left out, and then has its classroom value.\n".to_owned();
    text += &lines(&top);
    let example = match rules.pieces {
        Pieces::Dice(dice) if dice.count == 1 => "\"2\" = 10",
        Pieces::Dice(_) => "\"1+2\" = 10",
        Pieces::Pigs(set) => {
            if set.oinker.is_none() {
                text += "# With oinker = [23, 6000], so many throws in so many would wipe out.\n";
            }
            text += "\n# Two pigs score their sum. Two siders score 1 if alike, and else bust.\n[pigs]\n";
            text += &lines(&pigs(rules));
            "\"dot+dot\" = 2"
        }
    };
    text +=
        &format!("\n# Exceptions, such as {example}: points, \"bust\" or \"wipeout\".\n[throws]\n");
    text + &lines(&exceptions(rules))
}

/// The rules without their goal and finish, as an inline table with no `#` to start a comment.
pub(crate) fn inline_rules(rules: Rules) -> String {
    let braced = |entries: &[Entry]| {
        let pairs: Vec<_> = entries
            .iter()
            .map(|(key, value, _)| format!("{key} = {value}"))
            .collect();
        format!("{{ {} }}", pairs.join(", "))
    };
    let tables = [
        ("pigs", pigs(rules.description())),
        ("throws", exceptions(rules.description())),
    ];
    let tables = tables
        .into_iter()
        .filter(|(_, entries)| !entries.is_empty());
    let mut all = settings(rules);
    all.extend(tables.map(|(key, entries)| entry(key, braced(&entries), "")));
    braced(&all)
}

fn settings(rules: Rules) -> Vec<Entry> {
    let mut entries = vec![
        entry("game", quoted(&rules.game().to_string()), ""),
        entry("name", quoted(rules.name()), "by default, the file's name"),
    ];
    match rules.description().pieces {
        Pieces::Dice(dice) => {
            let faces: Vec<_> = (1..=dice.sides)
                .filter(|&face| dice.busts_on(face))
                .collect();
            entries.extend([
                entry("dice", dice.count, "1 or 2"),
                entry("sides", dice.sides, "2 to 20"),
                entry(
                    "bust",
                    format!("{faces:?}"),
                    "faces that bust; any other throw scores its sum",
                ),
            ]);
        }
        Pieces::Pigs(pigs) => entries.extend(pigs.oinker.map(|chance| {
            entry(
                "oinker",
                format!("{chance:?}"),
                "so many throws in so many wipe out",
            )
        })),
    }
    entries.push(entry(
        "doubles",
        rules.description().doubles,
        "a pair that scores counts this many times",
    ));
    entries
}

fn pigs(rules: &Description) -> Vec<Entry> {
    let Pieces::Pigs(pigs) = rules.pieces else {
        return Vec::new();
    };
    let describe = |pig: Pig| {
        let (weight, points) = (pigs.weights[pig as usize], pigs.points[pig as usize]);
        entry(
            pig.name(),
            format!("{{ weight = {weight}, points = {points} }}"),
            "",
        )
    };
    Pig::ALL.map(describe).into()
}

fn exceptions(rules: &Description) -> Vec<Entry> {
    let value = |outcome| match outcome {
        Outcome::Points(points) => points.to_string(),
        Outcome::Bust => quoted("bust"),
        // Only a piggyback puts a player out, which is no exception.
        _ => quoted("wipeout"),
    };
    let exceptions = rules.exceptions.iter();
    exceptions
        .map(|&(throw, outcome)| entry(&quoted(&throw.to_string()), value(outcome), ""))
        .collect()
}

fn entry(key: &str, value: impl ToString, meaning: &'static str) -> Entry {
    (key.to_owned(), value.to_string(), meaning)
}

fn lines(entries: &[Entry]) -> String {
    let line = |(key, value, meaning): &Entry| match format!("{key} = {value}") {
        setting if meaning.is_empty() => setting + "\n",
        setting => format!("{setting:21} # {meaning}\n"),
    };
    entries.iter().map(line).collect()
}

/// Always a basic string, since only that kind can escape a `#`. A name has no control characters.
fn quoted(text: &str) -> String {
    let escaped = text
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('#', "\\u0023");
    format!("\"{escaped}\"")
}
