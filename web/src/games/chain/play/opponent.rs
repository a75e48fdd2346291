//! Shows the computer's character during a game: its mood, and its introduction or the last move.

use bukva_core::app::chain::{ListProfile, Shortage};
use bukva_core::chain::{Level, State};
use bukva_protocol::requests::chain::GameSnapshot;
use gloo::timers::callback::Timeout;

use super::bird::{Mood, render_bird};
use super::ladder::describe_vocabulary;
use super::last_move::render_move_card;
use super::levels::{LEVELS, LevelInfo};
use super::participants::Participants;
use crate::ui::prelude::*;

/// How long the bird stays pleased after its move.
const PLEASED_DURATION_MS: u32 = 1_500;

pub fn render_opponent(participants: &Participants, snapshot: &GameSnapshot, profile: Option<&ListProfile>) -> Html {
    let state = &snapshot.state;
    let mood = match snapshot.shortage {
        _ if participants.has_won(state) => Mood::Defeated,
        _ if participants.is_waiting(state) => Mood::Thinking,
        Some(_) => Mood::Worried,
        None if state.moves.is_empty() => Mood::Calm,
        None => Mood::Pleased,
    };
    let has_user_moved = state.moves.iter().any(|game_move| participants.is_local(game_move.player));
    html! {
        <div class="chain-opponent">
            <Portrait level={state.level} {mood} move_count={state.moves.len()} is_over={state.over} />
            <div>
                if !has_user_moved {
                    { render_introduction(participants, state, profile) }
                }
                if !state.moves.is_empty() {
                    { render_move_card(participants, state, profile) }
                }
            </div>
            if let Some(shortage) = snapshot.shortage {
                { ui::render_paragraph("chain-mark", format_shortage(participants, state, shortage)) }
            }
            if state.moves.is_empty() {
                { render_move_card(participants, state, profile) }
            }
        </div>
    }
}

pub fn format_shortage(participants: &Participants, state: &State, shortage: Shortage) -> AttrValue {
    let lang = participants.lang;
    let name = lang.translate(&LevelInfo::from_level(state.level).name);
    let letter = lang.to_uppercase_letter(shortage.letter);
    match shortage.move_count {
        0 => t!(lang, "chain-play-letter-exhausted", name = name, letter = letter),
        move_count => t!(lang, "chain-play-letter-short", name = name, letter = letter, n = move_count),
    }
}

fn render_introduction(participants: &Participants, state: &State, profile: Option<&ListProfile>) -> Html {
    let lang = participants.lang;
    let level_info = LevelInfo::from_level(state.level);
    let list_size = profile.map_or(usize::MAX, |profile| profile.entry_count);
    let rank_label = t!(lang, "chain-play-rung-of", number = level_info.get_rank(), all = LEVELS.len());
    let vocabulary = describe_vocabulary(lang, participants.entry_kind, level_info, Some(state.vocabulary), list_size);
    html! {
        <>
            <p><b class="chain-name">{ lang.translate(&level_info.name) }</b>{ " " }<span class="aside">{ rank_label }</span></p>
            <p class="aside">{ lang.translate(&level_info.description) }{ " " }{ vocabulary }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PortraitProps {
    level: Level,
    mood: Mood,
    move_count: usize,
    is_over: bool,
}

/// Replaces `Mood::Pleased` with `Mood::Calm` shortly after each move, unless the game is over.
#[component]
fn Portrait(&PortraitProps { level, mood, move_count, is_over }: &PortraitProps) -> Html {
    let calm_move_count = use_state(|| move_count);
    let is_calm = mood == Mood::Pleased && !is_over && *calm_move_count == move_count;
    use_effect_with(move_count, move |&move_count| {
        let timeout = Timeout::new(PLEASED_DURATION_MS, move || calm_move_count.set(move_count));
        move || drop(timeout)
    });
    render_bird(level, if is_calm { Mood::Calm } else { mood })
}
