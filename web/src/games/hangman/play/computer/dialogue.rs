//! The history of the user's answers, persisted across reloads.

use bukva_core::app::hangman::{BLANK, Solution};
use bukva_core::hangman::Strategy;
use serde::{Deserialize, Serialize};

use crate::games::hangman::options::MAX_LIVES;
use crate::games::hangman::play::game_contents::{MAX_MOVES, MAX_WORD_LENGTH};
use crate::games::hangman::play::results::Outcome;
use crate::games::hangman::play::series_key::MAX_NAME_LENGTH;
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text};
use crate::platform::store::{Category, Collection, Record, Records};
use crate::ui::prelude::*;

pub static DIALOGUE: Collection<Dialogue> = Collection::new("hangman/computer", Category::Games);

/// The limit of an inline word list, which is the size limit of any list.
const MAX_SOURCE_BYTES: usize = 50 << 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    pub seed: u32,
    /// The pattern and the misses, initially and after each answer. Empty before a game starts.
    pub positions: Vec<(String, String)>,
    /// Set by the first answer. While `None`, as in a save from the first release, the view's settings apply.
    pub rules: Option<Rules>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub lives: u32,
    pub strategy: Strategy,
    pub source: Source,
}

impl Dialogue {
    fn has_answers(&self) -> bool {
        self.positions.len() > 1
    }
}

fn check_source(source: &Source) -> Result<(), DecodeError> {
    match source {
        Source::Bundled(name) | Source::Stored(name) => check_text("source", name, MAX_NAME_LENGTH),
        Source::Text(text) | Source::Url(text) | Source::LinkWords(text) => {
            check_range("source", text.len(), 0..=MAX_SOURCE_BYTES)
        }
        Source::Pasted(..) => Err(DecodeError::Corrupt),
        Source::InLanguage(words, tag) => {
            check_invariant(!matches!(**words, Source::InLanguage(..)))?;
            check_text("language", tag, MAX_NAME_LENGTH)?;
            check_source(words)
        }
    }
}

impl Format for Dialogue {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("positions", self.positions.len(), 0..=MAX_MOVES)?;
        for (pattern, misses) in &self.positions {
            check_text("pattern", pattern, MAX_WORD_LENGTH)?;
            check_text("misses", misses, MAX_LIVES as usize)?;
        }
        let Some(Rules { lives, source, .. }) = &self.rules else { return Ok(()) };
        check_range("lives", *lives, 1..=MAX_LIVES)?;
        check_source(source)
    }
}

impl Record for Dialogue {
    /// Adopts `other` only if it continues `self`.
    fn reconcile(&self, other: Self) -> Option<Self> {
        (other.positions.len() > self.positions.len() && other.positions.starts_with(&self.positions)).then_some(other)
    }
}

/// The rendered snapshot of the dialogue, with the cells that the user has selected for the current letter.
#[derive(Clone)]
pub struct DialogueHandle {
    pub dialogue: Rc<Dialogue>,
    /// The effective rules: the dialogue's, or else the view's settings.
    pub rules: Rules,
    pub selected_cells: UseStateHandle<Vec<usize>>,
    pub records: Records<Dialogue>,
    pub undo: ui::Undo,
    pub container: NodeRef,
}

impl DialogueHandle {
    /// Creates a callback that applies `mutate` to the dialogue. The update is discarded if another tab has modified
    /// the dialogue since the last render.
    pub fn create_updater<T>(&self, mutate: impl Fn(&mut Dialogue, T) + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |input| {
            let snapshot = handle.dialogue.clone();
            let mut updated_dialogue = Dialogue::clone(&snapshot);
            mutate(&mut updated_dialogue, input);
            updated_dialogue.rules = updated_dialogue.has_answers().then(|| handle.rules.clone());
            handle.selected_cells.set(Vec::new());
            let get_phase = |dialogue: &Dialogue| {
                dialogue.positions.last().map(|position| get_outcome(position, handle.rules.lives, None))
            };
            if get_phase(&updated_dialogue) != get_phase(&snapshot) {
                // The pressed button is about to be unmounted, so move focus to the container.
                ui::focus_element(&handle.container);
            }
            if handle.records.get_or_default() == snapshot {
                handle.records.put(updated_dialogue);
            }
        })
    }

    pub fn create_answer_callback(&self, pattern: String, misses: String) -> Callback<()> {
        self.create_updater(move |dialogue, ()| dialogue.positions.push((pattern.clone(), misses.clone())))
    }

    pub fn create_restart_callback(&self) -> Callback<()> {
        self.create_updater(|dialogue, ()| dialogue.positions.clear())
    }

    /// Creates a callback that restarts and offers undo. Undo applies only while the new game has no answers.
    pub fn create_abandon_callback(&self, lang: Lang) -> Callback<()> {
        let Self { dialogue, records, undo, .. } = self.clone();
        let has_answers = dialogue.has_answers();
        let on_undo = Callback::from(move |()| {
            if !records.get_or_default().has_answers() {
                records.put(Dialogue::clone(&dialogue));
            }
        });
        self.create_restart_callback().reform(move |()| {
            if has_answers {
                undo.show_prompt(t!(lang, "hangman-play-game-left"), on_undo.clone());
            }
        })
    }
}

/// Returns the user's outcome, or `None` if the game is in progress. With a short list, the user also wins when
/// `solution` suggests no letter.
pub fn get_outcome((pattern, misses): &(String, String), lives: u32, solution: Option<&Solution>) -> Option<Outcome> {
    let is_won = pattern.contains(BLANK);
    let miss_count = misses.chars().count() as u32;
    let has_no_suggestion = solution.is_some_and(|solution| solution.suggestion.letter.is_none());
    (!is_won || miss_count >= lives || has_no_suggestion).then(|| Outcome {
        won: is_won,
        word: pattern.clone(),
        misses: miss_count,
        hints: 0,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::platform::codec::decode_value;

    fn decode_dialogue(misses: &str, lives: u32) -> Result<Dialogue, DecodeError> {
        let rules = json!({ "lives": lives, "strategy": "planner", "source": { "Bundled": "en-words" } });
        decode_value(1, json!({ "seed": 7, "positions": [["___", ""], ["___", "e"], ["_a_", misses]], "rules": rules }))
    }

    #[test]
    fn dialogue_parses_with_optional_rules_and_reconcile_only_extends_it() {
        let legacy: Dialogue = decode_value(1, json!({ "seed": 7, "positions": [["___", ""], ["___", "e"]] })).unwrap();
        let extended = decode_dialogue("e", 2).unwrap();
        assert!(extended.reconcile(legacy.clone()).is_none());
        assert_eq!(legacy.reconcile(extended).and_then(|dialogue| dialogue.rules).map(|rules| rules.lives), Some(2));
    }

    #[test]
    fn dialogue_outside_a_limit_is_refused() {
        for (dialogue, expected_field) in
            [(decode_dialogue("e", u32::MAX), "lives"), (decode_dialogue(&"e".repeat(13), 2), "misses")]
        {
            assert!(matches!(dialogue, Err(DecodeError::OutOfRange { field, .. }) if field == expected_field));
        }
    }
}
