//! Win counts and streaks, computed from the stored results.

use bukva_core::app::sort_cold_by;
use serde::{Deserialize, Serialize};

use super::results::{GameResult, RESULTS};
use super::series_key::{HOSTED_PREFIX, MAX_NAME_LENGTH, SeriesKey, build_daily_prefix};
use crate::platform::codec::{DecodeError, Format, check_range, check_text};
use crate::platform::days::{MAX_GAME_COUNT, Streak};
use crate::platform::dictionaries::BundledDictionary;
use crate::platform::store::{Category, Collection, Record};
use crate::ui::prelude::*;

/// Totals from the first release, which stored few individual results. They are the initial counts, and only the
/// migration and a restore write them.
pub static LEGACY_TOTALS: Collection<GameStats> = Collection::new("hangman/totals", Category::Results);

/// The statistics of one game type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameStats {
    /// `hosted`, or the name of a daily word list.
    name: String,
    #[serde(rename = "played")]
    pub game_count: u32,
    #[serde(rename = "won")]
    pub win_count: u32,
    #[serde(flatten)]
    pub streak: Streak,
}

impl Format for GameStats {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("name", &self.name, MAX_NAME_LENGTH)?;
        check_range("played", self.game_count, 0..=MAX_GAME_COUNT)?;
        check_range("won", self.win_count, 0..=self.game_count)?;
        self.streak.validate()
    }
}

impl Record for GameStats {
    fn get_key(&self) -> String {
        self.name.clone()
    }

    /// Keeps the totals with the larger `game_count`, since their overlap is unknown.
    fn reconcile(&self, other: Self) -> Option<Self> {
        (other.game_count > self.game_count).then_some(other)
    }
}

/// Selects the results that a `GameStats` counts.
#[derive(Clone, PartialEq)]
pub struct StatsScope {
    totals_name: String,
    key_prefix: String,
}

impl StatsScope {
    pub fn from_hosted_games() -> Self {
        Self { totals_name: "hosted".into(), key_prefix: HOSTED_PREFIX.into() }
    }

    pub fn from_daily_games(dictionary: &BundledDictionary) -> Self {
        Self {
            totals_name: dictionary.daily.clone().unwrap_or_default(),
            key_prefix: build_daily_prefix(&dictionary.name),
        }
    }
}

/// Returns the statistics of `scope`. They are recomputed when a game ends, and not on other moves.
#[hook]
pub fn use_stats(scope: StatsScope) -> Rc<GameStats> {
    let totals = use_records(&LEGACY_TOTALS).get(&scope.totals_name);
    let results = use_records(&RESULTS);
    use_memo((results, totals, scope), |(results, totals, scope)| {
        totals.as_deref().cloned().unwrap_or_default().with_results(results.list_by_prefix(&scope.key_prefix))
    })
}

fn get_day(result: &GameResult) -> Option<i32> {
    if let SeriesKey::Daily { day, .. } = result.series { Some(day) } else { None }
}

impl GameStats {
    fn with_results(mut self, mut results: Vec<Rc<GameResult>>) -> Self {
        // The first release's totals already include the results that have no end time.
        results.retain(|result| result.ended_at_ms.is_some());
        sort_cold_by(&mut results, |left, right| {
            (get_day(left), left.ended_at_ms).cmp(&(get_day(right), right.ended_at_ms))
        });
        for result in results {
            if !result.is_late {
                if self.streak.includes_day(get_day(&result)) {
                    continue;
                }
                self.streak = self.streak.with_result(result.outcome.won, get_day(&result));
            }
            self.game_count += 1;
            self.win_count += u32::from(result.outcome.won);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::saved_series::SavedSeries;
    use super::super::saved_series::tests::{create_daily_series, create_game, create_hosted_series};
    use super::*;
    use crate::platform::codec::decode_value;

    fn finish_game(mut series: SavedSeries, is_won: bool, now_ms: u64) -> Rc<GameResult> {
        Rc::new(series.apply_move(None, create_game("c"), Some(is_won), now_ms).unwrap())
    }

    fn win_days(days: &[i32]) -> Vec<Rc<GameResult>> {
        days.iter().zip(1..).map(|(&day, now_ms)| finish_game(create_daily_series(day), true, now_ms)).collect()
    }

    fn decode_totals(game_count: u32, win_count: u32, streak_length: u32) -> Result<GameStats, DecodeError> {
        let data = json!({ "name": "hosted", "played": game_count, "won": win_count, "streak": streak_length, "longest_streak": 1, "day": null });
        decode_value(1, data)
    }

    #[test]
    fn streak_ignores_duplicate_day_and_resets_after_skipped_day() {
        let stats = GameStats::default().with_results(win_days(&[5, 6, 6, 7]));
        assert_eq!(
            (stats.game_count, stats.streak.get_length_on(Some(8)), stats.streak.get_length_on(Some(9))),
            (3, 3, 0)
        );
        let stats = stats.with_results(win_days(&[9]));
        assert_eq!((stats.streak.get_length_on(Some(9)), stats.streak.max_length), (1, 3));
        let stats = stats.with_results(vec![finish_game(create_daily_series(10), false, 9)]);
        assert_eq!(stats.streak.get_length_on(Some(10)), 0);
    }

    #[test]
    fn streak_includes_day_finished_out_of_order() {
        assert_eq!(GameStats::default().with_results(win_days(&[5, 7, 6])).streak.get_length_on(Some(7)), 3);
    }

    #[test]
    fn late_game_counts_in_totals_but_neither_extends_nor_ends_the_streak() {
        for is_won in [true, false] {
            let mut results = win_days(&[4, 6, 7]);
            results.push(finish_game(SavedSeries { is_late: true, ..create_daily_series(5) }, is_won, 9));
            results.push(finish_game(SavedSeries { is_late: true, ..create_daily_series(8) }, is_won, 9));
            let GameStats { game_count, win_count, streak, .. } = GameStats::default().with_results(results);
            assert_eq!((game_count, win_count), (5, if is_won { 5 } else { 3 }));
            assert_eq!((streak.get_length_on(Some(8)), streak.max_length), (2, 2));
        }
    }

    #[test]
    fn results_extend_legacy_totals_chronologically() {
        let counted_result =
            GameResult { ended_at_ms: None, ..GameResult::clone(&finish_game(create_hosted_series(3), true, 0)) };
        let stats = decode_totals(1, 1, 1).unwrap().with_results(vec![
            finish_game(create_hosted_series(1), false, 20),
            finish_game(create_hosted_series(2), true, 10),
            Rc::new(counted_result),
        ]);
        assert_eq!(
            (stats.game_count, stats.win_count, stats.streak.max_length, stats.streak.get_length_on(None)),
            (3, 2, 2, 0)
        );
    }

    #[test]
    fn totals_that_could_overflow_are_refused() {
        for (totals, expected_field) in [
            (decode_totals(u32::MAX, 1, 1), "played"),
            (decode_totals(1, u32::MAX, 1), "won"),
            (decode_totals(1, 1, u32::MAX), "streak"),
        ] {
            assert!(matches!(totals, Err(DecodeError::OutOfRange { field, .. }) if field == expected_field));
        }
    }
}
