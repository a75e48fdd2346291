use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::app::chain::{GetDailyPuzzle, get_dictionary, get_entry_indexes};
use bukva_core::chain::{
    ChainError, ComputerOptions, Exit, Game, GameOptions, Hint, IterateOptions, LetterRank, Longest, LongestOptions,
    MemoriseOptions, Move, PuzzleOptions, Refusal, ReviewOptions, Rules, Shortest, ShortestOptions, SolveMovesOptions,
    SolveOptions, State, SuggestOptions, Suggestion, Summary, SummaryOptions, Walk, WordChain, Words, WordsOptions,
};
use bukva_core::{Language, Task};
use js_sys::Uint32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::dictionary::RawDictionary;
use crate::error::{JsResult, create_game_changed_error};
use crate::job::RawJob;
use crate::values::{create_object, parse_options, parse_save, set_property, to_js, to_js_with_message, to_ts};

#[wasm_bindgen]
pub struct RawChain(pub(crate) WordChain);

/// A typed array of entry indexes crosses the wasm boundary much faster than thousands of strings.
fn to_index_array(words: &Words) -> JsValue {
    Uint32Array::from(get_entry_indexes(words)).into()
}

fn to_chain_job(task: Task<Result<WordChain, ChainError>>) -> RawJob {
    RawJob::new(task, |chain| Ok(RawChain(chain?).into()))
}

pub fn to_hints_job(task: Task<Vec<Suggestion>>) -> RawJob {
    RawJob::new(task, |hints| Ok(to_js(&hints)))
}

#[wasm_bindgen]
impl RawChain {
    pub fn create(dictionary: &RawDictionary, rules: &Ts<Rules>) -> JsResult<RawJob> {
        Ok(to_chain_job(WordChain::new_task(&dictionary.0, &parse_options(rules)?)))
    }

    pub fn size(&self) -> usize {
        self.0.size()
    }

    pub fn rules(&self) -> Ts<Rules> {
        to_ts(self.0.rules())
    }

    /// The filtered dictionary that entry indexes refer to.
    pub fn dictionary(&self) -> RawDictionary {
        RawDictionary(get_dictionary(&self.0).clone())
    }

    pub fn rank(&self) -> Vec<Ts<LetterRank>> {
        self.0.rank().iter().map(to_ts).collect()
    }

    #[wasm_bindgen(js_name = bestKnown)]
    pub fn best_known(&self, count: usize) -> RawJob {
        to_chain_job(self.0.best_known_task(count))
    }

    /// Returns triples of `from`, `to` and `words`: creating 100,000 objects across the boundary would take 150 ms.
    pub fn pairs(&self) -> Vec<u32> {
        self.0.pairs().iter().flat_map(|pair| [pair.from.into(), pair.to.into(), pair.words]).collect()
    }

    pub fn words(&self, js_options: &Ts<WordsOptions>) -> JsResult<RawJob> {
        let words = self.0.words(&parse_options(js_options)?)?;
        Ok(RawJob::from_output(create_object(&[("words", to_index_array(&words))])))
    }

    pub fn iterate(&self, js_options: &Ts<IterateOptions>) -> JsResult<RawJob> {
        RawJob::start_converted(parse_options(js_options)?, &self.0, |Walk { words, ends_on, drained, .. }| {
            Ok(create_object(&[
                ("words", to_index_array(&words)),
                ("endsOn", to_js(&ends_on)),
                ("drained", to_js(&drained)),
            ]))
        })
    }

    pub fn longest(&self, js_options: &Ts<LongestOptions>) -> JsResult<RawJob> {
        RawJob::start_converted(
            parse_options(js_options)?,
            &self.0,
            |Longest { words, upper_bound, optimal, .. }| {
                Ok(create_object(&[
                    ("words", to_index_array(&words)),
                    ("upperBound", upper_bound.into()),
                    ("optimal", optimal.into()),
                ]))
            },
        )
    }

    pub fn shortest(&self, js_options: &Ts<ShortestOptions>) -> JsResult<RawJob> {
        RawJob::start_converted(parse_options(js_options)?, &self.0, |Shortest { words, ends_on, .. }| {
            Ok(create_object(&[("words", to_index_array(&words)), ("endsOn", to_js(&ends_on))]))
        })
    }

    pub fn solve(&self, js_options: &Ts<SolveOptions>) -> JsResult<RawJob> {
        RawJob::start(parse_options(js_options)?, &self.0)
    }

    #[wasm_bindgen(js_name = solveMoves)]
    pub fn solve_moves(&self, js_options: &Ts<SolveMovesOptions>) -> JsResult<RawJob> {
        RawJob::start(parse_options(js_options)?, &self.0)
    }

    pub fn suggest(&self, js_options: &Ts<SuggestOptions>) -> JsResult<RawJob> {
        RawJob::start_list(parse_options(js_options)?, &self.0)
    }

    pub fn memorise(&self, js_options: &Ts<MemoriseOptions>) -> JsResult<RawJob> {
        RawJob::start(parse_options(js_options)?, &self.0)
    }

    pub fn puzzle(&self, js_options: &Ts<PuzzleOptions>) -> JsResult<RawJob> {
        RawJob::start(parse_options(js_options)?, &self.0)
    }

    /// Returns `undefined` for an unsupported `language`.
    #[wasm_bindgen(js_name = dailyPuzzle)]
    pub fn daily_puzzle(language: &str, day: i32) -> JsResult<Option<RawJob>> {
        Language::from_tag(language).map(|language| RawJob::start(GetDailyPuzzle { day }, &language)).transpose()
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, js_options: &Ts<GameOptions>) -> JsResult<RawChainGame> {
        Ok(RawChainGame::new(self.0.new_game(&parse_options(js_options)?)?))
    }

    #[wasm_bindgen(js_name = restoreGame)]
    pub fn restore_game(&self, js_save: &JsValue) -> JsResult<RawJob> {
        let task = self.0.restore_game_task(parse_save(js_save, ChainError::NotASave)?);
        Ok(RawJob::new(task, |game| Ok(RawChainGame::new(game?).into())))
    }
}

/// The result of a move that `refusal` rejects.
pub fn to_refused_result(refusal: &Refusal) -> JsValue {
    create_object(&[("accepted", false.into()), ("reason", to_js_with_message(refusal))])
}

/// The result of an accepted turn. `last_move` is `None` if the player left the game.
pub fn to_accepted_result(last_move: Option<Move>, is_over: bool) -> JsValue {
    let result = last_move.map_or_else(|| create_object(&[]), |last_move| to_js(&last_move));
    set_property(&result, "accepted", &true.into());
    set_property(&result, "over", &is_over.into());
    result
}

/// The cell is shared with the job of `computer_move`, which replaces the game on completion.
#[wasm_bindgen]
pub struct RawChainGame(Rc<RefCell<Rc<Game>>>);

impl RawChainGame {
    fn new(game: Game) -> Self {
        Self(Rc::new(RefCell::new(Rc::new(game))))
    }

    fn get_game(&self) -> Rc<Game> {
        self.0.borrow().clone()
    }

    /// Stores the next game and returns the accepted move, or returns the refusal.
    fn apply_move_result(&self, move_result: Result<Game, Refusal>) -> JsValue {
        let next_game = match move_result {
            Ok(next_game) => next_game,
            Err(refusal) => return to_refused_result(&refusal),
        };
        let result = to_accepted_result(next_game.last_move(), next_game.is_over());
        self.0.replace(Rc::new(next_game));
        result
    }
}

#[wasm_bindgen]
impl RawChainGame {
    pub fn play(&self, text: &str, insist: bool) -> JsValue {
        let game = self.get_game();
        self.apply_move_result(if insist { game.insist(text) } else { game.play(text) })
    }

    pub fn leave(&self, is_timeout: bool) -> JsValue {
        self.apply_move_result(self.get_game().leave(if is_timeout { Exit::Timeout } else { Exit::Resigned }))
    }

    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(&self, js_options: &Ts<ComputerOptions>) -> JsResult<RawJob> {
        let initial_game = self.get_game();
        let task = match initial_game.computer_move(&parse_options(js_options)?) {
            Ok(task) => task,
            Err(refusal) => return Ok(RawJob::from_output(to_refused_result(&refusal))),
        };
        let handle = Self(self.0.clone());
        Ok(RawJob::new(task, move |next_game| {
            if !Rc::ptr_eq(&initial_game, &handle.get_game()) {
                return Err(create_game_changed_error());
            }
            Ok(handle.apply_move_result(Ok(next_game)))
        }))
    }

    pub fn undo(&self) -> bool {
        self.get_game().undo().map(|previous_game| self.0.replace(Rc::new(previous_game))).is_some()
    }

    pub fn hints(&self) -> RawJob {
        to_hints_job(self.get_game().hints())
    }

    #[wasm_bindgen(js_name = takeHint)]
    pub fn take_hint(&self) -> Option<Ts<Hint>> {
        self.0.replace(Rc::new(self.get_game().take_hint()?));
        self.hint()
    }

    pub fn hint(&self) -> Option<Ts<Hint>> {
        self.get_game().hint().as_ref().map(to_ts)
    }

    pub fn summary(&self, js_options: &Ts<SummaryOptions>) -> JsResult<Ts<Summary>> {
        Ok(to_ts(&self.get_game().summary(&parse_options(js_options)?)?))
    }

    pub fn compare(&self, js_save: &JsValue) -> JsResult<RawJob> {
        let task = self.get_game().compare_task(parse_save(js_save, ChainError::NotASave)?);
        Ok(RawJob::new(task, |comparison| Ok(to_js(&comparison?))))
    }

    pub fn review(&self, js_options: &Ts<ReviewOptions>) -> JsResult<RawJob> {
        RawJob::start(parse_options(js_options)?, &self.get_game())
    }

    pub fn state(&self) -> Ts<State> {
        to_ts(&self.get_game().state())
    }

    pub fn save(&self) -> JsValue {
        to_js(&self.get_game().save())
    }
}
