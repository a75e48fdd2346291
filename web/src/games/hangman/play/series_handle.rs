//! Writes a series' moves and results to the store.

use super::board::GameUpdate;
use super::results::GameResult;
use super::saved_series::SavedSeries;
use super::score::Score;
use crate::platform::store::{Record, Records};
use crate::ui::prelude::*;

type Transition = fn(&mut SavedSeries, &Records<GameResult>);

/// The rendered snapshot of a series, with methods that update the stored series.
#[derive(Clone)]
pub struct SeriesHandle {
    pub snapshot: Rc<SavedSeries>,
    /// The number of words in a round, or `None` for other series.
    pub word_count: Option<usize>,
    /// Whether a move is outside the daily streak.
    pub is_late: bool,
    /// Whether a daily game displays its clue without a request, which also counts as a hint.
    pub is_daily_clue_given: bool,
    pub all_series: Records<SavedSeries>,
    pub results: Records<GameResult>,
    pub undo: ui::Undo,
    pub view: View,
}

impl SeriesHandle {
    /// Applies `mutate` to the stored series. Does nothing if another tab has advanced it to another game.
    pub fn update_series(&self, mutate: &mut dyn FnMut(&mut SavedSeries)) {
        let stored_series = self.all_series.get(&self.snapshot.get_key()).unwrap_or_else(|| self.snapshot.clone());
        if stored_series.current == self.snapshot.current {
            let mut series = SavedSeries { is_late: self.is_late, ..SavedSeries::clone(&stored_series) };
            mutate(&mut series);
            self.all_series.put(series);
        }
    }

    pub fn create_callback<T>(&self, handler: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |input| handler(&handle, input))
    }

    pub fn store_game_update(&self, GameUpdate { previous_game, updated_game, is_won }: GameUpdate) {
        let mut result = None;
        self.update_series(&mut |series| {
            if self.is_daily_clue_given {
                series.open_clue();
            }
            result =
                series.apply_move(previous_game.as_ref(), updated_game.clone(), is_won, js_sys::Date::now() as u64);
        });
        let Some(result) = result else { return };
        self.results.merge(result.clone());
        self.view.emit_event("finish", &result.outcome);
        if self.word_count == Some(result.id.index + 1) {
            let outcomes = self.results.list_attempt_outcomes(&result.series, result.id.seed);
            self.view.emit_event("score", &Score::from_outcomes(&outcomes));
        }
    }

    /// Applies `transition` to the series, unless another tab has made a move in the rendered game.
    pub fn leave_game(&self, transition: Transition) {
        self.update_series(&mut |series| {
            if series.progress.game == self.snapshot.progress.game {
                transition(series, &self.results);
            }
        });
    }

    pub fn leave_with_undo(
        &self,
        transition: Transition,
        revert: fn(&mut SavedSeries, &SavedSeries),
        message: AttrValue,
    ) {
        self.leave_game(transition);
        let previous = self.snapshot.clone();
        let mut next_handle = self.clone();
        transition(Rc::make_mut(&mut next_handle.snapshot), &self.results);
        let on_undo = next_handle
            .create_callback(move |next_handle, ()| next_handle.update_series(&mut |series| revert(series, &previous)));
        self.undo.show_prompt(message, on_undo);
    }
}
