//! Hog calls, and undo and redo, at a real table.

use pig_core::{Dice, Outcome, Rules, SeededDice};
use pig_notation::{Log, Source};
use pig_play::{Command, HogCall, Play, Refusal, Scene, Typed, pad, read_line};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn resumed(text: &str) -> Play {
    Play::new(Log::reopen(&Source::from_bytes(text.as_bytes()).unwrap()).unwrap()).unwrap()
}

/// Ann is to throw.
fn table(scores: [u32; 3], finish: &str) -> Play {
    let header = "pig-log: 2\ngame: pigs\nrules: boxed\ngoal: 100\nplayers: Ann, Bob, Cy Dee\nthrows: manual";
    let [ann, bob, cy] = scores;
    resumed(&format!(
        "{header}\nfinish: {finish}\n= score Ann, +{ann}\n= score Bob, +{bob}\n= score Cy Dee, +{cy}\n"
    ))
}

fn types(play: &mut Play, lines: &str) -> Result<(), Refusal> {
    lines
        .split('|')
        .try_for_each(|line| match read_line(line, play.log().table())? {
            Typed::Command(command) => play.apply(command).map(drop),
            other => panic!("{line}: {other:?}"),
        })
}

#[test]
fn a_call_gives_the_leaflets_scores() {
    for (before, lines, after, at_risk, winner) in [
        (
            [30, 20, 0],
            "Bob calls trotter|trotter",
            [20, 30, 0],
            5,
            None,
        ),
        (
            [30, 20, 0],
            "bo call tr sn|snouter trotter",
            [0, 50, 0],
            15,
            None,
        ),
        (
            [30, 20, 0],
            "Bob calls trotter|razorback",
            [40, 10, 0],
            5,
            None,
        ),
        (
            [30, 0, 20],
            "Cy Dee calls sider|dot dot",
            [28, 0, 22],
            1,
            None,
        ),
        (
            [30, 20, 0],
            "trotter|Bob calls pig out|pig out",
            [30, 20, 0],
            0,
            None,
        ),
        (
            [30, 20, 0],
            "Bob calls trotter|pig out",
            [30, 20, 0],
            0,
            None,
        ),
        ([30, 20, 0], "Bob calls trotter|oinker", [0, 20, 0], 0, None),
        (
            [3, 20, 0],
            "Bob calls snouter|snouter",
            [0, 40, 0],
            10,
            None,
        ),
        (
            [30, 20, 0],
            "Bob calls sider|double trotter",
            [70, 0, 0],
            20,
            None,
        ),
        (
            [30, 95, 0],
            "Bob calls trotter|trotter",
            [20, 105, 0],
            0,
            Some(1),
        ),
        (
            [95, 20, 0],
            "Bob calls sider|trotter",
            [110, 10, 0],
            0,
            Some(0),
        ),
    ] {
        let mut play = table(before, "first");
        types(&mut play, lines).unwrap();
        let (game, position) = (play.game(), play.game().position());
        assert_eq!(
            (
                position.scores(),
                position.turn_total(),
                game.winners().next()
            ),
            (&after[..], at_risk, winner),
            "{lines}"
        );
    }
}

#[test]
fn a_call_is_refused_unless_it_is_allowed_and_waits_for_its_throw() {
    let mut play = table([30, 20, 19], "first");
    for line in ["Ann calls trotter", "Cy calls trotter"] {
        assert_eq!(types(&mut play, line), Err(Refusal::MayNotCall));
    }
    for line in [
        "call Bob trotter",
        "Bob calls",
        "Bob calls hold",
        "Zed calls sider",
        "sooee",
    ] {
        let why = types(&mut play, line).unwrap_err().to_string();
        assert!(why.contains("`Bob calls trotter`"), "{line}: {why}");
    }
    types(&mut play, "sider|Bob calls trotter").unwrap();
    for line in ["hold", "skip", "Bob calls sider", "redo"] {
        assert_eq!(types(&mut play, line), Err(Refusal::CallIsOpen));
    }
    types(&mut play, "undo|Bob calls snouter|trotter").unwrap();
    assert_eq!(
        Scene::of(play.log()).news.unwrap(),
        "Wrong call! Ann +10, Bob -10"
    );
}

#[test]
fn random_games_agree_with_plain_sums_and_undo_redo_and_resume_agree_with_each_other() {
    let (keys, mut calls) = (pad(Rules::Boxed), [0; 2]);
    for seed in 0..60 {
        let mut play = table([25, 40, 10], ["first", "round", "all"][seed as usize % 3]);
        let (mut dice, mut whims) = (
            SeededDice::new(seed),
            Xoshiro256PlusPlus::seed_from_u64(!seed),
        );
        let mut texts = Vec::new();
        while !play.game().is_over() {
            texts.push(play.log().text().to_owned());
            let (before, thrown) = (*play.game().position(), dice.throw(Rules::Boxed).unwrap());
            let caller = HogCall::callers(play.game())
                .last()
                .filter(|_| whims.random());
            let Some(caller) = caller else {
                let holds = before.turn_total() > 12;
                play.apply(if holds {
                    Command::Hold
                } else {
                    Command::Threw(thrown)
                })
                .unwrap();
                continue;
            };
            let named = keys[whims.random_range(0..3)].throw;
            play.apply(Command::Call(HogCall { caller, named }))
                .unwrap();
            play.apply(Command::Threw(thrown)).unwrap();
            if let Some(Outcome::Points(points)) = Rules::Boxed.score(thrown) {
                let poses = |throw: pig_core::Throw| {
                    let mut poses = Vec::from_iter(
                        throw
                            .to_string()
                            .replace("nodot", "dot")
                            .split('+')
                            .map(String::from),
                    );
                    poses.sort();
                    (poses, Rules::Boxed.score(throw))
                };
                let (is_right, mover) = (poses(named) == poses(thrown), before.seat());
                let (gainer, loser) = if is_right {
                    (caller, mover)
                } else {
                    (mover, caller)
                };
                let mut scores = before.scores().to_vec();
                scores[loser] = scores[loser].saturating_sub(2 * points);
                scores[gainer] += 2 * points;
                if gainer == mover && scores[mover] >= 100 {
                    scores[mover] += before.turn_total() + points;
                }
                assert_eq!(
                    play.game().position().scores(),
                    scores,
                    "{}",
                    play.log().text()
                );
                calls[usize::from(is_right)] += 1;
            }
        }
        let (whole, end) = (play.log().text().to_owned(), play.game().clone());
        for mut play in [resumed(&whole), play] {
            for text in texts.iter().rev() {
                play.apply(Command::Undo).unwrap();
                assert_eq!(play.log().text(), text);
            }
            texts
                .iter()
                .for_each(|_| _ = play.apply(Command::Redo).unwrap());
            assert_eq!((play.log().text(), play.game()), (&*whole, &end));
            assert!(!play.can_redo());
        }
    }
    assert!(calls.iter().all(|&count| count > 50), "{calls:?}");
}

#[test]
fn redo_follows_undo_until_something_else_is_done() {
    let mut play = table([0; 3], "first");
    types(&mut play, "bank 15|join Gran|rename Bob to Rob|trotter").unwrap();
    let whole = play.log().text().to_owned();
    types(
        &mut play,
        "undo|undo|undo|undo|redo|redo|redo|undo|redo|redo",
    )
    .unwrap();
    assert_eq!(play.log().text(), whole);
    assert_eq!(
        types(&mut play, "undo|sider|redo"),
        Err(Refusal::NothingToRedo)
    );
}
