//! A stand-in for a student's program: `student WORDING [SLIP]`.
//!
//! It shares no rules with the project, so that it tests them too. Its seed is the marker's clock, as
//! `seeded.rs` explains.

mod wordings;

use std::io::{self, Write};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use wordings::{Opening, Wording};

struct Student {
    wording: Wording,
    slip: String,
    random: Xoshiro256PlusPlus,
    names: [String; 2],
    goal: u32,
    banks: [u32; 2],
    seat: usize,
    turn: u32,
    lost: u32,
    /// The last throw: a die, or two pigs.
    faces: [usize; 2],
    /// The random number of the second pig.
    points: u32,
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let wording = wordings::named(&arguments.next().expect("name a wording"));
    let slip = arguments.next().unwrap_or_default();
    let clock =
        std::env::var_os("PIG_MARK_CLOCK").and_then(|path| std::fs::read_to_string(path).ok());
    let clock: u64 = clock.and_then(|text| text.trim().parse().ok()).unwrap_or(0);
    let seed = match slip.as_str() {
        "fixed-seed" => 0,
        // As if from a slow clock, which gives several runs the same seed.
        "slow-seed" => clock % 16,
        _ => clock,
    };
    let mut student = Student {
        wording,
        slip,
        random: Xoshiro256PlusPlus::seed_from_u64(seed),
        names: wording.names.map(str::to_owned),
        goal: if wording.is_race { 100 } else { 50 },
        banks: [0; 2],
        seat: 0,
        turn: 0,
        lost: 0,
        faces: [0; 2],
        points: 0,
    };
    student.open();
    match wording.is_one_turn {
        true => student.play_turn(),
        false => student.play_game(),
    }
    if !wording.again.is_empty() {
        student.ask(wording.again);
    }
}

impl Student {
    fn open(&mut self) {
        let mut named = 0;
        for opening in self.wording.opening {
            match *opening {
                Opening::Says(text) => self.say(text),
                Opening::Waits(text) => _ = self.ask(text),
                Opening::AsksName(text) => (self.names[named], named) = (self.ask(text), named + 1),
                Opening::AsksCount(text) => assert_eq!(self.ask(text), "2"),
                Opening::AsksGoal(text) => self.goal = self.ask(text).parse().expect("a number"),
            }
        }
    }

    fn play_game(&mut self) {
        if self.wording.start_varies {
            self.seat = self.random.random_range(0..2);
        }
        loop {
            self.say(self.wording.heading);
            self.play_turn();
            if self.slip == "last-turn-for-all" {
                if self.is_enough(self.banks[1 - self.seat]) {
                    break;
                }
                self.seat = 1 - self.seat;
                continue;
            }
            let may_end = self.wording.is_race || self.seat == 1 || self.slip == "no-last-turn";
            if may_end && self.banks.iter().any(|&bank| self.is_enough(bank)) {
                break;
            }
            self.seat = 1 - self.seat;
        }
        let winner = usize::from(self.banks[1] > self.banks[0]);
        self.seat = match self.slip.as_str() {
            "names-loser" => 1 - winner,
            "first-always-wins" => 0,
            _ => winner,
        };
        self.say(if self.banks[0] == self.banks[1] {
            "A tie\n"
        } else {
            self.wording.result
        });
    }

    fn is_enough(&self, score: u32) -> bool {
        match self.slip.as_str() {
            "never-stops" => false,
            "stops-early" => score >= self.goal / 2,
            "needs-more" => score > self.goal,
            _ => score >= self.goal,
        }
    }

    fn play_turn(&mut self) {
        let mut is_first = true;
        while std::mem::take(&mut is_first) && !self.wording.asks_first || self.wants_to_roll() {
            let is_opening = self.turn == 0;
            if !(self.throw() || is_opening && self.slip == "first-bust-scores") {
                return self.bust();
            }
            self.turn += self.points;
            self.say(self.wording.throw);
            if self.wording.is_race && self.is_enough(self.banks[self.seat] + self.turn) {
                break;
            }
        }
        self.banks[if self.slip == "pays-first" {
            0
        } else {
            self.seat
        }] += self.turn;
        self.say(self.wording.hold);
        if self.slip != "no-reset" {
            self.turn = 0;
        }
    }

    fn bust(&mut self) {
        self.lost = self.turn;
        match self.slip.as_str() {
            "bust-banks" => self.banks[self.seat] += self.turn,
            "bust-wipes" => self.banks[self.seat] = 0,
            _ => {}
        }
        if self.slip != "bust-keeps-total" {
            self.turn = 0;
        }
        self.say(self.wording.bust);
    }

    fn wants_to_roll(&mut self) -> bool {
        match self.wording.has_computer && self.seat == 1 {
            true => self.turn < 18,
            false => self.ask(self.wording.question) == self.wording.roll,
        }
    }

    /// Whether the turn goes on.
    fn throw(&mut self) -> bool {
        if self.wording.pigs.is_some() {
            return self.throw_pigs();
        }
        self.points = self.random.random_range(match self.slip.as_str() {
            "no-six" => 1..6,
            "zero-to-five" => 0..6,
            "four-sides" => 1..5,
            "twelve-sides" => 1..13,
            _ => 1..7,
        });
        self.faces[0] = self.points as usize;
        let bust = if self.slip == "six-busts" { 6 } else { 1 };
        self.points != bust || self.slip == "bust-scores"
    }

    fn throw_pigs(&mut self) -> bool {
        let cutoffs = match self.slip.as_str() {
            "wrong-cutoffs" => [33, 66, 86, 96, 99],
            "no-jowler" => [34, 67, 77, 97, 100],
            _ => [33, 66, 76, 96, 99],
        };
        self.faces = [(); 2].map(|()| {
            let draw = self.random.random_range(0..100);
            cutoffs.iter().filter(|&&cutoff| cutoff <= draw).count()
        });
        let [first, second] = self.faces;
        let carried = if self.slip == "throw-not-reset" {
            self.points
        } else {
            0
        };
        let worth = [
            0,
            0,
            5,
            5,
            if self.slip == "odd-snouter" { 12 } else { 10 },
            15,
        ];
        self.points = match (first == second, carried + worth[first] + worth[second]) {
            (true, _) if first < 2 => u32::from(self.slip != "siders-score-0"),
            (true, sum) if self.slip != "no-doubling" => 2 * sum,
            (_, sum) => sum,
        };
        first == second || first.max(second) > 1 || self.slip == "bust-scores"
    }

    fn ask(&self, question: &str) -> String {
        self.say(question);
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer).unwrap_or(0) == 0 {
            std::process::exit(0);
        }
        answer.trim().to_owned()
    }

    fn say(&self, text: &str) {
        let ([a, b], bank) = (self.banks, self.banks[self.seat]);
        let pig = |index: usize| self.wording.pigs.map_or("", |pigs| pigs[self.faces[index]]);
        let left = (i64::from(self.goal) - i64::from(bank + self.turn)).to_string();
        let words = [
            ("{name}", self.names[self.seat].as_str()),
            ("{first}", &self.names[0]),
            ("{second}", &self.names[1]),
            ("{left}", &left),
            ("{pig1}", pig(0)),
            ("{pig2}", pig(1)),
        ];
        let numbers = [
            ("{number}", self.seat as u32 + 1),
            ("{die}", self.faces[0] as u32),
            ("{points}", self.points),
            ("{turn}", self.turn),
            ("{lost}", self.lost),
            ("{bank}", bank),
            ("{sum}", bank + self.turn),
            ("{a}", a),
            ("{b}", b),
            ("{lead}", a.abs_diff(b)),
            ("{needed}", self.goal.saturating_sub(bank)),
        ];
        let text = words
            .iter()
            .fold(text.to_owned(), |text, (key, word)| text.replace(key, word));
        let text = numbers.iter().fold(text, |text, (key, number)| {
            text.replace(key, &number.to_string())
        });
        let mut out = io::stdout();
        out.write_all(text.as_bytes())
            .and_then(|()| out.flush())
            .expect("the terminal is open");
    }
}
