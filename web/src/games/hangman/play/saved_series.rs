//! The stored form of a series of games with the same settings, and its state transitions.

use bukva_core::hangman::SavedGame;
use serde::{Deserialize, Serialize};

use super::game_contents::{GameContents, MAX_MOVES};
use super::results::GameResult;
use super::series_key::{GameId, SeriesKey};
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range};
use crate::platform::store::{Category, Collection, Record, Records};

pub static SERIES: Collection<SavedSeries> = Collection::new("hangman/series", Category::Games);

/// What the player has done in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// `None` before the first move.
    pub game: Option<SavedGame>,
    /// The number of moves made before the clue was opened, or `None` if it was not.
    pub clue_move_index: Option<usize>,
}

impl Progress {
    pub fn read_contents(&self) -> GameContents {
        GameContents::from_saved_game(self.game.as_ref())
    }

    pub fn is_started(&self) -> bool {
        self.game.is_some() || self.clue_move_index.is_some()
    }

    fn validate(&self) -> Result<(), DecodeError> {
        check_range("clue_move_index", self.clue_move_index.unwrap_or_default(), 0..=MAX_MOVES)?;
        self.read_contents().validate()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSeries {
    pub key: SeriesKey,
    pub current: GameId,
    pub progress: Progress,
    /// The following game, if the player started it and then used undo.
    pub next_progress: Progress,
    /// The last game that ended. Its result is in `RESULTS`, which `reconcile` cannot read.
    pub last_ended: Option<GameId>,
    /// Whether a daily game is outside the streak: see `DailySession::is_late`.
    pub is_late: bool,
}

impl SavedSeries {
    pub fn new(key: SeriesKey, seed: u32) -> Self {
        // A day has one game, whose id must be the same in every tab and backup.
        let seed = if matches!(key, SeriesKey::Daily { .. }) { 0 } else { seed };
        Self {
            key,
            current: GameId { seed, index: 0 },
            progress: Progress::default(),
            next_progress: Progress::default(),
            last_ended: None,
            is_late: false,
        }
    }

    fn has_ended(&self) -> bool {
        self.last_ended == Some(self.current)
    }

    pub fn is_in_progress(&self) -> bool {
        self.progress.is_started() && !self.has_ended()
    }

    pub fn open_clue(&mut self) {
        if self.progress.clue_move_index.is_none() && !self.has_ended() {
            self.progress.clue_move_index = Some(self.progress.read_contents().moves.len());
        }
    }

    /// Stores `game`, and returns its result if `is_won` is `Some`. Does nothing if `previous_game` is not the current
    /// game, or that game has ended.
    pub fn apply_move(
        &mut self,
        previous_game: Option<&SavedGame>,
        game: SavedGame,
        is_won: Option<bool>,
        now_ms: u64,
    ) -> Option<GameResult> {
        if self.progress.game.as_ref() != previous_game || self.has_ended() {
            return None;
        }
        self.progress.game = Some(game);
        let mut outcome = self.progress.read_contents().into_outcome(is_won?);
        // Daily results are compared between players, and a clue usually reveals the word.
        let is_daily = matches!(self.key, SeriesKey::Daily { .. });
        outcome.hints += usize::from(is_daily && self.progress.clue_move_index.is_some());
        self.last_ended = Some(self.current);
        let series = self.key.clone();
        Some(GameResult { series, id: self.current, outcome, ended_at_ms: Some(now_ms), is_late: self.is_late })
    }

    pub fn advance_game(&mut self, results: &Records<GameResult>) {
        self.start_game(GameId { index: self.current.index + 1, ..self.current }, results);
    }

    /// Starts a new attempt at the round.
    pub fn restart_round(&mut self, results: &Records<GameResult>) {
        self.start_game(GameId { seed: self.current.seed.wrapping_add(1), index: 0 }, results);
    }

    /// Starts the first game from `id` that has no result. A restore can add results ahead of the current game.
    fn start_game(&mut self, mut id: GameId, results: &Records<GameResult>) {
        while results.find_result(&self.key, id).is_some() {
            id.index += 1;
        }
        self.current = id;
        self.progress = std::mem::take(&mut self.next_progress);
    }

    /// Reverts `advance_game` or `restart_round` to the game in `previous`, saving any later moves in `next_progress`.
    pub fn revert_game(&mut self, previous: &Self) {
        if !self.has_ended() {
            self.current = previous.current;
            self.next_progress = std::mem::replace(&mut self.progress, previous.progress.clone());
        }
    }

    /// Whether `self` has ended the game `id`, or a later one with the same seed.
    fn has_passed(&self, id: GameId) -> bool {
        self.last_ended.is_some_and(|ended| ended.seed == id.seed && ended.index >= id.index)
    }

    /// Whether `self` can replace `stored` without discarding a move of an unfinished game.
    fn is_ahead_of(&self, stored: &Self) -> bool {
        if stored.has_passed(self.current) {
            false
        } else if self.has_passed(stored.current) {
            true
        } else if self.current == stored.current {
            let [moves, stored_moves] = [self, stored].map(|series| series.progress.read_contents().moves);
            moves.len() > stored_moves.len() && moves.starts_with(&stored_moves)
        } else if self.current.seed == stored.current.seed {
            !stored.is_in_progress() && self.current.index > stored.current.index
        } else {
            !stored.is_in_progress() && self.is_in_progress() && matches!(self.key, SeriesKey::Hosted { .. })
        }
    }
}

impl Format for SavedSeries {
    fn validate(&self) -> Result<(), DecodeError> {
        self.key.validate()?;
        check_invariant(!matches!(self.key, SeriesKey::Daily { .. }) || self.current == GameId::default())?;
        self.current.validate()?;
        self.last_ended.unwrap_or_default().validate()?;
        self.progress.validate()?;
        self.next_progress.validate()
    }
}

impl Record for SavedSeries {
    fn get_key(&self) -> String {
        self.key.to_record_key()
    }

    fn reconcile(&self, other: Self) -> Option<Self> {
        let is_same_unfinished_game = self.current == other.current && !self.has_ended() && !other.has_ended();
        let clue_move_index = self.progress.clue_move_index.or(other.progress.clue_move_index);
        let mut merged = if other.is_ahead_of(self) { other } else { self.clone() };
        if is_same_unfinished_game {
            merged.progress.clue_move_index = clue_move_index;
        }
        (merged != *self).then_some(merged)
    }
}

#[cfg(test)]
pub mod tests {
    use bukva_core::hangman::{GameOptions, Hangman, Host};
    use bukva_core::words::Dictionary;
    use serde_json::json;

    use super::*;
    use crate::games::hangman::play::results::RESULTS;
    use crate::platform::codec::decode_value;
    use crate::platform::store::Store;

    /// Creates a saved game of the word "cat", with each of `letters` guessed.
    pub fn create_game(letters: &str) -> SavedGame {
        let hangman = Hangman::new(&Dictionary::from_words(["cat"]).unwrap()).unwrap();
        let initial_game = hangman.new_game(&GameOptions::default()).unwrap();
        letters.chars().fold(initial_game, |game, letter| game.guess(&letter.to_string()).unwrap()).save()
    }

    pub fn create_hosted_series(seed: u32) -> SavedSeries {
        SavedSeries::new(
            SeriesKey::Hosted { host: Host::Normal, lives: 6, list: "en-words".into(), seed: None, topic: None },
            seed,
        )
    }

    pub fn create_daily_series(day: i32) -> SavedSeries {
        SavedSeries::new(SeriesKey::Daily { list: "en-words".into(), day }, 0)
    }

    fn play_letters(mut series: SavedSeries, letters: &str, is_won: Option<bool>) -> SavedSeries {
        let previous_game = series.progress.game.clone();
        series.apply_move(previous_game.as_ref(), create_game(letters), is_won, 1);
        series
    }

    #[test]
    fn apply_move_ignores_stale_or_finished_game() {
        let mut series = play_letters(create_hosted_series(1), "xy", None);
        series.apply_move(None, create_game("c"), None, 2);
        assert_eq!(series.apply_move(Some(&create_game("x")), create_game("xcat"), Some(true), 2), None);
        assert_eq!(series, play_letters(create_hosted_series(1), "xy", None));

        let lost_series = play_letters(series, "xy", Some(false));
        assert_eq!(play_letters(lost_series.clone(), "xycat", Some(true)), lost_series);
    }

    #[test]
    fn clue_counts_as_a_hint_only_in_a_daily_game() {
        for (series, expected_hint_count) in [(create_daily_series(1), 1), (create_hosted_series(1), 0)] {
            let mut series = play_letters(series, "x", None);
            series.open_clue();
            let result = series.apply_move(Some(&create_game("x")), create_game("xcat"), Some(true), 1).unwrap();
            series.open_clue();
            assert_eq!((result.outcome.hints, series.progress.clue_move_index), (expected_hint_count, Some(1)));
        }
    }

    #[test]
    fn revert_game_preserves_moves_and_clues_of_both_games() {
        let mut original = play_letters(create_hosted_series(1), "c", None);
        original.open_clue();
        let mut series = original.clone();
        series.advance_game(&Store::default().open(&RESULTS));
        series = play_letters(series, "xy", None);
        series.revert_game(&original);
        assert_eq!((series.current, &series.progress), (original.current, &original.progress));
        series.advance_game(&Store::default().open(&RESULTS));
        assert_eq!(series.progress, Progress { game: Some(create_game("xy")), clue_move_index: None });
    }

    #[test]
    fn advance_game_skips_games_that_have_a_result() {
        let results = Store::default().open(&RESULTS);
        let mut series = create_hosted_series(1);
        let mut restored_series = series.clone();
        restored_series.advance_game(&results);
        results.put(restored_series.apply_move(None, create_game("cat"), Some(true), 1).unwrap());
        series.advance_game(&results);
        assert_eq!(series.current, GameId { seed: 1, index: 2 });
    }

    #[test]
    fn reconcile_adopts_game_only_if_no_move_is_lost() {
        let start_game = |seed, letters| play_letters(create_hosted_series(seed), letters, None);
        let start_next_game = |mut series: SavedSeries, letters| {
            series.advance_game(&Store::default().open(&RESULTS));
            play_letters(series, letters, None)
        };
        let won_series = play_letters(create_hosted_series(1), "cat", Some(true));
        for (stored, imported, expected) in [
            (start_game(1, "x"), start_game(1, "xy"), "xy"),
            (start_game(1, "xy"), start_game(1, "x"), "xy"),
            (start_game(1, "c"), start_game(1, "xy"), "c"),
            (start_game(1, "x"), start_game(2, "xy"), "x"),
            (start_game(1, "c"), won_series.clone(), "cat"),
            (start_game(1, "c"), start_next_game(won_series.clone(), "z"), "z"),
            (start_game(1, "c"), start_next_game(start_game(1, "c"), "z"), "c"),
            (won_series.clone(), start_game(1, "cxyz"), "cat"),
            (won_series.clone(), play_letters(create_hosted_series(1), "xcat", Some(true)), "cat"),
            (won_series, start_game(2, "x"), "x"),
        ] {
            let merged_series = stored.reconcile(imported.clone()).unwrap_or(stored);
            assert_eq!(merged_series.progress.game, Some(create_game(expected)));
            assert_eq!(merged_series.reconcile(imported), None);
        }
    }

    #[test]
    fn reconcile_keeps_a_clue_that_either_tab_opened() {
        let mut with_clue = create_daily_series(1);
        with_clue.open_clue();
        let with_move = play_letters(create_daily_series(1), "x", None);
        let expected = Some(play_letters(with_clue.clone(), "x", None));
        assert_eq!(with_clue.reconcile(with_move.clone()), expected);
        assert_eq!(with_move.reconcile(with_clue), expected);
    }

    #[test]
    fn series_outside_a_limit_is_refused() {
        let valid_json = json!(play_letters(create_daily_series(1), "x", None));
        assert!(decode_value::<SavedSeries>(1, valid_json.clone()).is_ok());
        let long_text = json!(" ".repeat(1001));
        for (pointer, value, expected_field) in [
            ("/key/day", json!(i32::MAX), "day"),
            ("/key/list", long_text.clone(), "list"),
            ("/last_ended", json!({ "seed": 0, "place": u32::MAX }), "place"),
            ("/progress/clue_move_index", json!(u32::MAX), "clue_move_index"),
            ("/progress/game/word", long_text.clone(), "word"),
            ("/progress/game/lives", json!(u32::MAX), "lives"),
            ("/progress/game/moves/0/guess", long_text, "guess"),
            ("/progress/game/moves", json!(vec![&valid_json["progress"]["game"]["moves"][0]; MAX_MOVES + 1]), "moves"),
        ] {
            let mut invalid_json = valid_json.clone();
            *invalid_json.pointer_mut(pointer).unwrap() = value;
            let error = decode_value::<SavedSeries>(1, invalid_json).unwrap_err();
            assert!(matches!(error, DecodeError::OutOfRange { field, .. } if field == expected_field), "{error:?}");
        }
    }
}
