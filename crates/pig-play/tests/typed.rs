//! Whatever is typed at a real table is taken as it was meant, or is asked again.

use pig_core::{GameKind, Outcome, Rules};
use pig_notation::{Amendment, Settings, Table};
use pig_play::{Command, Typed, read_line};

/// What a line does, or was meant to do.
#[derive(Clone, Debug, PartialEq)]
enum Effect {
    Scores(Option<Outcome>),
    Other(Command),
    /// A name alone, or bare points: no reading of it is right.
    Nothing,
}

/// Each name starts as some call does, or is one.
const NAMES: &str =
    "Jo|Piggy|John|Miss Piggy|Dot|Dora|Rachel|Trotter|Si|Snoopy|Ma|Pa|Leo|Oinker|Holly|Nose";
const PIGS: [(&str, &[&str]); 4] = [
    ("trotter", &["trotter", "tr", "trot", "feet"]),
    ("razorback", &["razorback", "ra", "razor back", "back"]),
    ("snouter", &["snouter", "sn", "nose"]),
    ("jowler", &["jowler", "jo", "leaning jowler", "le"]),
];

fn table(game: GameKind, rules: &str, players: &str) -> Table {
    let mut settings = Settings::default();
    (settings.game, settings.rules) = (Some(game), Some(rules.into()));
    settings.players = Some(players.parse().unwrap());
    settings.table().unwrap()
}

fn effect(line: &str, table: &Table) -> Result<Effect, String> {
    match read_line(line, table).map_err(|refusal| refusal.to_string())? {
        Typed::Command(Command::Threw(throw)) => {
            Ok(Effect::Scores(table.setup().rules().score(throw)))
        }
        Typed::Command(command) => Ok(Effect::Other(command)),
        _ => Ok(Effect::Nothing),
    }
}

/// Ways in which people type a throw of pigs, each with the throw that was meant.
fn throws() -> Vec<(String, String)> {
    let mut lines = Vec::new();
    let mut add = |throw: String, typed: &[String]| {
        lines.extend(typed.iter().map(|line| (line.clone(), throw.clone())));
    };
    add(
        "nodot+dot".into(),
        &["pig out", "po", "out"].map(String::from),
    );
    add(
        "nodot+nodot".into(),
        &["sider", "si", "double sider", "dot", "no dot"].map(String::from),
    );
    for (pig, spellings) in PIGS {
        for it in spellings {
            let alone = ["{}", "1 {}", "{} 1", "sider {}", "{} and sider"];
            add(
                format!("{pig}+nodot"),
                &alone.map(|form| form.replace("{}", it)),
            );
            let twice = [
                "double {}",
                "{} double",
                "2 {}",
                "{} 2",
                "2 {}s",
                "{} x2",
                "two {}",
                "{}+{}",
            ];
            add(
                format!("{pig}+{pig}"),
                &twice.map(|form| form.replace("{}", it)),
            );
            for (other, spellings) in PIGS {
                let both = spellings.iter().map(|second| format!("{it} {second}"));
                // These are short for one leaning jowler, and for one razor back.
                let both = both.filter(|line| !line.starts_with("le jo") && line != "ra back");
                add(format!("{pig}+{other}"), &Vec::from_iter(both));
            }
        }
    }
    lines
}

/// Counts, points, a name and short forms, in any order.
fn lines(name: &str, rules: Rules) -> Vec<(String, Effect)> {
    let amend = |amendment| Effect::Other(Command::Amend(amendment));
    let mut lines = vec![
        (name.to_owned(), Effect::Nothing),
        (name.to_lowercase(), Effect::Nothing),
    ];
    for (typed, throw) in throws() {
        let outcome = rules.score(throw.parse().unwrap());
        let mut forms = vec![typed.clone()];
        if let Some(Outcome::Points(points)) = outcome {
            forms.extend([format!("{typed} {points}"), format!("{points} {typed}")]);
        }
        for who in [name, &name[..2]] {
            forms.extend([
                format!("{who} {typed}"),
                format!("{who}: {typed}"),
                format!("{typed} {who}"),
            ]);
        }
        lines.extend(
            forms
                .into_iter()
                .map(|line| (line, Effect::Scores(outcome))),
        );
    }
    for points in [1, 5, 10, 20] {
        for line in ["{}", "{} 5", "{}+5", "double {}", "2 {}"] {
            lines.push((line.replace("{}", &points.to_string()), Effect::Nothing));
        }
        for form in ["@ {}", "{} @", "@ +{}", "@ - {}", "@-{}", "@: {}"] {
            let line = form.replace('@', name).replace("{}", &points.to_string());
            lines.push((line, amend(Amendment::Score(0, points))));
        }
    }
    lines.extend(
        ["le", "lea", "leave"].map(|word| (format!("{word} {name}"), amend(Amendment::Leave(0)))),
    );
    lines
}

#[test]
fn no_line_is_taken_for_what_it_did_not_mean() {
    let (mut taken, mut misread) = (0, Vec::new());
    for (name, rules) in NAMES
        .split('|')
        .zip(["classroom", "boxed"].into_iter().cycle())
    {
        let table = table(GameKind::Pigs, rules, &format!("{name},Bob"));
        for (line, meant) in lines(name, table.setup().rules()) {
            match effect(&line, &table) {
                Ok(found) if found == meant => taken += 1,
                Ok(found) => misread.push(format!("{name}: `{line}` did {found:?}")),
                Err(_) => {}
            }
        }
    }
    assert!(
        misread.is_empty() && taken > 4000,
        "{taken} taken, and {misread:#?}"
    );
}

#[test]
fn a_line_that_is_asked_again_says_what_it_could_mean() {
    let table = table(GameKind::Pigs, "boxed", "Jo,Piggy");
    for (line, advice) in [
        ("2 razorback", "for two alike, type `double razorback`"),
        ("10 5", "for a turn added up by hand, type bank 15"),
        ("double 5", "pigs are typed by name"),
        (
            "Jo trotter",
            "could be one throw (type `jowler+trotter`), or about Jo (leave out `Jo`)",
        ),
        (
            "Piggy",
            "could be one throw (type `piggyback`), or the player Piggy",
        ),
        ("Jo dot", "or about Jo"),
        ("Jo bank 15", "if it is Jo's turn, type just `bank 15`"),
        ("Piggy oinker", "if it is Piggy's turn, type just `oinker`"),
        ("Jo 10", "to give Jo points, type `Jo +10`"),
        (
            "Jo - 10",
            "could take points away (type `Jo -10`), or give them (type `Jo +10`)",
        ),
        ("trotter, trotter", "or two throws"),
        ("sider sider", "leaves the score open"),
        ("join Gran 20", "could be a name and points"),
    ] {
        let refusal = effect(line, &table).unwrap_err();
        assert!(refusal.contains(advice), "{line}: {refusal}");
    }
}

#[test]
fn a_whole_name_is_never_taken_for_part_of_a_throw() {
    let table = table(GameKind::Pigs, "classroom", "Poppy,Lea");
    assert!(effect("Lea jowler", &table).is_err_and(|why| why.contains("or about Lea")));
    assert!(effect("leaning jowler", &table).is_ok());
}

#[test]
fn two_dice_are_not_taken_for_a_players_points() {
    for (players, line) in [("Dora,Bob", "do 4"), ("Dora,Bob", "Do +4"), ("2", "2 +5")] {
        let table = table(GameKind::Dice, "two-dice", players);
        assert!(
            effect(line, &table).unwrap_err().contains("could be"),
            "{line}"
        );
        assert!(effect("2 5", &table).is_ok() && effect("double 4", &table).is_ok());
    }
}

#[test]
fn every_throw_can_still_be_typed_whatever_the_names() {
    for name in NAMES.split('|') {
        let table = table(GameKind::Pigs, "boxed", &format!("{name},Bob"));
        let calls = throws().into_iter().map(|(line, _)| line);
        for line in calls.chain(["oinker", "piggyback", "hold"].map(String::from)) {
            let Err(refusal) = effect(&line, &table) else {
                continue;
            };
            if refusal.contains("` could be one throw") || refusal.contains("` could be a hold") {
                let clear = refusal.split('`').nth(3).unwrap();
                assert!(effect(clear, &table).is_ok(), "{name}: {refusal}");
            }
        }
    }
}
