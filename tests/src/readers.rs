//! What must hold for any bytes at all. Property tests and fuzzers both call this.

use pig_core::{Game, GameKind, History, Position, Rules, Setup, Strategy};
use pig_notation::{
    Amendment, Beat, Formula, Given, Line, Log, Narrator, Problem, Replay, RulesFile, Source,
    Story, Table, Throws, WrittenStrategy, write_rules,
};

/// Every game in `bytes`.
pub fn read_all(bytes: &[u8], given: &Given) -> Result<Vec<Replay>, Problem> {
    pig_notation::read(&Source::from_bytes(bytes)?, given).collect()
}

/// The transcript of a game, with bars for the standings or without.
pub fn transcript(story: Story, bars: bool) -> String {
    let narrator = Narrator::new(story.opening_table().clone());
    told(
        if bars {
            narrator.with_bars(10)
        } else {
            narrator
        },
        story,
    )
}

/// All that `narrator` says of a game.
pub fn told(mut narrator: Narrator, story: Story) -> String {
    let mut lines = narrator.opening();
    let mut before = Game::new(story.opening_table().setup());
    for (beat, game) in story.beats() {
        lines.extend(match beat {
            Beat::Moved(event) => narrator.moved(before.can_hold(), &event, &game),
            Beat::Amended(amendment, table) => narrator.amended(amendment, table, &game),
            other => panic!("{other:?} is not told"),
        });
        before = game;
    }
    lines.extend(narrator.closing(&before));
    lines
        .into_iter()
        .map(|Line { text, .. }| text + "\n")
        .collect()
}

/// Asserts that `text` is one faultless record of just this game.
#[track_caller]
pub fn assert_reads_as(text: &str, table: &Table, history: &History) {
    match read_all(text.as_bytes(), &Given::default()).as_deref() {
        Ok([replay]) => {
            assert_eq!(replay.problems, [], "{text}");
            assert_eq!(replay.doubt, None, "{text}");
            assert_eq!((&replay.table, &replay.history), (table, history), "{text}");
        }
        other => panic!("{other:?} from:\n{text}"),
    }
}

/// Feeds `bytes` to every reader, and panics if one panics or breaks a promise.
pub fn exercise(bytes: &[u8]) {
    let mut numbered_pigs = Given::default();
    numbered_pigs.settings.game = Some(GameKind::Pigs);
    let mut answered = Given::default();
    answered.answers = pig_notation::parse_answers("yynyn").ok();
    for given in [Given::default(), numbered_pigs, answered] {
        match read_all(bytes, &given) {
            Ok(games) => games.iter().for_each(check_game),
            Err(problem) => check_problem(&problem),
        }
    }
    if let Ok(mut log) = Source::from_bytes(bytes).and_then(|source| Log::reopen(&source)) {
        for _ in 0..4 {
            assert_reads_as(log.text(), log.table(), log.history());
            log.undo();
        }
    }
    exercise_strategies(bytes);
    match RulesFile::from_bytes(bytes, "mine") {
        Ok(file) => {
            let written = write_rules(Setup::new(file.rules(), 2).expect("two can play"));
            let reread = RulesFile::from_bytes(written.as_bytes(), "other");
            assert_eq!(
                reread.map(|file| file.rules()),
                Ok(file.rules()),
                "{written}"
            );
        }
        Err(problem) => check_problem(&problem),
    }
    let text = String::from_utf8_lossy(bytes);
    let players = "Ann, Anna, 李".parse().expect("the names are valid");
    if let Some(Err(problem)) = Amendment::from_typed(&text, &players, false) {
        check_problem(&problem);
    }
    for rules in [Rules::TwoDice, Rules::PigsClassroom] {
        pig_notation::parse_call(&text, rules)
            .err()
            .iter()
            .for_each(check_problem);
        pig_notation::parse_throws(&text, rules)
            .err()
            .iter()
            .for_each(check_problem);
    }
}

/// The same for formulas, policy files and sheets of entries alone.
pub fn exercise_strategies(bytes: &[u8]) {
    let setup = Setup::new(Rules::Classic, 2)
        .and_then(|setup| setup.with_goal(2))
        .expect("the goal is in range");
    let position = Position::new(setup, 1, &[1, 0], 1).expect("nobody has won");
    match WrittenStrategy::from_bytes(bytes, 2) {
        Ok(WrittenStrategy::Formula(formula)) => {
            let shown = formula.to_string();
            assert_printable(&shown);
            // Plain signs are longer than mathematical ones, so the text may now be past its limit.
            if shown.chars().count() <= 2000 {
                let reread: Formula = shown.parse().expect("a formula reads back");
                assert_eq!(reread.decide(&position), formula.decide(&position));
            }
        }
        Ok(WrittenStrategy::Policy(policy)) => _ = policy.decide(&position),
        Ok(_) => {}
        Err(problem) => check_problem(&problem),
    }
    match pig_notation::read_entries(bytes) {
        Ok(sheet) => {
            sheet.problems.iter().for_each(check_problem);
            let names = sheet.entries.iter().map(|(name, _)| name);
            names
                .chain(&sheet.notes)
                .for_each(|text| assert_printable(text));
        }
        Err(problem) => check_problem(&problem),
    }
}

/// Whatever was read can be written down both ways, and read back.
fn check_game(replay: &Replay) {
    replay
        .problems
        .iter()
        .chain(&replay.doubt)
        .for_each(check_problem);
    replay.notes.iter().for_each(|note| assert_printable(note));
    let mut log = Log::new(replay.story().opening_table().clone(), Throws::Manual);
    for (beat, _) in replay.story().beats() {
        match beat {
            Beat::Moved(event) => _ = log.play(event.played).expect("a replay's moves are legal"),
            Beat::Amended(amendment, _) => log.amend(amendment).expect("and so are its amendments"),
            other => panic!("{other:?} is not logged"),
        }
    }
    assert_reads_as(log.text(), &replay.table, &replay.history);
    for bars in [false, true] {
        let text = transcript(replay.story(), bars);
        if !text.is_empty() {
            assert_reads_as(&text, &replay.table, &replay.history);
        }
    }
}

fn check_problem(problem: &Problem) {
    assert_printable(&problem.message);
    assert!(problem.message.len() < 2000, "{problem}");
    if let Some(place) = &problem.place {
        assert_printable(&place.excerpt);
        assert!(place.excerpt.get(place.mark.clone()).is_some(), "{place:?}");
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}
