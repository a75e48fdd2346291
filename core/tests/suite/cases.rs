//! Regression tests on the lists in `tests/cases`, which a release parsed or played incorrectly.

use bukva_core::Job;
use bukva_core::chain::{self, Rules, WordChain};
use bukva_core::hangman::{self, Hangman, State};
use bukva_core::names::{NameModel, Request, Training};
use bukva_core::words::{Dictionary, ParseOptions};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::reference;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct RegressionCase {
    id: String,
    file: String,
    options: ParseOptions,
    check: String,
    word: String,
    moves: Vec<String>,
    starts_with: String,
    expected: Value,
}

impl RegressionCase {
    fn load_dictionary(&self) -> Dictionary {
        match self.file.strip_prefix("bundled:") {
            Some(name) => reference::load_bundled_list(name),
            None => {
                Dictionary::parse(&reference::read_bytes(&format!("tests/cases/{}", self.file)), &self.options).unwrap()
            }
        }
    }

    fn run_check(&self) -> Value {
        let dictionary = self.load_dictionary();
        match self.check.as_str() {
            "words" => dictionary.words().collect(),
            "last-words" => {
                dictionary.words().skip(dictionary.len() - self.expected.as_array().unwrap().len()).collect()
            }
            "size" => json!(dictionary.len()),
            "clue" => json!(dictionary.find(&self.word).unwrap().details().clue),
            "has" => json!(dictionary.has(&self.word)),
            "hangman" => json!(self.play_hangman(&dictionary).pattern),
            "status" => json!(self.play_hangman(&dictionary).status),
            "chain" => {
                json!(self.play_chain(&dictionary).map_or_else(|refusal| refusal.to_string(), |_| "accepted".into()))
            }
            "names" => json!(self.has_names_with_prefix(&dictionary)),
            unknown_check => panic!("{}: unknown `check` value {unknown_check}", self.id),
        }
    }

    fn play_hangman(&self, dictionary: &Dictionary) -> State {
        let mut options = hangman::GameOptions::default();
        options.word = Some(self.word.clone());
        let game = Hangman::new(dictionary).unwrap().new_game(&options).unwrap();
        self.moves.iter().fold(game, |game, guess| game.guess(guess).unwrap()).state()
    }

    fn play_chain(&self, dictionary: &Dictionary) -> Result<chain::Game, chain::Refusal> {
        let mut options = chain::GameOptions::default();
        options.players = vec!["A".into(), "B".into()];
        let game = WordChain::new(dictionary, &Rules::default()).unwrap().new_game(&options).unwrap();
        self.moves.iter().try_fold(game, |game, word| game.play(word))
    }

    fn has_names_with_prefix(&self, dictionary: &Dictionary) -> bool {
        let mut request = Request::new(3, 1);
        request.starts_with = self.starts_with.clone();
        let batch = NameModel::train(dictionary, Training::default()).unwrap().generate(&request).unwrap().run();
        !batch.names.is_empty() && batch.names.iter().all(|name| name.starts_with(&self.starts_with))
    }
}

#[test]
fn regression_cases_match_expected_results() {
    let cases: Vec<RegressionCase> = serde_json::from_str(&reference::read_text("tests/cases/expected.json")).unwrap();
    let mut failures = Vec::new();
    for case in &cases {
        let actual = case.run_check();
        if actual != case.expected {
            failures.push(format!("{}: {actual}", case.id));
        }
    }
    assert!(!cases.is_empty() && failures.is_empty(), "{failures:#?}");
}
