//! The rules that select the displayed day of a daily game, and decide whether a game counts towards the streak.
//!
//! A game is on time if it begins on its own day and ends by the end of the next. Any other game is late.

use crate::platform::days::Streak;

/// The stored state of one day's game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyState {
    New,
    InProgress { is_late: bool },
    Finished { is_won: bool, is_late: bool },
}

/// A day that was displayed instead of the default one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DaySelection {
    pub day: i32,
    /// The last day on which `day` was displayed.
    pub displayed_on: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailySession {
    /// The displayed day.
    pub day: i32,
    pub today: i32,
    /// The state of the game of `day`.
    pub state: DailyState,
    /// Whether yesterday's game is in progress and still on time.
    pub is_yesterday_pending: bool,
}

impl DailySession {
    /// Selects the displayed day. `selection` expires at midnight, unless its game is in progress. The default is
    /// today, or yesterday if that game is pending and today's is new.
    pub fn new(today: i32, selection: Option<DaySelection>, get_state: &dyn Fn(i32) -> DailyState) -> Self {
        let yesterday = today - 1;
        let is_yesterday_pending = get_state(yesterday) == DailyState::InProgress { is_late: false };
        let is_current = |&DaySelection { day, displayed_on }: &DaySelection| {
            let is_in_progress = || matches!(get_state(day), DailyState::InProgress { .. });
            (yesterday.min(0)..=today).contains(&day)
                && (displayed_on == today || (displayed_on == yesterday && is_in_progress()))
        };
        let default_day = if is_yesterday_pending && get_state(today) == DailyState::New { yesterday } else { today };
        let day = selection.filter(is_current).map_or(default_day, |selection| selection.day);
        Self { day, today, state: get_state(day), is_yesterday_pending }
    }

    /// Whether the displayed game is outside the streak. A game stores this value with each move.
    pub fn is_late(&self) -> bool {
        match self.state {
            DailyState::New => self.day < self.today,
            DailyState::InProgress { is_late } => is_late || self.day < self.today - 1,
            DailyState::Finished { is_late, .. } => is_late,
        }
    }

    /// Returns the current length of `streak`. A pending game does not end it.
    pub fn get_streak_length(&self, streak: Streak) -> u32 {
        streak.get_length_on(Some(self.today - i32::from(self.is_yesterday_pending)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TODAY: i32 = 10;
    const PENDING: DailyState = DailyState::InProgress { is_late: false };
    const LATE: DailyState = DailyState::InProgress { is_late: true };
    const WON: DailyState = DailyState::Finished { is_won: true, is_late: false };

    fn create_session(states: &[(i32, DailyState)], selection: Option<(i32, i32)>) -> DailySession {
        let get_state = |day| states.iter().find(|entry| entry.0 == day).map_or(DailyState::New, |entry| entry.1);
        DailySession::new(TODAY, selection.map(|(day, displayed_on)| DaySelection { day, displayed_on }), &get_state)
    }

    #[test]
    fn default_day_is_yesterday_only_while_its_game_is_pending_and_todays_is_new() {
        assert_eq!(create_session(&[(9, PENDING)], None).day, 9);
        for states in [&[][..], &[(9, WON)], &[(9, LATE)], &[(8, PENDING)], &[(9, PENDING), (10, PENDING)]] {
            assert_eq!(create_session(states, None).day, TODAY, "{states:?}");
        }
    }

    #[test]
    fn selection_expires_at_midnight_unless_its_game_is_in_progress() {
        for (state, displayed_on, expected_day) in [
            (WON, 10, 3),
            (DailyState::New, 10, 3),
            (LATE, 9, 3),
            (WON, 9, 10),
            (DailyState::New, 9, 10),
            (LATE, 8, 10),
        ] {
            assert_eq!(create_session(&[(3, state)], Some((3, displayed_on))).day, expected_day, "{state:?}");
        }
    }

    #[test]
    fn selection_of_a_future_day_or_a_day_before_the_first_is_ignored() {
        for day in [TODAY + 1, -1, i32::MAX, i32::MIN] {
            assert_eq!(create_session(&[], Some((day, TODAY))).day, TODAY);
        }
    }

    #[test]
    fn game_is_on_time_if_it_begins_on_its_day_and_ends_by_the_next() {
        for (day, state, expected) in [
            (10, DailyState::New, false),
            (9, PENDING, false),
            (3, WON, false),
            (9, DailyState::New, true),
            (9, LATE, true),
            (8, PENDING, true),
        ] {
            assert_eq!(create_session(&[(day, state)], Some((day, TODAY))).is_late(), expected, "{day} {state:?}");
        }
    }

    #[test]
    fn pending_game_does_not_end_the_streak() {
        let streak = Streak::default().with_result(true, Some(7)).with_result(true, Some(8));
        assert_eq!(create_session(&[(9, PENDING)], None).get_streak_length(streak), 2);
        assert_eq!(create_session(&[(9, LATE)], None).get_streak_length(streak), 0);
    }
}
