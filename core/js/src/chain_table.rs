use std::cell::RefCell;
use std::rc::Rc;

use bukva_core::chain::{ChainError, ComputerOptions, GameOptions, OpenTable, Refusal, TableState};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::chain::{RawChain, to_accepted_result, to_hints_job, to_refused_result};
use crate::error::{JsResult, create_game_changed_error};
use crate::job::RawJob;
use crate::values::{parse_options, parse_save, to_js, to_ts};

#[wasm_bindgen]
impl RawChain {
    #[wasm_bindgen(js_name = newTable)]
    pub fn new_table(&self, js_options: &Ts<GameOptions>) -> JsResult<RawTable> {
        Ok(RawTable::new(self.0.new_table(&parse_options(js_options)?)?))
    }

    #[wasm_bindgen(js_name = restoreTable)]
    pub fn restore_table(&self, js_save: &JsValue) -> JsResult<RawJob> {
        let task = self.0.restore_table_task(parse_save(js_save, ChainError::NotASave)?);
        Ok(RawJob::new(task, |table| Ok(RawTable::new(table?).into())))
    }
}

/// The cell is shared with the job of `computer_move`, which replaces the table on completion.
#[wasm_bindgen]
pub struct RawTable(Rc<RefCell<Rc<OpenTable>>>);

impl RawTable {
    fn new(table: OpenTable) -> Self {
        Self(Rc::new(RefCell::new(Rc::new(table))))
    }

    fn get_table(&self) -> Rc<OpenTable> {
        self.0.borrow().clone()
    }

    /// Stores the next table and returns the accepted move, or returns the refusal.
    fn apply_move_result(&self, move_result: Result<OpenTable, Refusal>) -> JsValue {
        let next_table = match move_result {
            Ok(next_table) => next_table,
            Err(refusal) => return to_refused_result(&refusal),
        };
        let result = to_accepted_result(next_table.last_move(), next_table.is_over());
        self.0.replace(Rc::new(next_table));
        result
    }
}

#[wasm_bindgen]
impl RawTable {
    pub fn play(&self, player: &str, text: &str, insist: bool) -> JsValue {
        let table = self.get_table();
        self.apply_move_result(if insist { table.insist(player, text) } else { table.play(player, text) })
    }

    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(&self, player: &str, js_options: &Ts<ComputerOptions>) -> JsResult<RawJob> {
        let initial_table = self.get_table();
        let handle = Self(self.0.clone());
        let task = initial_table.computer_move(player, &parse_options(js_options)?);
        Ok(RawJob::new(task, move |move_result| {
            if !Rc::ptr_eq(&initial_table, &handle.get_table()) {
                return Err(create_game_changed_error());
            }
            Ok(handle.apply_move_result(move_result))
        }))
    }

    pub fn undo(&self) -> bool {
        self.get_table().undo().map(|previous_table| self.0.replace(Rc::new(previous_table))).is_some()
    }

    pub fn hints(&self) -> RawJob {
        to_hints_job(self.get_table().hints())
    }

    pub fn state(&self) -> Ts<TableState> {
        to_ts(&self.get_table().state())
    }

    pub fn save(&self) -> JsValue {
        to_js(&self.get_table().save())
    }
}
