//! Random taps, double taps, timers, reloads, a second tab and a failing store lose and double nothing.

use pig_core::{Decision, Game, Move, Strategy, StrategyName, Throw};
use pig_notation::{Amendment, Beat, Log};
use pig_play::Command;
use pig_play::page::{Control, Effect, Help, Message, Thumb, read_log};
use pig_solver::Optimal;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::tab::{Disk, Tab, import, log};

const TABLES: [&str; 5] = [
    "game: dice|goal: 30|players: Ann, Bob",
    "game: dice|rules: classic|goal: 30|players: Ann, Max=optimal",
    "game: pigs|rules: boxed|goal: 40|finish: all|players: Max=hold-10, Ann, Bob",
    "game: dice|goal: 60|players: Ann, Bob, Cy|throws: manual",
    "game: dice|rules: classic|goal: 40|players: Ann, Max=hold-10|throws: manual",
];
const HERE: [f64; 2] = [100.0, 500.0];

/// What the games have met, to show that the test reaches it all.
#[derive(Debug, Default)]
struct Met {
    peoples_moves: usize,
    computers_moves: usize,
    undos: usize,
    ignored_taps: usize,
    clashes: usize,
    unsaved_moves: usize,
    results: usize,
}

/// Each move and correction, with the game just before it.
fn steps(log: &Log) -> Vec<(Result<Move, Amendment>, Game)> {
    let mut game = Game::new(log.story().opening_table().setup());
    let step = |(beat, after): (Beat, Game)| {
        let what = match beat {
            Beat::Moved(event) => Ok(event.played),
            Beat::Amended(amendment, _) => Err(amendment.clone()),
            _ => unreachable!(),
        };
        (what, std::mem::replace(&mut game, after))
    };
    log.story().beats().map(step).collect()
}

/// Sends a message, and checks what it stored against what was stored and shown just before.
/// It gives the seat that a move was made for, if one was.
fn send(tab: &mut Tab, message: Message, met: &mut Met) -> Option<usize> {
    let (before, shown) = (tab.stored(), tab.flow.scene.game.clone());
    let is_current = tab.flow.play.log().text() == before.text();
    let was_open = tab.flow.takes_moves() && is_current;
    let effects = tab.send(message.clone());
    let saved = effects.iter().filter_map(|effect| match effect {
        Effect::Save(key, text) if key.starts_with("pig.game.") => read_log(text.as_bytes()).ok(),
        _ => None,
    });
    let saved = Vec::from_iter(saved);
    assert!(saved.len() <= 1);
    let (old, new) = (steps(&before), steps(saved.first().unwrap_or(&before)));
    met.clashes += usize::from(!is_current && matches!(message, Message::Move(_)));
    if let Message::Mend(Command::Undo) = message {
        assert!(old.starts_with(&new) && (is_current || old == new));
        met.undos += usize::from(old != new);
        return None;
    }
    assert!(new.starts_with(&old), "{message:?} lost a move");
    met.unsaved_moves += usize::from(tab.disk.is_full.get() && old != new);
    match (&message, &new[old.len()..]) {
        (Message::Move(Command::Roll | Command::Threw(_)), []) => {
            assert!(!was_open, "a tap was lost")
        }
        (Message::Move(Command::Hold), []) => {
            let is_persons = !before
                .table()
                .players()
                .is_computer(shown.position().seat());
            assert!(
                !(was_open && shown.can_hold() && is_persons),
                "a hold was lost"
            );
        }
        (_, []) => {}
        (Message::Move(command), [(Ok(played), game)]) => {
            let seat = game.position().seat();
            assert_eq!(
                *game, shown,
                "the move was for another game than the one shown"
            );
            assert_eq!(*command == Command::Hold, *played == Move::Hold);
            assert!(tab.flow.play.keeps_score() || !before.table().players().is_computer(seat));
            met.peoples_moves += 1;
            return Some(seat);
        }
        (Message::Woken(_), [(Ok(played), game)]) => {
            let (position, mut strategies) =
                (game.position(), before.table().players().strategies());
            let decision = match strategies.nth(position.seat()).flatten() {
                None => panic!("a timer moved for a person"),
                _ if !game.can_hold() => Decision::Roll,
                Some(StrategyName::Simple(rule)) => rule.decide(position),
                Some(_) => {
                    Optimal::new(position.setup())
                        .unwrap()
                        .prospects(position)
                        .best
                }
            };
            assert_eq!(decision, Decision::hold_if(*played == Move::Hold));
            met.computers_moves += 1;
        }
        (Message::Mend(Command::Amend(_)), added) => {
            assert!(is_current && added.len() <= 2 && added.iter().all(|(it, _)| it.is_err()));
        }
        (message, added) => panic!("{message:?} added {added:?}"),
    }
    None
}

/// One of the buttons as the page draws it, with what it sends.
fn button(tab: &Tab, choice: u8) -> (Control, Message) {
    let flow = &tab.flow;
    let plain = |meaning: String| Control {
        meaning,
        repeats: false,
    };
    match choice {
        _ if flow.shows_result() => (plain("Rematch".into()), Message::Hurry),
        0 | 1 => (
            plain(format!("Hold {}", flow.can_hold())),
            Message::Move(Command::Hold),
        ),
        face if flow.play.keeps_score() => {
            let throw = Command::Threw(Throw::Die(face - 1));
            (flow.throwing(&face.to_string()), Message::Move(throw))
        }
        _ => (flow.throwing("roll"), Message::Move(Command::Roll)),
    }
}

fn play(seed: u64, met: &mut Met) {
    let (mut random, disk) = (Xoshiro256PlusPlus::seed_from_u64(seed), Disk::default());
    let table = TABLES[seed as usize % TABLES.len()];
    let throws = if table.contains("manual") {
        String::new()
    } else {
        format!("|seed: {seed}")
    };
    let id = import(&disk.store(), &log(&format!("{table}{throws}|")));
    let (mut tabs, mut now) = ([Tab::open(&disk, id), Tab::open(&disk, id)], 0);
    for _ in 0..150 {
        let tab = &mut tabs[usize::from(random.random_bool(0.15))];
        let message = match random.random_range(0..100) {
            0..30 => {
                let (choice, mut thumb, mut seats) =
                    (random.random_range(0..8), Thumb::default(), Vec::new());
                // A burst of up to four quick taps, with timers going off in between.
                for _ in 0..random.random_range(1..5) {
                    let (control, message) = button(tab, choice);
                    thumb.sees(control.clone(), now);
                    if thumb.taps(HERE, control, now) {
                        seats.extend(send(tab, message, met));
                    } else {
                        met.ignored_taps += 1;
                    }
                    if let Some(ticket) = tab.timers.pop_if(|_| random.random()) {
                        send(tab, Message::Woken(ticket), met);
                    }
                    now += random.random_range(40..300);
                }
                assert!(
                    seats.iter().all(|&seat| seat == seats[0]),
                    "one burst played for {seats:?}"
                );
                assert!(choice > 1 || seats.len() <= 1);
                continue;
            }
            30..60 if !tab.timers.is_empty() => {
                Message::Woken(tab.timers.remove(random.random_range(0..tab.timers.len())))
            }
            30..75 if !tab.questions.is_empty() => {
                tab.answer(random.random_range(0..tab.questions.len()))
            }
            75..78 if tab.flow.play.keeps_score() => Message::Mend(Command::Undo),
            78 | 79 if tab.flow.play.keeps_score() => {
                let amendments = [
                    Amendment::Skip,
                    Amendment::Score(0, 3),
                    Amendment::Join("Dee".into()),
                ];
                Message::Mend(Command::Amend(
                    amendments[random.random_range(0..3)].clone(),
                ))
            }
            80..83 => {
                *tab = tab.reloaded();
                let stored = tab.disk.store().text(id).unwrap();
                assert_eq!(
                    steps(tab.flow.play.log()),
                    steps(&read_log(stored.as_bytes()).unwrap())
                );
                continue;
            }
            83..86 => {
                disk.is_full.set(random.random_bool(0.3));
                continue;
            }
            86..90 => Message::StorageChanged,
            90 | 91 => Message::Hurry,
            92 => Message::Help(Help {
                hints: random.random(),
                ..Help::default()
            }),
            93 | 94 => Message::InView(random.random_bool(0.7)),
            _ => Message::Resume,
        };
        send(tab, message, met);
    }
    // Whatever has happened, the game goes on.
    let tab = tabs[0]
        .then(Message::StorageChanged)
        .then(Message::InView(true))
        .then(Message::Resume);
    assert!(
        tab.flow.takes_moves() || tab.flow.shows_result(),
        "seed {seed} is stuck"
    );
    assert_eq!(tab.flow.scene.game, *tab.stored().history().game());
    met.results += usize::from(tab.flow.shows_result());
}

#[test]
fn no_move_is_lost_doubled_or_made_for_the_wrong_player() {
    let mut met = Met::default();
    (0..150).for_each(|seed| play(seed, &mut met));
    let Met {
        peoples_moves,
        computers_moves,
        undos,
        ignored_taps,
        clashes,
        unsaved_moves,
        results,
    } = met;
    let counts = [
        peoples_moves,
        computers_moves,
        undos,
        ignored_taps,
        clashes,
        unsaved_moves,
        results,
    ];
    assert!(counts.iter().all(|&count| count >= 20), "{met:?}");
}
