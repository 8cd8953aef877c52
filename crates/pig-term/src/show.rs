//! Prints a transcript as a game goes, in colour on a terminal.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use console::{Color, Style};
use pig_core::Game;
use pig_notation::{Beat, Line, Narrator, QUESTION, Story, Table, Tone, Voice};
use pig_play::{Change, Happening};

use crate::{Failure, aside, is_capable_terminal, score_sheet, width};

/// Red and green are kept for points lost and banked.
const SEAT_COLOURS: [Color; 4] = [Color::Cyan, Color::Magenta, Color::Yellow, Color::Blue];

/// Who is watching, as far as that changes what a terminal shows. A pipe always gets the transcript.
#[derive(Clone, Copy, Default)]
pub struct Audience {
    /// They are playing now, so if the transcript goes to a file, the terminal gets a copy.
    pub is_live: bool,
    /// They throw for real, and get a tally and a score sheet.
    pub keeps_score: bool,
    /// They chose from the menu, and don't know the strategies by name.
    pub came_by_menu: bool,
}

/// A game's transcript on standard output. Nothing is sure to show before a flush.
pub struct Show {
    narrator: Narrator,
    /// The game as far as it has been shown.
    game: Game,
    out: BufWriter<Stdout>,
    /// Whether the question stands unanswered at the end of the output.
    asked: bool,
    mirrored: bool,
    has_sheet: bool,
}

impl Show {
    /// Prints the opening.
    pub fn open(table: &Table, audience: Audience) -> Result<Self, Failure> {
        let mut narrator = Narrator::new(table.clone());
        let is_screen = is_capable_terminal(&io::stdout());
        if is_screen {
            let voice = if audience.keeps_score {
                Voice::Tally
            } else {
                Voice::Screen
            };
            narrator = narrator
                .with_voice(voice)
                .with_bars(if width() < 60 { 10 } else { 20 });
            if audience.came_by_menu {
                narrator = narrator.without_strategies();
            }
        }
        let mut show = Self {
            narrator,
            game: Game::new(table.setup()),
            out: BufWriter::new(io::stdout()),
            asked: false,
            mirrored: audience.is_live && io::stderr().is_terminal() && stdout_is_file(),
            has_sheet: is_screen && audience.keeps_score && table.setup().seats() > 1,
        };
        show.lines(show.narrator.opening())?;
        Ok(show)
    }

    /// Prints a move or an amendment that led to `game`.
    pub fn tell(&mut self, beat: Beat, game: &Game) -> Result<(), Failure> {
        let lines = match beat {
            Beat::Moved(event) => self.narrator.moved(self.game.can_hold(), &event, game),
            Beat::Amended(amendment, table) => self.narrator.amended(amendment, table, game),
            _ => Vec::new(),
        };
        self.game.clone_from(game);
        self.lines(lines)
    }

    /// Prints what a command did.
    pub fn changes(&mut self, changes: &[Change]) -> Result<(), Failure> {
        let is_unamended = |change: &Change| matches!(change.what, Happening::Unamended(_));
        // A transcript must tell of both corrections of a turn by hand or a hog call, but people made only one.
        let unsaid = usize::from(
            self.has_sheet && changes.len() > 1 && changes[..2].iter().all(is_unamended),
        );
        changes[unsaid..]
            .iter()
            .try_for_each(|change| self.change(change))
    }

    fn change(&mut self, Change { what, game }: &Change) -> Result<(), Failure> {
        let lines = match what {
            Happening::Moved(event) => return self.tell(Beat::Moved(*event), game),
            Happening::Amended(amendment, table) => {
                return self.tell(Beat::Amended(amendment, table), game);
            }
            Happening::Undone(moves) => self.narrator.undone(moves, game),
            Happening::Unamended(table) => self.narrator.unamended(table, game),
            Happening::Noted(words) => return self.flush().map(|()| aside("note", words)),
            Happening::Coached(words) => return self.flush().map(|()| aside("hint", words)),
        };
        self.game.clone_from(game);
        self.lines(lines)
    }

    /// Shows the question now. The next move will complete its line.
    pub fn ask(&mut self) -> Result<(), Failure> {
        if !std::mem::replace(&mut self.asked, true) {
            self.write(QUESTION)?;
        }
        self.flush()
    }

    /// Makes everything so far visible.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.out.flush().map_err(Failure::output)
    }

    /// Ends the transcript, wherever the game stands.
    pub fn close(&mut self, story: Story) -> Result<(), Failure> {
        if let Some(sheet) = self
            .has_sheet
            .then(|| score_sheet(story, usize::MAX, width()))
            .flatten()
        {
            self.write(&format!("\n{sheet}\n"))?;
        }
        self.lines(self.narrator.closing(&self.game))?;
        self.flush()
    }

    fn lines(&mut self, lines: impl IntoIterator<Item = Line>) -> Result<(), Failure> {
        for line in lines {
            let skipped = if std::mem::take(&mut self.asked) {
                QUESTION.len()
            } else {
                0
            };
            let painted = style_of(line.tone).apply_to(&line.text[skipped..]);
            self.write(&format!("{painted}\n"))?;
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), Failure> {
        if self.mirrored {
            let _ = io::stderr().write_all(text.as_bytes());
        }
        self.out.write_all(text.as_bytes()).map_err(Failure::output)
    }
}

fn style_of(tone: Tone) -> Style {
    let style = Style::new();
    let colour = |seat: usize| SEAT_COLOURS[seat % SEAT_COLOURS.len()];
    match tone {
        Tone::Headline => style.bold(),
        Tone::Turn(seat) => style.fg(colour(seat)).bold(),
        Tone::Bar(seat) => style.fg(colour(seat)),
        Tone::Good => style.green(),
        Tone::Bad => style.red(),
        Tone::Notice => style.yellow(),
        _ => style,
    }
}

#[cfg(unix)]
fn stdout_is_file() -> bool {
    use std::os::fd::AsFd;
    let file = io::stdout()
        .as_fd()
        .try_clone_to_owned()
        .map(std::fs::File::from);
    file.and_then(|file| file.metadata())
        .is_ok_and(|metadata| metadata.is_file())
}

#[cfg(not(unix))]
fn stdout_is_file() -> bool {
    false
}
