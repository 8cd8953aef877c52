//! Chooses the column that says whose each entry is.

use std::collections::HashSet;

use super::columns::{Column, mentions_name};
use crate::text::quote;

/// Headings with these words name something other than a pupil.
const OTHER_NAMES: &[&str] = &[
    "user", "file", "strateg", "formula", "class", "teacher", "school",
];
/// A heading of only these words asks for the pupil's own name, as `Team name` does not.
const OWN_NAME_WORDS: &str = "and are child enter first full is last name please pupil s student surname type what who write you your";

type Chosen<'a, 'b> = Result<Vec<&'b Column<'a>>, String>;

/// The column of names, or those of first and last names.
///
/// A Microsoft form adds the name of the account that was signed in. Pupils share devices, so their
/// own answer comes before it.
pub(super) fn choose_names<'a, 'b>(
    columns: &'b [Column<'a>],
    strategies: &Column,
) -> Chosen<'a, 'b> {
    let account = columns.windows(2).find_map(|pair| {
        let is_in_place = pair[0].says(&["mail"]) && pair[1].index == 4;
        (is_in_place && pair[1].is_headed(&["name"]) && !pair[1].is_mostly_blank())
            .then_some(&pair[1])
    });
    let is_asked = |it: &&Column| {
        it.index != strategies.index && account.is_none_or(|account| account.index != it.index)
    };
    let asked = Vec::from_iter(columns.iter().filter(is_asked));
    let answers = choose_answers(&asked);
    let Some(account) = account else {
        return answers;
    };
    let is_own = |it: &Column| it.asks_own_name() && !it.is_mostly_blank();
    if (answers.as_ref()).is_ok_and(|chosen| chosen.len() == 2 || is_own(chosen[0])) {
        return answers;
    }
    let is_of_names = |it: &Column| it.may_be_names() || it.holds_names() || it.resembles(account);
    match asked
        .iter()
        .find(|it| is_of_names(it) && it.contradicts(account))
    {
        Some(rival) => Err(unclear(account, rival)),
        None => Ok(vec![account]),
    }
}

/// The same, among the questions that the teacher asked.
fn choose_answers<'a, 'b>(asked: &[&'b Column<'a>]) -> Chosen<'a, 'b> {
    let mut headed = Vec::from_iter(asked.iter().copied().filter(|it| mentions_name(it.heading)));
    // Forms add columns of their own, which may be blank or all alike.
    let rank = |it: &Column| {
        (
            it.is_mostly_blank(),
            it.says(OTHER_NAMES),
            it.is_all_alike(),
            !it.asks_own_name(),
        )
    };
    headed.sort_by_key(|it| (rank(it), it.blanks()));
    let with = |words| headed.iter().copied().find(|it| it.says(words));
    let plain = headed
        .iter()
        .find(|it| it.is_headed(&["name"]) && !it.is_mostly_blank());
    let first = with(&["first", "given", "forename"]).or(plain.copied());
    let chosen = match first.zip(with(&["last", "surname", "family"])) {
        Some((first, last)) if first.index != last.index => vec![first, last],
        _ => headed.first().copied().into_iter().collect(),
    };
    if let [best] = chosen[..]
        && let Some(rival) = headed
            .iter()
            .find(|it| rank(it) == rank(best) && it.contradicts(best))
    {
        return Err(unclear(best, rival));
    }
    // A Google form adds `Username`, for the account that was signed in.
    if chosen
        .iter()
        .any(|it| !it.is_all_alike() && !it.says(&["user"]))
    {
        return Ok(chosen);
    }
    let is_other = |it: &&Column| !it.is_all_alike() && (it.holds_names() || asked.len() == 1);
    match (
        Vec::from_iter(asked.iter().copied().filter(is_other)),
        chosen.first(),
    ) {
        (only, _) if only.len() == 1 => Ok(only),
        (_, Some(column)) if column.named().next().is_some() => Ok(chosen),
        (_, Some(column)) => Err(format!(
            "the column {} holds no names: head the column of names Name, and rename the rest",
            quote(column.heading)
        )),
        (_, None) => Err("no column is headed Name: give that heading to the names".into()),
    }
}

fn unclear(first: &Column, second: &Column) -> String {
    format!(
        "the columns {} and {} give different names for one entry: delete the column that \
         doesn't hold the pupils' own names, and head the other Name",
        quote(first.heading),
        quote(second.heading)
    )
}

/// The words of a name or a heading, in lower case. Forms write `anonymous` for an account that they don't know.
fn words(text: &str) -> HashSet<String> {
    let words = text
        .split(|c: char| !c.is_alphabetic())
        .map(str::to_lowercase);
    words
        .filter(|word| !word.is_empty() && word != "anonymous")
        .collect()
}

impl Column<'_> {
    fn named(&self) -> impl Iterator<Item = String> {
        let cells = self.cells.iter().map(|cell| cell.to_lowercase());
        cells.filter(|cell| !cell.is_empty() && cell != "anonymous")
    }

    fn blanks(&self) -> usize {
        self.cells.len() - self.named().count()
    }

    fn is_mostly_blank(&self) -> bool {
        2 * self.blanks() > self.cells.len()
    }

    /// Whether it can't tell several rows apart.
    fn is_all_alike(&self) -> bool {
        self.cells.len() > 1 && self.named().collect::<HashSet<_>>().len() < 2
    }

    fn may_be_names(&self) -> bool {
        (mentions_name(self.heading) || self.says(&["initial"])) && !self.says(OTHER_NAMES)
    }

    /// `First name` and `Surname` each ask for only a part of it.
    fn asks_own_name(&self) -> bool {
        let is_own = |word: &String| OWN_NAME_WORDS.split(' ').any(|own| own == word);
        words(self.heading).iter().all(is_own)
            && self.says(&["first"]) == self.says(&["last", "surname"])
    }

    /// Whether it asks for a person, and most cells are a few words, as an id or an address is not.
    fn holds_names(&self) -> bool {
        let is_name = |cell: &&&str| {
            (1..=4).contains(&cell.split_whitespace().count())
                && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
        };
        self.says(&["who", "pupil", "student", "child", "player", "team"])
            && 2 * self.cells.iter().filter(is_name).count() > self.cells.len()
    }

    /// The words of both columns, for each row that has a name in both.
    fn beside(&self, other: &Self) -> impl Iterator<Item = [HashSet<String>; 2]> {
        let rows = self.cells.iter().zip(&other.cells);
        rows.filter(|(cell, _)| !cell.contains('@'))
            .map(|(one, other)| [words(one), words(other)])
            .filter(|both| both.iter().all(|words| !words.is_empty()))
    }

    /// Whether some row has one person in both, or many rows share a word, as `Ann 7B` and `Ann Lee` do.
    fn resembles(&self, other: &Self) -> bool {
        let sharing = self.beside(other).filter(|[a, b]| !a.is_disjoint(b));
        3 * sharing.count() >= self.cells.len() || self.beside(other).any(may_be_one_person)
    }

    fn contradicts(&self, other: &Self) -> bool {
        !self.beside(other).all(may_be_one_person)
    }
}

/// `Ann` and `Lee, Ann` may.
fn may_be_one_person([one, other]: [HashSet<String>; 2]) -> bool {
    one.is_subset(&other) || other.is_subset(&one)
}
