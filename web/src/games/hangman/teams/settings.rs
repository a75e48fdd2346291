//! The settings of a round: its seats, its words and its rules.

use bukva_core::app::hangman::PLAYER_COUNTS;
use bukva_core::hangman::Strength;

use crate::games::hangman::class::Assignment;
use crate::games::hangman::options::DICTIONARY;
use crate::games::hangman::play::TOPIC;
use crate::platform::codec::encode_link;
use crate::platform::settings::{Changes, Settings};
use crate::ui::game::Attribute;
use crate::ui::prelude::*;
use crate::ui::view::build_route;

pub const PLAYERS: Attribute = Attribute::new_text("players", text!("teams-players"));
pub const WHEEL: Attribute = Attribute::new_choice("wheel", text!("teams-wheel"), |lang| {
    vec![("off".into(), t!(lang, "teams-off")), ("on".into(), t!(lang, "teams-on"))]
});
pub const COUNT: Attribute = Attribute::new_text("count", text!("teams-word-count"));
pub const ATTRIBUTES: &[Attribute] = &[PLAYERS, WHEEL, COUNT, DICTIONARY, TOPIC];

pub const SEATS: &str = "seats";
pub const SET: &str = "set";
/// Whether a host types each word.
pub const TYPED: &str = "typed";
pub const TIMER: &str = "timer";
pub const CLUE: &str = "clue";
pub const PROJECTOR: &str = "projector";

pub const MAX_WORD_COUNT: u32 = 200;
const DEFAULT_WORD_COUNT: usize = 5;
const MAX_TIMER_SECONDS: u32 = 600;
/// A longer name would not fit the scoreboard.
const MAX_DISPLAYED_NAME_LENGTH: usize = 30;

/// A seat as it is typed in the set-up.
#[derive(Clone, Default, PartialEq)]
pub struct Seat {
    pub name: String,
    /// `None` for a human.
    pub strength: Option<Strength>,
}

impl Seat {
    pub fn get_display_name(&self, lang: Lang, index: usize) -> AttrValue {
        match (self.name.trim(), self.strength) {
            ("", None) => t!(lang, "teams-team-n", n = index + 1),
            ("", Some(_)) => t!(lang, "teams-computer-n", n = index + 1),
            (name, _) => name.to_owned().into(),
        }
    }
}

pub fn parse_strength(slug: &str) -> Option<Strength> {
    [Strength::Easy, Strength::Solver].into_iter().find(|&strength| to_slug(Some(strength)) == slug.trim())
}

pub fn to_slug(strength: Option<Strength>) -> &'static str {
    match strength {
        None => "human",
        Some(Strength::Easy) => "easy",
        Some(_) => "solver",
    }
}

/// Reads `players` and `seats`. The result has a valid number of seats.
pub fn get_seats(view: &View) -> Vec<Seat> {
    let (names, slugs) = (view.get_or(PLAYERS.name, ""), view.get_or(SEATS, ""));
    let build_seat = |index| Seat {
        name: names.split(',').nth(index).unwrap_or_default().chars().take(MAX_DISPLAYED_NAME_LENGTH).collect(),
        strength: slugs.split(',').nth(index).and_then(parse_strength),
    };
    (0..names.split(',').count().clamp(*PLAYER_COUNTS.start(), *PLAYER_COUNTS.end())).map(build_seat).collect()
}

pub fn build_seat_changes(seats: &[Seat]) -> Changes {
    let names: Vec<_> = seats.iter().map(|seat| seat.name.replace(',', " ")).collect();
    let slugs: Vec<_> = seats.iter().map(|seat| to_slug(seat.strength)).collect();
    vec![(PLAYERS.name, Some(names.join(",").into())), (SEATS, Some(slugs.join(",").into()))]
}

/// The wheel is on by default on the site, and off in a widget, where `wheel` is a boolean attribute.
pub fn has_wheel(view: &View, is_widget: bool) -> bool {
    view.get_flag(WHEEL.name, !is_widget)
}

/// `list_length` is that of a list whose words are each played once.
pub fn get_word_count(view: &View, list_length: Option<usize>) -> usize {
    let max_count = list_length.map_or(MAX_WORD_COUNT, |length| (length as u32).clamp(1, MAX_WORD_COUNT));
    view.get_number(COUNT.name, 1..=max_count, list_length.unwrap_or(DEFAULT_WORD_COUNT) as u32) as usize
}

/// The seconds per move; 0 for no timer.
pub fn get_timer_seconds(view: &View) -> u32 {
    view.get_number(TIMER, 0..=MAX_TIMER_SECONDS, 0)
}

pub fn is_clue_visible(view: &View) -> bool {
    view.get_or(CLUE, "start") == "start"
}

/// Builds the in-site link that plays `assignment` with `settings`. `screen_language` is a tag, or empty.
pub fn build_set_route(settings: &Settings, assignment: &Assignment, screen_language: &str) -> String {
    let tag = (!screen_language.is_empty()).then(|| screen_language.to_owned().into());
    let changes =
        vec![(SET, Some(encode_link(assignment).into())), (COUNT.name, None), (ui::CLASS_LANGUAGE_SETTING, tag)];
    build_route("hangman", super::MODE, &settings.with_changes(changes))
}
