//! A run that somebody saved as text, with the answers that they typed still in it.

use pig_core::Decision;

use super::{End, Line, Run, Sense, is_any};

/// Splits `text` into lines, and finds the answers. Any that are missed stay part of the wording,
/// where the learner can still see that they end a turn.
pub(crate) fn read_printout(name: String, text: &str, has_pigs: bool, ignored: &[String]) -> Run {
    // NetBeans ends a run with the time that it took.
    let is_output = |text: &&str| !text.is_empty() && !text.starts_with("BUILD SUCCESS");
    let meaning_of_s = meaning_of_s(text);
    let mut lines: Vec<Line> = Vec::new();
    for text in text.lines().map(str::trim).filter(is_output) {
        let (prompt, answer) = split_answer(text);
        let decision = decision(answer.trim())
            .or(meaning_of_s.filter(|_| answer.trim().eq_ignore_ascii_case("s")));
        let follows_prompt = prompt.is_empty() && lines.last().is_some_and(|l| l.typed.is_empty());
        match decision {
            None => lines.push(Line::new(text, has_pigs).unless_ignored(ignored)),
            Some(_) if follows_prompt => {}
            Some(_) => lines.push(Line::new(prompt, has_pigs).unless_ignored(ignored)),
        }
        if let (Some(line), Some(_)) = (lines.last_mut(), decision) {
            line.typed.push(answer.trim().to_owned());
            line.decision = decision;
        }
    }
    Run {
        name,
        lines,
        end: End::Printed,
    }
}

fn split_answer(line: &str) -> (&str, &str) {
    line.split_at(
        line.rfind(['?', ':', ')', ']', '>', '.', '!'])
            .map_or(0, |at| at + 1),
    )
}

/// An `s` may be "sí" or "stop", so it is the choice that the run has no other answer for.
fn meaning_of_s(text: &str) -> Option<Decision> {
    let has = |wanted| {
        text.lines()
            .any(|line| decision(split_answer(line).1.trim()) == Some(wanted))
    };
    (has(Decision::Roll) != has(Decision::Hold)).then(|| Decision::hold_if(has(Decision::Roll)))
}

fn decision(answer: &str) -> Option<Decision> {
    let answer = answer.to_lowercase();
    let holds = is_any(&[Sense::No, Sense::Hold], &answer);
    (holds || is_any(&[Sense::Yes, Sense::Roll], &answer)).then_some(Decision::hold_if(holds))
}
