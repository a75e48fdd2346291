use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::Task;
use bukva_core::app::hangman::{
    ComputeEquilibrium, ComputeOptimum, PlayWord, ReviewGame, SuggestLetter, SweepByWord, SweepTotals,
};
use bukva_core::hangman::{
    ComputerOptions, Game, GameOptions, Guesser, Hangman, HangmanError, LengthCount, LetterCount, Refusal, Scope,
    State, StudyOptions, Suggestion,
};
use bukva_core::words::Dictionary;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::dictionary::RawDictionary;
use crate::error::{JsResult, create_game_changed_error};
use crate::job::RawJob;
use crate::values::{parse_options, parse_save, to_js, to_js_with_message, to_ts};

/// The list of clues, which a `RawHangman` shares with its games, so that they receive clues that are loaded later.
pub type SharedClues = Rc<RefCell<Option<Dictionary>>>;

#[wasm_bindgen]
pub struct RawHangman(pub(crate) Hangman, pub(crate) SharedClues);

#[wasm_bindgen]
impl RawHangman {
    pub fn create(dictionary: &RawDictionary) -> RawJob {
        RawJob::new(Hangman::new_task(&dictionary.0), |hangman| Ok(Self(hangman?, SharedClues::default()).into()))
    }

    #[wasm_bindgen(js_name = dailyWord)]
    pub fn daily_word(daily_words: &RawDictionary, day: i32) -> JsResult<String> {
        Ok(Hangman::daily_word(&daily_words.0, day).ok_or(HangmanError::EmptyDictionary)?.into())
    }

    pub fn language(&self) -> Option<String> {
        self.0.dictionary().language().map(String::from)
    }

    #[wasm_bindgen(js_name = setClues)]
    pub fn set_clues(&self, clues: &RawDictionary) {
        self.1.replace(Some(clues.0.clone()));
    }

    pub fn lengths(&self) -> Vec<Ts<LengthCount>> {
        self.0.lengths().iter().map(to_ts).collect()
    }

    pub fn frequencies(&self, length: Option<usize>) -> Vec<Ts<LetterCount>> {
        self.0.letter_frequencies(length).iter().map(to_ts).collect()
    }

    pub fn suggest(
        &self,
        pattern: String,
        misses: String,
        limit: usize,
        guesser: Option<Ts<Guesser>>,
    ) -> JsResult<RawJob> {
        let guesser = guesser.as_ref().map(parse_options).transpose()?.unwrap_or_default();
        RawJob::start_converted(SuggestLetter { pattern, misses, guesser, limit }, &self.0, |(suggestion, lines)| {
            let spelling = Some(&suggestion.spelling).filter(|chances| !chances.is_empty());
            Ok(build_suggestion(&lines, &encode_suggestion(&suggestion), to_js(&spelling)))
        })
    }

    pub fn play(&self, word: String, guesser: &Ts<Guesser>) -> JsResult<RawJob> {
        RawJob::start(PlayWord { word, guesser: parse_options(guesser)? }, &self.0)
    }

    pub fn sweep(&self, guesser: &Ts<Guesser>, scope: &Ts<Scope>) -> JsResult<RawJob> {
        RawJob::start(SweepTotals { guesser: parse_options(guesser)?, scope: parse_options(scope)? }, &self.0)
    }

    #[wasm_bindgen(js_name = sweepByWord)]
    pub fn sweep_by_word(&self, guesser: &Ts<Guesser>, scope: &Ts<Scope>) -> JsResult<RawJob> {
        RawJob::start_list(SweepByWord { guesser: parse_options(guesser)?, scope: parse_options(scope)? }, &self.0)
    }

    #[wasm_bindgen(js_name = hardestWords)]
    pub fn hardest_words(&self, js_options: &Ts<StudyOptions>) -> JsResult<RawJob> {
        RawJob::start(parse_options(js_options)?, &self.0)
    }

    pub fn equilibrium(&self, length: usize, guesser: &Ts<Guesser>, tolerance: Option<f64>) -> JsResult<RawJob> {
        let command = ComputeEquilibrium { length, guesser: parse_options(guesser)?, tolerance };
        RawJob::start(command, &self.0)
    }

    pub fn optimum(&self, length: usize, guesser: &Ts<Guesser>) -> JsResult<RawJob> {
        RawJob::start(ComputeOptimum { length, guesser: parse_options(guesser)? }, &self.0)
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, js_options: &Ts<GameOptions>) -> JsResult<RawJob> {
        let clues = self.1.clone();
        let task = self.0.new_game_task(&parse_options(js_options)?);
        Ok(RawJob::new(task, move |game| Ok(RawHangmanGame(Rc::new(game?.into()), clues.clone()).into())))
    }

    #[wasm_bindgen(js_name = restoreGame)]
    pub fn restore_game(&self, js_save: &JsValue) -> JsResult<RawJob> {
        let game = self.0.restore_game(&parse_save(js_save, HangmanError::NotASave)?)?;
        Ok(RawJob::from_output(RawHangmanGame(Rc::new(game.into()), self.1.clone()).into()))
    }
}

#[wasm_bindgen(raw_module = "../hangman-suggestion.js")]
extern "C" {
    /// Builds the result in one call to JavaScript: creating fifty objects across the boundary would take longer than
    /// the search.
    #[wasm_bindgen(js_name = suggestionFrom)]
    fn build_suggestion(candidates: &str, fields: &[i32], spelling: JsValue) -> JsValue;
}

/// Layout: letter, candidate count, losses, the `optimal` flag, then pairs of letter and word count. -1 encodes `None`.
fn encode_suggestion(suggestion: &Suggestion) -> Vec<i32> {
    let mut fields = Vec::with_capacity(4 + 2 * suggestion.letters.len());
    fields.push(suggestion.letter.map_or(-1, |letter| letter as i32));
    fields.push(suggestion.candidate_count as i32);
    fields.push(suggestion.losses.map_or(-1, |losses| losses as i32));
    fields.push(suggestion.optimal.map_or(-1, i32::from));
    fields.extend(suggestion.letters.iter().flat_map(|count| [count.letter as i32, count.words as i32]));
    fields
}

/// The game is shared with the jobs of its moves, which complete after their calls return.
#[wasm_bindgen]
pub struct RawHangmanGame(Rc<RefCell<Game>>, SharedClues);

/// Replaces `game` with `next_game` if the move was accepted. Returns the refusal, or `null`.
pub fn commit_move<T>(game: &RefCell<T>, next_game: Result<T, Refusal>) -> JsValue {
    next_game
        .map(|next_game| game.replace(next_game))
        .map_or_else(|refusal| to_js_with_message(&refusal), |_| JsValue::NULL)
}

#[wasm_bindgen]
impl RawHangmanGame {
    pub fn guess(&self, guess: &str) -> RawJob {
        self.start_move(self.0.borrow().guess_task(guess))
    }

    pub fn hint(&self) -> JsValue {
        let next_game = self.0.borrow().hint();
        commit_move(&self.0, next_game)
    }

    /// Returns the job that commits the result of `task`, unless the game has changed meanwhile.
    fn start_move(&self, task: Task<Result<Game, Refusal>>) -> RawJob {
        let game = self.0.clone();
        let initial_save = game.borrow().save();
        RawJob::new(task, move |next_game| {
            if game.borrow().save() != initial_save {
                return Err(create_game_changed_error());
            }
            Ok(commit_move(&game, next_game))
        })
    }

    pub fn clue(&self) -> Option<String> {
        self.0.borrow().clue(self.1.borrow().as_ref()).map(String::from)
    }

    pub fn undo(&self) -> bool {
        let previous_game = self.0.borrow().undo();
        previous_game.map(|previous_game| self.0.replace(previous_game)).is_some()
    }

    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(&self, js_options: &Ts<ComputerOptions>) -> JsResult<RawJob> {
        let options = parse_options(js_options)?;
        Ok(self.start_move(self.0.borrow().computer_move(&options)))
    }

    pub fn review(&self, js_options: &Ts<ComputerOptions>) -> JsResult<RawJob> {
        RawJob::start(ReviewGame(parse_options(js_options)?), &self.0.borrow())
    }

    pub fn state(&self) -> Ts<State> {
        to_ts(&self.0.borrow().state())
    }

    pub fn save(&self) -> JsValue {
        to_js(&self.0.borrow().save())
    }
}
