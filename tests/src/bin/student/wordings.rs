//! The ways in which the stand-in student words a game. All are made up.
//!
//! A text may have these in braces: `name` and `number` for the mover, `first` and `second` for
//! the players' names, `die`, `pig1`, `pig2`, `points`, `turn`, `lost`, `bank`, `sum` for the bank
//! with the turn, `a` and `b` for the two banks, `lead`, `needed`, and `left`, which may be negative.

/// A question before the game.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    Says(&'static str),
    AsksName(&'static str),
    /// The answer must be a number.
    AsksCount(&'static str),
    AsksGoal(&'static str),
    Waits(&'static str),
}

#[derive(Clone, Copy)]
pub(crate) struct Wording {
    pub(crate) opening: &'static [Opening],
    pub(crate) names: [&'static str; 2],
    /// How each pig is spelled, if it is a game of pigs.
    pub(crate) pigs: Option<[&'static str; 6]>,
    pub(crate) is_one_turn: bool,
    /// The goal is 100, and reaching it wins without a hold. Otherwise the round to 50 is finished.
    pub(crate) is_race: bool,
    pub(crate) asks_first: bool,
    pub(crate) has_computer: bool,
    pub(crate) start_varies: bool,
    pub(crate) heading: &'static str,
    pub(crate) question: &'static str,
    /// Any other answer holds.
    pub(crate) roll: &'static str,
    pub(crate) throw: &'static str,
    pub(crate) bust: &'static str,
    pub(crate) hold: &'static str,
    pub(crate) result: &'static str,
    pub(crate) again: &'static str,
}

const PLAIN: Wording = Wording {
    opening: &[],
    names: ["Player 1", "Player 2"],
    pigs: None,
    is_one_turn: false,
    is_race: false,
    asks_first: false,
    has_computer: false,
    start_varies: false,
    heading: "",
    question: "Roll again? (y/n) ",
    roll: "y",
    throw: "{name} rolls a {die}.\n",
    bust: "{name} rolls a {die}.\nTurn over, turn score is 0, overall score is {bank}.\n",
    hold: "Turn score is {turn}, overall score is {bank}.\n",
    result: "{name} wins!\n",
    again: "",
};

const PIGS: Wording = Wording {
    pigs: Some([
        "Sider with no dot",
        "Sider with dot",
        "Trotter",
        "Razorback",
        "Snouter",
        "Leaning jowler",
    ]),
    is_one_turn: true,
    throw: "{pig1} && {pig2}\nthat is {points}, making {turn}\n",
    bust: "{pig1} && {pig2}\nPig out!\nthat is 0, making {turn}\n",
    hold: "You end with {turn}\n",
    ..PLAIN
};

pub(crate) fn named(name: &str) -> Wording {
    use Opening::*;
    match name {
        "plain" => PLAIN,
        "letters" => Wording {
            names: ["Player A", "Player B"],
            throw: "{name} got {die}, leaving {left}\n",
            bust: "{name} got {die}\nRound score: 0\nPlayer A: {a}, Player B: {b}\n",
            hold: "Round score: {turn}\nPlayer A: {a}, Player B: {b}\n",
            ..PLAIN
        },
        "labels" => Wording {
            opening: &[Says(
                "== PIG ==\nBank the sum of your rolls. A 1 loses it. Get 50!\n",
            )],
            asks_first: true,
            heading: "Player 1: {a}\nPlayer 2: {b}\n-- Player {number} --\n",
            question: "1) Throw\n2) Stop\n> ",
            roll: "1",
            throw: "Die: {die}  Turn: {turn}  Bank: {bank}\n",
            bust: "Die: {die}  Turn: {turn}  Bank: {bank}\n",
            hold: "",
            result: "Player 1: {a}\nPlayer 2: {b}\nWinner: Player {number}\n",
            ..PLAIN
        },
        "race" => Wording {
            opening: &[
                AsksName("Name of the first player: "),
                AsksName("And the second name? "),
            ],
            is_race: true,
            question: "Roll or hold?\n",
            roll: "r",
            throw: "{name} gets {die}\n{name}'s score: {sum}\n",
            bust: "{name} gets {die}\nA 1, bad luck\n{name}'s score: {sum}\n",
            hold: "{needed} to go\n",
            result: "{name} has won\n",
            ..PLAIN
        },
        "bot" => Wording {
            names: ["You", "Bot"],
            has_computer: true,
            is_race: true,
            heading: "{a}-{b}, a gap of {lead}\n",
            question: "[r]oll or [b]ank: ",
            roll: "r",
            throw: "{name}: {die}\n",
            bust: "Oink, a pig! {lost} gone.\n",
            hold: "",
            result: "{name} won, {a}-{b}\n",
            ..PLAIN
        },
        "spanish" => Wording {
            opening: &[
                AsksCount("¿Cuántos jugadores? "),
                AsksName("Nombre: "),
                AsksName("Nombre: "),
            ],
            heading: "Turno de {name}, con {bank} puntos\n",
            question: "¿Otra tirada? (s/n) ",
            roll: "s",
            throw: "Sale un {die}. Llevas {turn}.\n",
            bust: "¡Un uno! Pierdes {lost}.\n",
            hold: "Te plantas.\n",
            result: "Gana {name} con {bank}.\n",
            ..PLAIN
        },
        "russian" => Wording {
            opening: &[AsksGoal("До скольких очков играем? ")],
            names: ["Игрок 1", "Игрок 2"],
            asks_first: true,
            question: "{name}, бросаем? (да/нет) ",
            roll: "да",
            throw: "Выпало {die}, за ход {turn}\n",
            bust: "Выпало {die}, ход сгорел\nСчёт {a}:{b}\n",
            hold: "Счёт {a}:{b}\n",
            result: "Победил {name}\n",
            ..PLAIN
        },
        "no-die" => Wording {
            heading: "{name} is up, with {bank}\n",
            question: "Press Enter to roll, or s to stop ",
            asks_first: true,
            roll: "",
            throw: "Running total {turn}\n",
            bust: "Pigged out\n",
            hold: "Saved\n",
            ..PLAIN
        },
        "inverted" => Wording {
            opening: &[
                Waits("Press Enter to begin"),
                AsksName("Name: "),
                AsksName("Name: "),
            ],
            start_varies: true,
            is_race: true,
            heading: "\x1b[1m{first} {a} | {second} {b}\x1b[0m\n",
            question: "{name}, hold at {turn}? (y/n) ",
            roll: "n",
            throw: "{name} threw {die}\n",
            bust: "{name} threw {die}\n",
            hold: "",
            result: "The winner is {name}\n",
            again: "Play again? (y/n) ",
            ..PLAIN
        },
        "pigs" => PIGS,
        "pigs-apart" => Wording {
            opening: &[Says(
                "Trotter: 5\nRazorback: 5\nSnouter: 10\nLeaning Jowler: 15\n",
            )],
            pigs: Some(["no dot", "dot", "trotter", "razorback", "snouter", "jowler"]),
            question: "Shall I throw again?\n",
            roll: "yes",
            throw: "pig1: {pig1}\npig2: {pig2}\ntotal {turn}\n",
            bust: "pig1: {pig1}\npig2: {pig2}\ntotal {turn}\n",
            hold: "",
            ..PIGS
        },
        "pigs-game" => Wording {
            pigs: Some([
                "No Dot",
                "Dot",
                "Trotter",
                "Razorback",
                "Snouter",
                "Leaning Jowler",
            ]),
            names: ["Human", "Robot"],
            is_one_turn: false,
            is_race: true,
            has_computer: true,
            heading: "Human: {a} | Robot: {b}\n",
            throw: "{name} lands a {pig1} and a {pig2} for {points}. Hand: {turn}\n",
            bust: "{name} lands a {pig1} and a {pig2}. PIG OUT\n",
            hold: "{name} passes\n",
            ..PIGS
        },
        _ => panic!("no wording is called {name}"),
    }
}
