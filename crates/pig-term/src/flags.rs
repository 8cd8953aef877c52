//! The flags that choose rules.

use pig_core::{Finish, GameKind};
use pig_notation::Settings;

/// `--rules`, `--goal` and `--finish`.
#[derive(Clone, Debug, clap::Args)]
pub struct RuleFlags {
    /// The rule set. Dice: classroom, classic, two-dice or big. Pigs: classroom or boxed
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// The score to reach, from 1 to 1000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    goal: Option<u32>,
    /// Whether the first to bank the goal wins, or the round is played out
    #[arg(long, value_name = "first|round")]
    finish: Option<Finish>,
}

impl RuleFlags {
    /// Settings with these flags, and nothing else but the game.
    pub fn settings(&self, game: Option<GameKind>) -> Settings {
        let mut settings = Settings::default();
        settings.game = game;
        settings.rules.clone_from(&self.rules);
        settings.goal = self.goal;
        settings.finish = self.finish;
        settings
    }
}
