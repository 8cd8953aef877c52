//! The rule for double taps.

use pig_play::page::{Control, Thumb};

/// Which taps count. Each is a time, a place across the screen, and what is there; a `*` repeats.
/// A `~` before it is no tap, but only a look at what has come under the finger.
fn taken(script: &[(u64, f64, &str)]) -> Vec<bool> {
    let (mut thumb, mut taken, mut last_place) = (Thumb::default(), Vec::new(), None);
    for &(time, x, name) in script {
        let control = Control {
            meaning: name.trim_start_matches('~').into(),
            repeats: name.ends_with('*'),
        };
        if last_place == Some(x) {
            thumb.sees(control.clone(), time);
        }
        if !name.starts_with('~') {
            taken.push(thumb.taps([x, 0.0], control, time));
            last_place = Some(x);
        }
    }
    taken
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing() {
    for (first, second) in [
        ("Leave", "Leave"),
        ("Skip", "Skip"),
        ("Double snouter 3*", "Sider 3*"),
        ("Remove Ann", "Remove Bob"),
        ("6 after 4 throws*", "6 after 5 throws*"),
        ("Ann 0", "Ann 12"),
        ("Cancel", "Rank them again"),
        ("Hold and win", "Review"),
    ] {
        let script = [(0, 0.0, first), (150, 0.0, second), (1000, 0.0, second)];
        assert_eq!(taken(&script), [true, false, true], "{first}");
    }
}

#[test]
fn quick_taps_that_are_meant_all_count() {
    let sixes = [0, 90, 200, 310].map(|time| (time, 0.0, "6*"));
    assert_eq!(taken(&sixes), [true; 4]);
    let two_keys = [(0, 0.0, "6*"), (100, 30.0, "5*"), (200, 200.0, "Hold")];
    assert_eq!(taken(&two_keys), [true; 3]);
}

#[test]
fn a_child_who_taps_on_at_a_games_end_still_sees_the_result() {
    let slow = [
        (0, 0.0, "Roll*"),
        (700, 0.0, "Roll*"),
        (1300, 0.0, "~Rematch"),
        (1400, 0.0, "Rematch"),
    ];
    assert_eq!(taken(&slow), [true, true, false]);
    let drumming = (0..20).map(|tap| (200 * tap, 0.0, if tap < 2 { "Roll*" } else { "Rematch" }));
    let script = Vec::from_iter(drumming.chain([(5000, 0.0, "Rematch")]));
    assert_eq!(
        taken(&script),
        [&[true; 2][..], &[false; 18], &[true]].concat()
    );
}
