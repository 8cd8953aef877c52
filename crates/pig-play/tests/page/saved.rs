//! Nobody loses their games, and none counts twice.

use std::collections::BTreeMap;

use pig_core::Throw;
use pig_notation::{Source, Throws};
use pig_play::page::{Draft, Help, Id, Message, Mode, Restored, Store, Unreadable};
use pig_play::{Command, Finished, records};

use crate::tab::{Disk, NOW, Tab, import, log};

const HINTS: Help = Help {
    chances: false,
    hints: true,
    coach: false,
};
const SEEDED: &str = "game: dice|players: Ann, Bob|seed: 42|";
const ROLL: Message = Message::Move(Command::Roll);
const DAY: u64 = 86_400_000;

/// A real table at which whoever starts wins with one 6.
fn begin(store: &Store, first: &str, help: Help, now: u64) -> Id {
    let mut draft = Draft::load(store, Mode::Friends);
    draft.choose(pig_core::Rules::Classic);
    (draft.goal, draft.seats[0].name, draft.seats[1].name) =
        ("6".into(), first.into(), "Bob".into());
    store.begin(draft.table().unwrap(), Throws::Manual, help, now)
}

fn throws(tab: &mut Tab, face: u8) -> &mut Tab {
    tab.then(Message::Move(Command::Threw(Throw::Die(face))))
}

fn win(disk: &Disk, id: Id) -> Tab {
    let mut tab = Tab::open(disk, id);
    throws(&mut tab, 6).then(Message::Move(Command::Hold));
    tab
}

fn listed(store: &Store) -> Vec<Id> {
    store.games().map(|(id, _)| id).collect()
}

#[test]
fn a_game_that_was_finished_elsewhere_takes_the_place_of_its_earlier_self() {
    let (home, away) = (Disk::default(), Disk::default());
    let id = begin(&home.store(), "Ann", Help::default(), NOW - DAY);
    let early = throws(&mut Tab::open(&home, id), 3).stored();
    // The first throw is put right there, so the two don't even begin alike.
    let mut tab = Tab::open(&away, import(&away.store(), early.text()));
    tab.then(Message::Mend(Command::Undo));
    let finished = win(&away, tab.flow.id).stored();
    for file in [&finished, &early] {
        assert_eq!(import(&home.store(), file.text()), id);
        assert_eq!(home.store().text(id).unwrap(), finished.text());
    }
    assert_eq!(listed(&home.store()), [id]);
}

#[test]
fn a_log_from_the_terminal_is_known_by_its_seed_and_its_moves() {
    let store = Disk::default().store();
    let open = |moves: &str| import(&store, &log(&format!("{SEEDED}|Ann: {moves}")));
    let first = open("2");
    assert_eq!([open("2 6 hold"), open("2 6")], [first; 2]);
    assert!(store.text(first).unwrap().ends_with("hold\n"));
    assert_ne!(open("2 hold"), first);
}

#[test]
fn help_belongs_to_its_own_game() {
    let (disk, store) = (Disk::default(), Disk::default().store());
    let plain = begin(&disk.store(), "Ann", Help::default(), NOW);
    let hinted = begin(&disk.store(), "Cy", HINTS, NOW);
    let [plain, hinted] = [plain, hinted].map(|id| win(&disk, id));
    assert_eq!(
        [plain.flow.help(), hinted.flow.help()],
        [Help::default(), HINTS]
    );
    assert!(!plain.stored().text().contains("hints"));
    let id = import(&store, hinted.stored().text());
    assert_eq!(
        pig_play::page::Flow::open(&store, id)
            .unwrap()
            .unwrap()
            .help(),
        HINTS
    );

    let mut tab = Tab::of(SEEDED);
    tab.then(Message::Help(HINTS))
        .then(Message::Help(Help::default()));
    assert!(tab.reloaded().stored().text().contains("played with hints"));
}

#[test]
fn a_series_keeps_its_tally_while_others_play() {
    let disk = Disk::default();
    let store = disk.store();
    let next = |tab: &Tab| {
        win(
            &disk,
            store.begin_rematch(tab.flow.id, &tab.stored(), 0, NOW),
        )
    };
    let second = next(&win(&disk, begin(&store, "Ann", Help::default(), NOW)));
    next(&win(&disk, begin(&store, "Cy", Help::default(), NOW)));
    let third = next(&second);
    assert_eq!(
        store.tally(third.flow.id, &third.stored()).describe(),
        "Games won: Ann 2, Bob 1"
    );
}

#[test]
fn games_with_no_move_are_not_listed_and_are_cleared_away() {
    let disk = Disk::default();
    let (store, real) = (
        disk.store(),
        begin(&disk.store(), "Ann", Help::default(), NOW),
    );
    throws(&mut Tab::open(&disk, real), 2);
    for _ in 0..3 {
        begin(&store, "Cy", Help::default(), NOW);
    }
    assert_eq!(listed(&store), [real]);
    let latest = begin(&store, "Cy", Help::default(), NOW + 2 * DAY);
    assert_eq!(
        (store.ids(), store.names("pig.").len()),
        (vec![real, latest], 4)
    );
}

#[test]
fn a_deleted_game_stays_deleted_until_that_is_undone() {
    let mut tab = Tab::of(SEEDED);
    let other = tab.disk.store();
    let had = other.delete(tab.then(ROLL).flow.id);
    tab.then(ROLL).then(Message::Help(HINTS));
    assert!(tab.flow.is_deleted && other.names("pig.").is_empty());
    had.iter().for_each(|(key, text)| other.set(key, text));
    assert!(
        tab.then(Message::StorageChanged)
            .then(ROLL)
            .stored()
            .text()
            .ends_with("Ann: 2 6\n")
    );
}

#[test]
fn the_coachs_remark_outlasts_a_reload_and_the_computers_turn() {
    let mut tab = Tab::of("game: dice|players: Ann, Max=hold-5|seed: 42|");
    tab.then(Message::Help(Help {
        coach: true,
        ..Help::default()
    }))
    .then(ROLL);
    let remark = tab.then(Message::Move(Command::Hold)).note();
    assert!(remark.starts_with("Ann, holding at 2 cost") && tab.flow.takes_moves());
    assert_eq!(tab.reloaded().settle().note(), remark);
    assert_eq!(tab.then(ROLL).note(), "");
}

#[test]
fn a_single_turn_is_no_game_in_the_record() {
    let source = Source::from_bytes(
        log("game: pigs|players: Ann|throws: manual||Ann: dot+nodot").as_bytes(),
    );
    let game = Finished::read(&source.unwrap()).unwrap().unwrap();
    assert!(records(&[game], None).people.is_empty());
}

#[test]
fn a_perfect_computer_whose_game_cannot_be_solved_plays_on_and_says_how() {
    let mut tab = Tab::of("game: pigs|rules: boxed|goal: 500|players: cpu, Ann|seed: 3|");
    assert!(tab.settle().flow.takes_moves() && tab.stored().history().moves().len() > 1);
    assert!(tab.note().ends_with("the computer banks at 20."));
}

fn released() -> Disk {
    let texts: BTreeMap<_, _> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/storage-v1.json")).unwrap();
    let disk = Disk::default();
    disk.texts.replace(texts);
    disk
}

#[test]
fn storage_of_version_1_has_its_help_and_its_sitting() {
    let (disk, ids) = (released(), released().store().ids());
    let helps = Vec::from_iter(ids.iter().map(|&id| Tab::open(&disk, id).flow.help()));
    assert!(helps.iter().all(|help| help.chances));
    assert_eq!(
        Vec::from_iter(helps.iter().map(|it| it.hints)),
        [false, false, true, true]
    );
    assert!(Draft::load(&disk.store(), Mode::Friends).help().hints);
    let rematch = Tab::open(&disk, ids[1]);
    assert_eq!(
        disk.store().tally(ids[1], &rematch.stored()).describe(),
        "Games won: Zoë 0, Computer 1"
    );
}

#[test]
fn a_backup_brings_everything_merges_and_never_doubles() {
    let (old, new) = (released(), Disk::default());
    let id = begin(&old.store(), "Cy", HINTS, NOW);
    throws(&mut Tab::open(&old, id), 2);
    let early = old.store().backup();
    let restore = |backup: &str| new.store().open(backup.as_bytes(), NOW);
    assert_eq!(
        restore(&early),
        Ok(Restored::Backup {
            games: 5,
            known: 0,
            kept: 0
        })
    );
    assert_eq!(new.texts, old.texts);

    win(&old, id);
    old.store().set("pig.rule", "turn >= 5");
    let own = win(&new, begin(&new.store(), "Dee", Help::default(), NOW))
        .flow
        .id;
    let windows = format!("\u{feff}{}", old.store().backup().replace('\n', "\r\n"));
    assert_eq!(
        restore(&windows),
        Ok(Restored::Backup {
            games: 1,
            known: 4,
            kept: 1
        })
    );
    assert_eq!(
        restore(&early),
        Ok(Restored::Backup {
            games: 0,
            known: 5,
            kept: 0
        })
    );
    assert_eq!(listed(&new.store())[..2], [own, id]);
    assert_eq!(
        (new.store().ids().len(), new.store().text(id)),
        (6, old.store().text(id))
    );

    let before = new.texts.borrow().clone();
    assert_eq!(
        restore(&early[..early.len() / 2]),
        Err(Unreadable::DamagedBackup)
    );
    assert_eq!(restore(r#"{"pig-backup": 2}"#), Err(Unreadable::Newer));
    restore(r#"{"pig-backup": 1, "saved": {"another-site": "x"}}"#).unwrap();
    assert_eq!(*new.texts.borrow(), before);
}
