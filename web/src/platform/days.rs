//! Day indexes and win streaks for the daily puzzles. Day 0 is 1 January 2026 in the user's time zone.

use gloo::timers::callback::Interval;
use js_sys::Date;
use serde::{Deserialize, Serialize};

use crate::platform::codec::{DecodeError, check_range};
use crate::platform::prelude::*;

const CLOCK_POLL_INTERVAL_MS: u32 = 1000;
const MS_PER_DAY: f64 = 86_400_000.0;
const EPOCH_YEAR: u32 = 2026;
/// Day 0, in days since the Unix epoch.
const EPOCH_DAY: f64 = 20_454.0;
/// The limit of a stored day index in either direction, which is 273 years.
const MAX_DAY: i32 = 100_000;
/// The limit of a stored count of games. Sums of such counts do not overflow `u32`.
pub const MAX_GAME_COUNT: u32 = 1_000_000_000;

pub fn check_day(day: i32) -> Result<(), DecodeError> {
    check_range("day", day, -MAX_DAY..=MAX_DAY)
}

fn date_to_day(date: &Date) -> i32 {
    (((date.get_time() - date.get_timezone_offset() * 60_000.0) / MS_PER_DAY).floor() - EPOCH_DAY) as i32
}

fn day_to_noon_date(day: i32) -> Date {
    Date::new_with_year_month_day_hr(EPOCH_YEAR, 0, day + 1, 12)
}

fn get_today() -> i32 {
    date_to_day(&Date::new_0())
}

/// Returns the current day index. Polls the clock, since a midnight timer would fire late after the device sleeps.
#[hook]
pub fn use_today() -> i32 {
    let day = use_state_eq(get_today);
    let setter = day.setter();
    use_memo((), |()| Interval::new(CLOCK_POLL_INTERVAL_MS, move || setter.set(get_today())));
    *day
}

/// Returns the 1-based puzzle number that is displayed for `day`.
pub fn to_puzzle_number(day: i32) -> i32 {
    day + 1
}

/// Returns the month index of `day`, where month 0 contains day 0.
pub fn get_month_index(day: i32) -> i32 {
    let date = day_to_noon_date(day);
    (date.get_full_year() as i32 - EPOCH_YEAR as i32) * 12 + date.get_month() as i32
}

pub fn get_first_day_of_month(month: i32) -> i32 {
    date_to_day(&Date::new_with_year_month_day_hr(EPOCH_YEAR, month, 1, 12))
}

/// Returns the weekday index of `day`, with 0 for Monday. Day 0 is a Thursday.
pub fn get_weekday(day: i32) -> i32 {
    (day + 3).rem_euclid(7)
}

/// Formats `day` like "January 3".
pub fn format_date(lang: Lang, day: i32) -> String {
    format_with_options(lang, day, r#"{"day":"numeric","month":"long"}"#)
}

/// Formats `day` like "January 2026".
pub fn format_month(lang: Lang, day: i32) -> String {
    format_with_options(lang, day, r#"{"month":"long","year":"numeric"}"#)
}

/// Formats `day` like "Mon".
pub fn format_weekday(lang: Lang, day: i32) -> String {
    format_with_options(lang, day, r#"{"weekday":"short"}"#)
}

fn format_with_options(lang: Lang, day: i32, options_json: &str) -> String {
    day_to_noon_date(day)
        .to_locale_date_string(lang.tag(), &js_sys::JSON::parse(options_json).unwrap_or_default())
        .into()
}

/// A count of consecutive wins. Fold results into it in chronological order; a non-daily result has no `day`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    #[serde(rename = "streak")]
    win_count: u32,
    #[serde(rename = "longest_streak")]
    pub max_length: u32,
    /// The index of the last day played.
    day: Option<i32>,
}

impl Streak {
    pub fn validate(self) -> Result<(), DecodeError> {
        check_range("streak", self.win_count.max(self.max_length), 0..=MAX_GAME_COUNT)?;
        self.day.map_or(Ok(()), check_day)
    }

    /// Returns the streak length as of `today`: 0 if a day was skipped.
    pub fn get_length_on(self, today: Option<i32>) -> u32 {
        if today.zip(self.day).is_some_and(|(today, last_day)| today > last_day + 1) { 0 } else { self.win_count }
    }

    /// Whether the streak already includes the result of `day`.
    pub fn includes_day(self, day: Option<i32>) -> bool {
        day.is_some() && day <= self.day
    }

    pub fn with_result(self, is_won: bool, day: Option<i32>) -> Self {
        if self.includes_day(day) {
            return self;
        }
        let win_count = if is_won { self.get_length_on(day) + 1 } else { 0 };
        Self { win_count, max_length: self.max_length.max(win_count), day }
    }
}
