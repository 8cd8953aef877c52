//! The flags that choose rules.

use std::path::Path;

use pig_core::{Finish, GameKind, Rules};
use pig_notation::{RulesFile, Settings};

use crate::{Failure, read_bytes, shown};

/// `--rules`, `--goal` and `--finish`.
#[derive(Clone, Debug, clap::Args)]
pub struct RuleFlags {
    /// The rule set. Dice: classroom, classic, two-dice or big. Pigs: classroom or boxed. Or a file of house rules, such as mine.toml
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// The score to reach, from 1 to 1000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    goal: Option<u32>,
    /// Whether the first to bank the goal wins, the round is played out, or all others get a last turn
    #[arg(long, value_name = "first|round|all")]
    finish: Option<Finish>,
}

impl RuleFlags {
    /// Only `--rules`.
    pub fn of_rules(rules: Option<String>) -> Self {
        Self {
            rules,
            goal: None,
            finish: None,
        }
    }

    /// Settings with these flags, and nothing else but the game.
    pub fn settings(&self, game: Option<GameKind>) -> Result<Settings, Failure> {
        let mut settings = Settings::default();
        settings.game = game;
        settings.goal = self.goal;
        settings.finish = self.finish;
        match &self.rules {
            Some(path) if names_a_file(path) => {
                settings.rules_file = Some(read_rules(Path::new(path))?)
            }
            name => settings.rules.clone_from(name),
        }
        Ok(settings)
    }
}

fn names_a_file(text: &str) -> bool {
    let is_built_in = Rules::ALL
        .iter()
        .any(|rules| text.eq_ignore_ascii_case(rules.name()));
    !is_built_in && (text.contains(['.', '/', '\\']) || Path::new(text).is_file())
}

/// Reads a file of house rules.
pub fn read_rules(path: &Path) -> Result<RulesFile, Failure> {
    let name = pig_play::rules_name(&path.file_stem().unwrap_or_default().to_string_lossy());
    let file = read_bytes(path).and_then(|bytes| RulesFile::from_bytes(&bytes, &name));
    file.map_err(|problem| Failure::unreadable(&problem, &shown(path)))
}
