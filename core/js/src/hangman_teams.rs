use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::Task;
use bukva_core::app::hangman::TeamComputerOptions;
use bukva_core::hangman::{HangmanError, TeamGame, TeamOptions, TeamState};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::error::{JsResult, create_game_changed_error};
use crate::hangman::{RawHangman, SharedClues, commit_move};
use crate::job::RawJob;
use crate::values::{parse_options, parse_save, to_js, to_ts};

#[wasm_bindgen]
impl RawHangman {
    #[wasm_bindgen(js_name = newTeamGame)]
    pub fn new_team_game(&self, js_options: &Ts<TeamOptions>) -> JsResult<RawJob> {
        Ok(self.to_team_game_job(self.0.new_team_game_task(&parse_options(js_options)?)))
    }

    #[wasm_bindgen(js_name = restoreTeamGame)]
    pub fn restore_team_game(&self, js_save: &JsValue) -> JsResult<RawJob> {
        Ok(self.to_team_game_job(self.0.restore_team_game_task(&parse_save(js_save, HangmanError::NotASave)?)))
    }

    fn to_team_game_job(&self, task: Task<Result<TeamGame, HangmanError>>) -> RawJob {
        let clues = self.1.clone();
        RawJob::new(task, move |game| Ok(RawTeamGame(Rc::new(game?.into()), clues.clone()).into()))
    }
}

/// The game is shared with the job of `computer_move`, which completes after that call returns.
#[wasm_bindgen]
pub struct RawTeamGame(Rc<RefCell<TeamGame>>, SharedClues);

#[wasm_bindgen]
impl RawTeamGame {
    pub fn spin(&self) -> JsValue {
        commit_move(&self.0, self.get_game().spin())
    }

    pub fn guess(&self, guess: &str) -> JsValue {
        commit_move(&self.0, self.get_game().guess(guess))
    }

    #[wasm_bindgen(js_name = openCell)]
    pub fn open_cell(&self, index: usize) -> JsValue {
        commit_move(&self.0, self.get_game().open_cell(index))
    }

    pub fn pass(&self) -> JsValue {
        commit_move(&self.0, self.get_game().pass())
    }

    pub fn reveal(&self) -> JsValue {
        commit_move(&self.0, self.get_game().reveal())
    }

    pub fn undo(&self) -> bool {
        self.get_game().undo().map(|previous_game| self.0.replace(previous_game)).is_some()
    }

    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(&self, js_options: &Ts<TeamComputerOptions>) -> JsResult<RawJob> {
        let game = self.0.clone();
        let initial_save = game.borrow().save();
        RawJob::start_converted(parse_options(js_options)?, &self.get_game(), move |next_game| {
            if game.borrow().save() != initial_save {
                return Err(create_game_changed_error());
            }
            Ok(commit_move(&game, next_game))
        })
    }

    pub fn state(&self) -> Ts<TeamState> {
        to_ts(&self.0.borrow().state())
    }

    pub fn clue(&self) -> Option<String> {
        self.0.borrow().clue(self.1.borrow().as_ref()).map(String::from)
    }

    pub fn save(&self) -> JsValue {
        to_js(&self.0.borrow().save())
    }

    fn get_game(&self) -> TeamGame {
        self.0.borrow().clone()
    }
}
