//! A class's game as it is stored: its settings and its acts, from which the rest follows.

use pig_core::Setup;
use pig_notation::{RulesFile, write_rules};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::{Act, ClassGame, Pupil};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    /// The text of a rules file.
    rules: String,
    rounds: usize,
    seed: Option<u64>,
    pupils: Vec<(String, Option<u32>)>,
    /// Each is a throw as a log spells it, `tap N` or `next`.
    acts: Vec<String>,
}

impl Serialize for ClassGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spelled = |act: &Act| match act {
            Act::Throw(throw) => throw.to_string(),
            Act::Tap(index) => format!("tap {index}"),
            Act::NextRound => "next".into(),
        };
        let saved = Saved {
            version: VERSION,
            rules: write_rules(Setup::new(self.rules, 2).map_err(serde::ser::Error::custom)?),
            rounds: self.rounds,
            seed: self.seed,
            pupils: self
                .pupils()
                .iter()
                .map(|pupil| (pupil.name.clone(), pupil.holds_at))
                .collect(),
            acts: self.acts().iter().map(spelled).collect(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ClassGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        if saved.version != VERSION {
            return Err(Error::custom("it is from a later version"));
        }
        let rules =
            RulesFile::from_bytes(saved.rules.as_bytes(), "house").map_err(Error::custom)?;
        let pupils = saved
            .pupils
            .into_iter()
            .map(|(name, holds_at)| Pupil::new(name, holds_at));
        let mut game = Self::new(rules.rules(), saved.rounds, saved.seed, pupils.collect());
        for text in saved.acts {
            let act = match text.strip_prefix("tap ") {
                Some(index) => Act::Tap(index.parse().map_err(Error::custom)?),
                None if text == "next" => Act::NextRound,
                None => Act::Throw(text.parse().map_err(Error::custom)?),
            };
            game.apply(act).map_err(Error::custom)?;
        }
        Ok(game)
    }
}
