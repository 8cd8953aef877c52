//! House rules by switches.

use pig_core::{Outcome, Rules, Throw};
use pig_notation::{RulesFile, write_rules};
use pig_play::page::{Doubles, Objection, Ones, Switches, Thrown};

use crate::tab::Disk;

fn classic() -> Switches {
    Switches::of(&Disk::default().store(), Rules::Classic, "60", "all")
}

/// Every way to set the switches for dice of a few sizes.
fn every_setting() -> impl Iterator<Item = Switches> {
    let usual = classic();
    (0..2 * 3 * 16 * 4 * 3).map(move |number: usize| {
        let mut switches = usual.clone();
        switches.thrown = [Thrown::OneDie, Thrown::TwoDice][number % 2];
        switches.sides = [2, 4, 20][number / 2 % 3];
        switches.busts = (number as u32 / 6 % 16) << 1;
        switches.ones = [Ones::Usual, Ones::Bust, Ones::Wipeout, Ones::Score25][number / 96 % 4];
        switches.doubles = [Doubles::Usual, Doubles::Twice, Doubles::Bust][number / 384];
        switches
    })
}

/// What the labels on the screen promise.
fn promised(switches: &Switches, throw: Throw) -> Outcome {
    let busts = |face: u8| switches.busts >> face & 1 == 1;
    match (throw, switches.ones, switches.doubles) {
        (Throw::Die(face), ..) if busts(face) => Outcome::Bust,
        (Throw::Die(face), ..) => Outcome::Points(face.into()),
        (Throw::Dice(1, 1), Ones::Bust, _) => Outcome::Bust,
        (Throw::Dice(1, 1), Ones::Wipeout, _) => Outcome::Wipeout,
        (Throw::Dice(1, 1), Ones::Score25, _) => Outcome::Points(25),
        (Throw::Dice(a, b), _, doubles)
            if busts(a) || busts(b) || a == b && doubles == Doubles::Bust =>
        {
            Outcome::Bust
        }
        (Throw::Dice(a, b), _, Doubles::Twice) if a == b => Outcome::Points(4 * u32::from(a)),
        (Throw::Dice(a, b), ..) => Outcome::Points((a + b).into()),
        _ => unreachable!(),
    }
}

#[test]
fn switches_make_what_they_promise_and_come_back_from_their_file() {
    let store = Disk::default().store();
    for switches in every_setting() {
        let faces = || 1..=switches.sides;
        let throws = match switches.thrown {
            Thrown::OneDie => Vec::from_iter(faces().map(Throw::Die)),
            _ => faces()
                .flat_map(|a| faces().map(move |b| Throw::Dice(a, b)))
                .collect(),
        };
        let fails = |&&throw: &&Throw| !matches!(promised(&switches, throw), Outcome::Points(_));
        let failures = throws.iter().filter(fails).count();
        let is_game = failures < throws.len() && 100 * failures >= throws.len();
        assert_eq!(switches.check().is_ok(), is_game, "{switches:?}");
        let Ok(setup) = switches.setup() else {
            continue;
        };
        store.keep_rules(setup);
        assert_eq!(store.kept_rules(), [setup]);
        let file = RulesFile::from_bytes(write_rules(setup).as_bytes(), "x").unwrap();
        let again = Switches::of(&store, file.rules(), "60", "all")
            .setup()
            .unwrap();
        for throw in throws {
            let scores = [file.rules(), again.rules()].map(|rules| rules.score(throw));
            assert_eq!(
                scores,
                [Some(promised(&switches, throw)); 2],
                "{switches:?}"
            );
        }
    }
}

#[test]
fn each_built_in_game_is_where_its_switches_start() {
    for &rules in Rules::ALL {
        let made = Switches::of(&Disk::default().store(), rules, "50", "first")
            .setup()
            .unwrap()
            .rules();
        let effects = |rules: Rules| {
            Vec::from_iter(rules.throws().into_iter().map(|it| (it, rules.score(it.0))))
        };
        assert_eq!((made.name(), effects(made)), ("Our rules", effects(rules)));
    }
}

#[test]
fn switches_that_make_no_game_say_why() {
    let refusal = |change: fn(&mut Switches)| {
        let mut switches = classic();
        change(&mut switches);
        switches.check().unwrap_err()
    };
    assert_eq!(refusal(|it| it.busts = 0), Objection::TooSafe);
    assert_eq!(refusal(|it| it.busts = !0), Objection::NothingScores);
    assert_eq!(refusal(|it| it.goal = "0".into()), Objection::Goal);
    assert_eq!(refusal(|it| it.name = " ".into()), Objection::RulesName);
}

#[test]
fn trying_many_keeps_no_memory() {
    let mut all = Vec::from_iter(every_setting());
    // A name that no other test uses, so that none of these rules is known already.
    all.iter_mut().for_each(|it| it.name = "Only tried".into());
    assert!(classic().check().is_ok());
    let used = allocation_counter::measure(|| all.iter().for_each(|it| _ = it.check()));
    assert!(used.bytes_total > 0 && used.bytes_current == 0, "{used:?}");
}
