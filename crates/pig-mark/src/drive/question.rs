//! What a program seems to be asking.

use std::sync::LazyLock;

use regex::Regex;

use super::offers::{self, Pair};
use crate::transcript::{Line, tells_of_win};

/// A menu above a prompt is at most this long.
const MENU_LINES: usize = 6;
/// Rules that explain the answers are within this many lines of the start.
const WELCOME_LINES: usize = 40;

/// What a question before the game may be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Name,
    Seed,
    Sides,
    Computers,
    Players,
    Goal,
    HowMany,
}

/// The first that matches counts.
static TOPICS: LazyLock<Vec<(Topic, Regex)>> = LazyLock::new(|| {
    let how_many = "(?:how many|number of|num of|# of|amount of|cu[aá]nt[oa]s|n[uú]mero de|combien|\
                    nombre de j|wie ?viele|anzahl|quant[io]|сколько|количество)";
    let players = "(?:player|people|human|user|jugador|joueur|spieler|giocator|jogador|игрок)";
    let goal = "goal|target|points|score|play(?:ing)? (?:up )?(?:to|until)|to win|punt[oi]|punkte|pontos|ziel|очк";
    let topics = [
        (Topic::Seed, r"\bseed\b".to_owned()),
        (Topic::Sides, format!(r"{how_many}.*\b(?:sides|faces)\b")),
        (
            Topic::Computers,
            format!(r"{how_many}.{{0,12}}\b(?:computer|bot|cpu|ai)"),
        ),
        (
            Topic::Players,
            format!(
                r"{how_many}.*{players}|players\W*[0-9]|[0-9] players|player count|^\W*players\W*$"
            ),
        ),
        (
            Topic::Name,
            r"\b(?:\w*names?|nom|prénom|nombre|nome|naam|namn|имя|who is)\b|名".to_owned(),
        ),
        (
            Topic::HowMany,
            format!(r"{how_many} (?:games|matches|wins)"),
        ),
        (Topic::Goal, goal.to_owned()),
        (Topic::HowMany, format!("{how_many}|(?:a|any) number")),
    ];
    topics
        .map(|(topic, pattern)| (topic, caseless(&pattern)))
        .into()
});

static ANOTHER_GAME: LazyLock<Regex> = LazyLock::new(|| {
    caseless(
        r"play (?:\w+ )?ag[aei]+n|(?:another|new) (?:game|match)|rematch|replay|restart|rejouer|otra partida|neues spiel",
    )
});

static ROLLING: LazyLock<Regex> =
    LazyLock::new(|| caseless(r"\b(?:roll|throw|toss|again|continue|hold|keep going)"));

/// An item of a menu, with the key that picks it.
static ITEM: LazyLock<Regex> = LazyLock::new(|| caseless(r"(?m)^\W*(\w)\ *[-:.)\]>=]+\ *(\S.*)$"));
/// Items that start no game between a person and somebody else.
static NO_GAME: LazyLock<Regex> = LazyLock::new(|| {
    caseless(
        r"(?:1|one|single).turn|solo|solitaire|simulat|rules|instruction|how to|help|about|quit|exit|(?:computer|cpu|ai) v\S* (?:computer|cpu|ai)",
    )
});

fn caseless(pattern: &str) -> Regex {
    Regex::new(&format!("(?i){pattern}")).expect("the pattern is valid")
}

#[derive(Debug)]
pub(super) struct Question {
    /// The same whenever this question is asked, whatever its names and numbers.
    pub(super) key: String,
    pub(super) text: String,
    /// The lines that came since the last answer, or the last few of them.
    menu: String,
    welcome: String,
    /// Whether a choice has been made in this run.
    is_in_play: bool,
    /// Whether a line that has never come before has just spoken of a winner.
    follows_result: bool,
}

impl Question {
    /// The question at the end of `lines`, of which those from `fresh` on came since the last answer.
    pub(super) fn new(lines: &[Line], fresh: usize) -> Self {
        let menu = &lines[fresh.max(lines.len().saturating_sub(MENU_LINES))..];
        // A bare prompt, such as `>` or `Your input:`, belongs to the line above it.
        let is_bare = |line: &Line| {
            let says_what = TOPICS.iter().any(|(_, topic)| topic.is_match(&line.text))
                || ROLLING.is_match(&line.text);
            line.shape.split(' ').count() <= 2
                && line.values.is_empty()
                && !line.text.contains(['?', '/'])
                && !says_what
        };
        let above = usize::from(menu.len() > 1 && menu.last().is_some_and(is_bare));
        let own = &menu[menu.len().saturating_sub(1 + above)..];
        let is_result = |line: &Line| {
            lines[..fresh].iter().all(|old| old.shape != line.shape)
                && tells_of_win(&Vec::from_iter(line.shape.split(' ')))
        };
        Self {
            follows_result: menu.iter().any(is_result),
            key: joined(own, |line| &line.shape),
            text: joined(own, |line| &line.text),
            menu: joined(menu, |line| &line.text),
            welcome: joined(&lines[..lines.len().min(WELCOME_LINES)], |line| &line.text),
            is_in_play: lines.iter().any(|line| line.decision.is_some()),
        }
    }

    pub(super) fn topic(&self) -> Option<Topic> {
        let (topic, _) = TOPICS
            .iter()
            .find(|(_, pattern)| pattern.is_match(&self.text))?;
        let offered = self.offered();
        let fits = match topic {
            // A question in play often gives the score.
            Topic::Goal => {
                offered.is_empty()
                    && !ROLLING.is_match(&self.text)
                    && !self.is_pause()
                    && !self.shows_score()
            }
            Topic::Name => offered
                .iter()
                .all(|pair| !pair.roll.eq_ignore_ascii_case("y")),
            _ => true,
        };
        fits.then_some(*topic)
    }

    /// The key for a game, in a start menu whose first item is something else.
    pub(super) fn later_item(&self) -> Option<&str> {
        let mut items = ITEM.captures_iter(&self.menu).map(|item| item.extract().1);
        let [_, first] = items.next().filter(|_| !self.is_in_play)?;
        let [key, _] = items.find(|[_, item]| !NO_GAME.is_match(item))?;
        (NO_GAME.is_match(first) && !ROLLING.is_match(&self.menu)).then_some(key)
    }

    /// Whether it only waits for Enter.
    pub(super) fn is_pause(&self) -> bool {
        offers::mentions_enter(&self.text) && self.offered().is_empty()
    }

    /// The key that it waits for, if it is a pause that wants one.
    pub(super) fn sole_key(&self) -> Option<&str> {
        // An earlier sentence may be about anything.
        let last = self
            .text
            .trim_end_matches(['.', '!', ' '])
            .rsplit(['.', '!'])
            .next()?;
        // Under a menu, a bare "Enter:" goes with its last item.
        let is_under_menu =
            self.text.contains('\n') && !offers::marked(&self.menu, false).is_empty();
        offers::sole_key(last).filter(|_| !self.text.contains('?') && !is_under_menu)
    }

    /// Whether the program has said that `typed` is an answer. Capitals must have been written so.
    pub(super) fn invites(&self, typed: &str) -> bool {
        let mut written = self.menu.split(|c: char| !c.is_alphanumeric());
        match typed {
            "" => offers::mentions_enter(&self.menu),
            _ => written.any(|word| word == typed || word.to_lowercase() == typed),
        }
    }

    /// Whether it can only be a choice, rather than a request for a name or a number.
    pub(super) fn is_choice(&self) -> bool {
        self.is_in_play
            || ROLLING.is_match(&self.text)
            || !self.offered().is_empty()
            || !offers::marked(&self.menu, false).is_empty()
    }

    pub(super) fn offers_another_game(&self) -> bool {
        // Before a result, a round is as often one turn each.
        ANOTHER_GAME.is_match(&self.text)
            || self.follows_result && self.text.to_lowercase().contains("another round")
    }

    /// Whether the game seems to be over, whatever the question's own words.
    pub(super) fn follows_result(&self) -> bool {
        // A computer can win before any choice is made, but rules speak of winning too.
        let is_rematch = self.offers_another_game() && !self.text.to_lowercase().contains("new");
        self.follows_result && (self.is_in_play || is_rematch)
    }

    /// The pairs of answers that it may take, the likeliest first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Pair> {
        let mut offered = self.offered();
        let unlikely = offered.split_off(offered.len().min(3));
        let by_enter = offers::spoken(&self.welcome)
            .into_iter()
            .filter(|pair| pair.roll.is_empty());
        let from_welcome = by_enter
            .take(1)
            .chain(offers::marked(&self.welcome, false).into_iter().take(1));
        let from_menu = offers::marked(&self.menu, false);
        (offered.into_iter().chain(from_menu.into_iter().take(3)))
            .chain(from_welcome)
            .chain(unlikely)
            .chain(offers::lone_hold(&self.text))
            .chain(offers::usual())
    }

    fn offered(&self) -> Vec<Pair> {
        [offers::marked(&self.text, true), offers::spoken(&self.text)].concat()
    }

    fn shows_score(&self) -> bool {
        self.is_in_play
            && self.text.contains(|c: char| c.is_ascii_digit())
            && !self.text.contains('?')
    }
}

fn joined(lines: &[Line], part: fn(&Line) -> &str) -> String {
    lines.iter().map(part).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(text: &str) -> Question {
        let lines: Vec<Line> = text.lines().map(|line| Line::new(line, false)).collect();
        Question::new(&lines, 0)
    }

    #[test]
    fn a_start_menu_is_searched_for_the_game() {
        for (menu, key) in [
            ("a: One-turn Pig\nb: Solitaire\nc: Duel\nChoice:", Some("c")),
            ("1) Rules\n2) Play\n3) Quit\n>", Some("2")),
            ("1) Play\n2) Rules\n>", None),
            ("1) Help\n2) Hold\n3) Roll\n>", None),
        ] {
            assert_eq!(question(menu).later_item(), key, "{menu}");
        }
    }

    #[test]
    fn a_result_is_told_from_rules_that_speak_of_winning() {
        for (text, is_over) in [
            ("The computer wins!\nPlay agian?", true),
            ("The first to 50 wins.\nStart a new game?", false),
            ("You need 6 to win.\nPlay again?", false),
        ] {
            assert_eq!(question(text).follows_result(), is_over, "{text}");
        }
    }

    #[test]
    fn capitals_are_invited_only_where_they_are_written() {
        let answers = question("r to roll, H to hold");
        let invited = ["r", "R", "h", "H", ""].map(|typed| answers.invites(typed));
        assert_eq!(invited, [true, false, true, true, false]);
    }

    #[test]
    fn another_round_is_another_game_only_after_a_result() {
        let offers = ["Ann won!", "Ann has 12"]
            .map(|line| question(&format!("{line}\nAnother round (y/n)?")).offers_another_game());
        assert_eq!(offers, [true, false]);
    }

    #[test]
    fn the_length_of_a_match_is_no_goal() {
        let topics =
            ["How many games to win?", "How many points to win?"].map(|it| question(it).topic());
        assert_eq!(topics, [Some(Topic::HowMany), Some(Topic::Goal)]);
    }

    #[test]
    fn the_last_item_of_a_menu_is_no_key_to_press() {
        assert_eq!(question("(r)oll\n(h)old\n(q)uit\nEnter:").sole_key(), None);
        assert_eq!(question("Press (c) to go on\n>").sole_key(), Some("c"));
    }
}
