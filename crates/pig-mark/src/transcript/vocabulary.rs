//! What common words plainly mean. A word only ever narrows how a line may be read, and one that
//! isn't here narrows nothing, so a program in any language can still be followed by its numbers.

use std::sync::LazyLock;

use pig_core::Decision;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Yes,
    No,
    Roll,
    Hold,
    /// As in "roll again" and "keep going".
    Again,
    Threw,
    Die,
    Turn,
    /// What a program counts, as in "3 turns".
    Tally,
    /// The points of a turn, in one word.
    Pot,
    This,
    Overall,
    Score,
    /// More than one number added up, though that may be just the two pigs of a throw.
    Sum,
    /// What has built up over several throws.
    Running,
    Final,
    Past,
    Future,
    Player,
    You,
    Computer,
    Rival,
    Win,
    Lose,
    Draw,
    Nobody,
    Denial,
    /// It starts another part of the sentence.
    Joint,
    /// It says nothing of what a number is, or of what an answer does.
    Filler,
}

/// Each sense's words, in lower case. A `*` stands for any letters.
const TABLE: &[(Sense, &str)] = &[
    (Sense::Yes, "y yes j ja o oui si sí"),
    (Sense::No, "n no nein non"),
    (
        Sense::Roll,
        "r roll reroll throw toss tirar tirada lanzar lancer relancer wurf würfeln",
    ),
    (
        Sense::Hold,
        "h hold stop b bank p pass k keep stay stand plantar* arrêter aufhören",
    ),
    (
        Sense::Again,
        "again continue going rolling another otra vez encore nochmal",
    ),
    (Sense::Threw, "rolled rolls threw throws lands landed"),
    (Sense::Die, "die dice"),
    (Sense::Turn, "turn round turno ronda tour runde"),
    (Sense::Tally, "turns rounds tries attempts"),
    (Sense::Pot, "pot hand stake risk"),
    (Sense::This, "this that este esta ce cette diese*"),
    (Sense::Overall, "overall grand gesamt*"),
    (
        Sense::Score,
        "score scores scored total subtotal sum point points pts has have tiene tienes punt* punkte",
    ),
    (Sense::Sum, "total subtotal sum makes"),
    (
        Sense::Running,
        "far running accumulated cumulative banked final",
    ),
    (Sense::Final, "final"),
    // "You'll" and "you'd" are cut into two words.
    (Sense::Future, "will would ll d"),
    (
        Sense::Past,
        "was were had old previous previously prior last before earlier from",
    ),
    (
        Sense::Player,
        "player jugador joueur spieler giocatore jogador игрок",
    ),
    (Sense::You, "you your human"),
    (Sense::Computer, "computer cpu ai bot robot"),
    (
        Sense::Rival,
        "opponent* other rival enemy vs versus against beat* next",
    ),
    (
        Sense::Win,
        "win wins won winner victor* champion gagn* vainqueur gana* ganó ganh* gewinn* gewonnen \
         sieg* vinc* vint* venc* wint winnaar vann vinner wygr* побед* выигр* *胜* *勝* *赢*",
    ),
    (
        Sense::Lose,
        "lose loses loose looses lost loser losing forfeit* perd* pierd* verli* verlo* perso persi проигр* потер*",
    ),
    (
        Sense::Draw,
        "draw drawn tie tied empate égalité unentschieden pareggio ничья",
    ),
    (Sense::Nobody, "nobody neither nadie personne niemand"),
    // "Didn't" and "won't" are cut into two words, so `t` stands for them.
    (
        Sense::Denial,
        "t no not never nobody almost nearly if could can would need* short away pas nicht non не",
    ),
    (Sense::Joint, "and but with which making que et und"),
    (
        Sense::Filler,
        "a an the is are s of for in on at now current currently new my so worth \
         do would like want wish to or please enter type press el la le l de del du der il",
    ),
];

/// The same, split into words, at the place of each sense's number.
static WORDS: LazyLock<[Vec<&str>; TABLE.len()]> = LazyLock::new(|| {
    let mut words = [const { Vec::new() }; TABLE.len()];
    for &(sense, list) in TABLE {
        words[sense as usize].extend(list.split(' '));
    }
    words
});

impl Sense {
    /// Whether `word`, in lower case, can have this sense.
    pub(crate) fn is(self, word: &str) -> bool {
        WORDS[self as usize]
            .iter()
            .any(|known| match known.strip_suffix('*') {
                None => word == *known,
                Some(stem) => stem
                    .strip_prefix('*')
                    .map_or(word.starts_with(stem), |part| word.contains(part)),
            })
    }

    pub(crate) fn is_among(self, words: &[impl AsRef<str>]) -> bool {
        words.iter().any(|word| self.is(word.as_ref()))
    }
}

pub(crate) fn is_any(senses: &[Sense], word: &str) -> bool {
    senses.iter().any(|sense| sense.is(word))
}

/// Whether `words` tell of a win. "To win" is only a hope, and "won't" is another word.
pub(crate) fn tells_of_win(words: &[impl AsRef<str>]) -> bool {
    let is_other = |pair: &[_; 2]| {
        let [first, second] = pair.each_ref().map(AsRef::<str>::as_ref);
        first == "to" && Sense::Win.is(second) || [first, second] == ["won", "t"]
    };
    Sense::Win.is_among(words) && !words.array_windows().any(is_other)
}

/// What the `words` of a question say that the answer `typed` does, if they plainly say.
/// `other` is the question's other answer.
pub(super) fn promise(words: &[String], typed: &str, other: &str) -> Option<Decision> {
    use Sense::*;
    let verb = |word: &String| match word.as_str() {
        // These are as often part of "keep going", or an answer.
        "keep" => None,
        word if word.len() == 1 => None,
        word if is_any(&[Roll, Again], word) => Some(Decision::Roll),
        word => Hold.is(word).then_some(Decision::Hold),
    };
    let mut verbs: Vec<Decision> = words.iter().filter_map(verb).collect();
    verbs.dedup();
    let [typed, other] = [typed, other].map(str::to_lowercase);
    let place = |answer: &str| words.iter().position(|word| word == answer);
    // Beside a no, an `s` is "sí".
    let is_yes = |answer: &str| Yes.is(answer) || answer == "s";
    if is_yes(&typed) && No.is(&other) || No.is(&typed) && is_yes(&other) {
        let known = [Yes, No, Roll, Hold, Again, Die, You, Player, Filler];
        let is_plain = words
            .iter()
            .all(|word| is_any(&known, word) || word.len() == 1);
        let is_offered = place(&typed).is_some() && place(&other).is_some();
        return match verbs[..] {
            [verb] if is_plain && is_offered => Some(Decision::hold_if(
                (verb == Decision::Hold) == is_yes(&typed),
            )),
            _ => None,
        };
    }
    let initial = |answer: &str| match answer {
        "r" | "roll" => Some(Decision::Roll),
        "h" | "hold" => Some(Decision::Hold),
        _ => None,
    };
    match (initial(&typed), initial(&other), &verbs[..]) {
        (Some(decision), Some(_), _) => place(&typed).or(verbs.get(1).map(|_| 0)).map(|_| decision),
        // "1 to roll or 2 to hold" and "roll (1), hold (2)" both keep the answers in their order.
        (.., &[first, second]) => Some(if place(&typed)? < place(&other)? {
            first
        } else {
            second
        }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use pig_core::Decision::{Hold, Roll};

    use super::super::words;

    #[test]
    fn not_every_word_for_winning_tells_of_a_win() {
        let lines = ["Ann has won", "You need 5 to win", "You won't score"];
        let tells = lines.map(|line| super::tells_of_win(&words(line)));
        assert_eq!(tells, [true, false, false]);
    }

    #[test]
    fn a_question_promises_only_what_it_plainly_says() {
        for (question, typed, other, expected) in [
            ("Roll again (y/n)?", "y", "n", Some(Roll)),
            ("Roll again (Y/N)?", "n", "y", Some(Hold)),
            ("Do you want to hold? (y/n)", "y", "n", Some(Hold)),
            ("Keep going? [yes/no]", "yes", "no", Some(Roll)),
            ("¿Tirar otra vez? (si/no)", "si", "no", Some(Roll)),
            ("(r)oll or (h)old:", "h", "r", Some(Hold)),
            ("Enter 2 to hold or 1 to roll", "1", "2", Some(Roll)),
            ("Roll (1), hold (2)", "2", "1", Some(Hold)),
            ("Stop rolling? (y/n)", "y", "n", None),
            ("Was that your final roll? (y/n)", "y", "n", None),
            ("Roll again?", "y", "n", None),
            ("Jatketaanko (k/e)?", "k", "e", None),
            ("Ещё раз? (да/нет)", "да", "нет", None),
        ] {
            assert_eq!(
                super::promise(&words(question), typed, other),
                expected,
                "{question}"
            );
        }
    }
}
