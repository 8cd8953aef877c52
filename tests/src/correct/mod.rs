//! Correct programs for both games, each a seeded mix of ordinary habits. They measure how often
//! `pig-mark` accuses a right answer.
//!
//! A program is some constants, which choose its wording and its habits, and then `engine.py`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::programs::Sandbox;
use crate::seeded;

const ENGINE: &str = include_str!("engine.py");
const WORDINGS: &str = include_str!("wordings.txt");

/// What may be set: the flags for `pig-mark`, the goal, and whether the round is played out.
const TASKS: [(&str, u32, bool); 8] = [
    ("dice", 50, true),
    ("dice", 50, true),
    ("dice", 50, true),
    ("dice --rules classic", 100, false),
    ("dice --rules classic", 100, false),
    ("pigs", SINGLE_TURN, false),
    ("pigs", SINGLE_TURN, false),
    ("pigs --goal 100 --finish first", 100, false),
];
/// A goal that one turn never reaches.
const SINGLE_TURN: u32 = 1_000_000;

/// A program that keeps every rule.
pub struct Program {
    /// The game and the rules, as `pig-mark` takes them.
    pub task: &'static str,
    /// Its Python.
    pub source: String,
}

impl Program {
    /// The same seed always gives the same program.
    pub fn new(seed: u64) -> Self {
        let (task, goal, finishes_round) = TASKS[seed as usize % TASKS.len()];
        let mut habits = Habits {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            source: format!("GOAL = {goal}\n"),
        };
        let game = task.split(' ').next().unwrap_or_default();
        habits.flag("FINISHES_ROUND", finishes_round);
        habits.choose_throws(game, goal != SINGLE_TURN);
        if goal == SINGLE_TURN {
            habits.choose_single_turn();
        } else {
            habits.choose_game(game, finishes_round);
        }
        let source = habits.source + ENGINE;
        Self { task, source }
    }

    /// `pig-mark`'s JSON report on it.
    pub fn mark(&self, flags: &str) -> Value {
        let sandbox = Sandbox::default();
        sandbox.write("pig.py", seeded::python(&self.source));
        let line = format!("pig-mark {} pig.py --json --timeout 600 {flags}", self.task);
        sandbox.run(&line, "").json()
    }
}

struct Habits {
    random: Xoshiro256PlusPlus,
    source: String,
}

impl Habits {
    fn choose_throws(&mut self, game: &str, is_game: bool) {
        self.flag("HAS_PIGS", game == "pigs");
        self.line("PIG_NAMES", &["pig names"]);
        self.line("THROW", &[&format!("{game} throw")]);
        let hides_busting_throw = game == "dice" && self.random.random_bool(0.25);
        self.flag("SHOWS_BUSTING_THROW", !hides_busting_throw);
        if hides_busting_throw {
            self.line("BUST", &["dice bust without its throw"]);
            self.line("COMPUTER_BUST", &["dice bust without its throw"]);
        } else {
            self.line("BUST", &[&format!("{game} bust")]);
            self.line("COMPUTER_BUST", &["computer bust"]);
        }
        self.line(
            "TOTAL",
            &["total", if is_game { "total in a game" } else { "total" }],
        );
        self.line("QUESTION", &["question"]);
        self.line("INVALID", &["invalid"]);
        self.line("SUMMARY", &["summary"]);
        self.line("ANOTHER_GAME", &["another game"]);
        self.line("FAREWELL", &["farewell"]);
    }

    fn choose_single_turn(&mut self) {
        self.source += "NAMES, WELCOME, ASKS_NAME = 'You', 'Pass the Pigs', ''\n";
        self.source += "ASKS_FIRST = WINS_UNASKED = HAS_COMPUTER = False\n";
        self.line("HOLD", &["hold in a single turn"]);
        self.line("RESULT", &["result of a single turn"]);
    }

    fn choose_game(&mut self, game: &str, finishes_round: bool) {
        self.line(
            "WELCOME",
            &[
                "welcome",
                if game == "dice" {
                    "dice welcome"
                } else {
                    "welcome"
                },
            ],
        );
        let has_computer = self.sometimes("HAS_COMPUTER", 0.35);
        self.line("NAMES", &[if has_computer { "duel" } else { "people" }]);
        self.line("ASKS_NAME", &["asks name"]);
        self.sometimes("ASKS_FIRST", 0.25);
        self.sometimes("STARTS_BY_LOT", 0.1);
        // Where there is a last turn, a player may want a wider lead than the goal gives.
        self.sometimes("WINS_UNASKED", if finishes_round { 0.0 } else { 0.4 });
        self.line("ROUND_HEADING", &["round heading"]);
        self.line("HEADING", &["heading"]);
        self.line("HOLD", &["hold"]);
        self.line("PAUSE", &["pause"]);

        let (holds_at, pause) = (
            self.random.random_range(10..=25),
            self.random.random_range(0..2),
        );
        self.source += &format!("COMPUTER_HOLDS_AT, COMPUTER_PAUSE = {holds_at}, {pause}\n");
        self.source += "COMPUTER_HEADING = HEADING\n";
        self.line("COMPUTER_THROW", &[&format!("{game} computer throw")]);
        self.line("COMPUTER_TOTAL", &["computer total"]);
        self.line("COMPUTER_HOLD", &["computer hold"]);

        // The scores come after each turn, after each round, or both.
        let place = self.random.random_range(0..6);
        self.line("AFTER_TURN", if place == 0 { &[] } else { &["after turn"] });
        self.line(
            "AFTER_ROUND",
            if place > 1 { &[] } else { &["after round"] },
        );
        self.line("FINAL_SCORES", &["final scores"]);
        self.line("RESULT", &["result"]);
        self.line("TIE", &["tie"]);
    }

    /// Sets a constant to any line of these lists of `wordings.txt`.
    fn line(&mut self, constant: &str, lists: &[&str]) {
        let options = Vec::from_iter(lists.iter().flat_map(|list| {
            let (_, rest) = WORDINGS
                .split_once(&format!("\n[{list}]\n"))
                .expect("there is such a list");
            rest.lines().take_while(|line| !line.is_empty())
        }));
        let line = options
            .choose(&mut self.random)
            .filter(|&&line| line != "-");
        let text = line.map_or_else(String::new, |line| line.replace('|', "\n"));
        self.source += &format!("{constant} = {text:?}\n");
    }

    fn sometimes(&mut self, constant: &str, chance: f64) -> bool {
        let is_set = self.random.random_bool(chance);
        self.flag(constant, is_set);
        is_set
    }

    fn flag(&mut self, constant: &str, is_set: bool) {
        self.source += &format!("{constant} = {}\n", if is_set { "True" } else { "False" });
    }
}
