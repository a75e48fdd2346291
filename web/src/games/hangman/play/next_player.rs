//! Hides one player's challenge answers from the next player on the same device.

use super::challenge::ChallengeItem;
use super::results::Outcome;
use crate::ui::prelude::*;

/// Added to the URL at the first move, so that a reload resumes, whereas the original link prompts for the player.
const PLAYING_SETTING: &str = "playing";

/// Returns whether the round has stored moves that may belong to another player.
#[hook]
pub fn use_is_player_unknown(view: &View, has_moves: bool) -> bool {
    let had_moves_at_mount = *use_state(|| has_moves);
    let is_player_unconfirmed = has_moves && view.get("challenge").is_some() && view.get(PLAYING_SETTING).is_none();
    let view = view.clone();
    use_effect_with(is_player_unconfirmed && !had_moves_at_mount, move |&has_just_started| {
        if has_just_started {
            view.set(PLAYING_SETTING, 1);
        }
    });
    is_player_unconfirmed && had_moves_at_mount
}

/// Renders the "same or new player" prompt, with the round's progress but no answers.
pub fn render_player_prompt(
    lang: Lang,
    view: &View,
    items: &[ChallengeItem],
    word_index: usize,
    outcomes: &[Outcome],
    on_restart: Callback<()>,
) -> Html {
    let win_count = outcomes.iter().filter(|outcome| outcome.won).count();
    let on_continue = view.create_setter(PLAYING_SETTING).reform(|()| 1);
    let on_new_player = on_continue.reform(move |()| on_restart.emit(()));
    html! {
        <section class="hangman-score card stack">
            { ui::render_answer(t!(lang, "class-played-here")) }
            if let Some(item) = items.get(word_index) {
                <p>{ t!(lang, "hangman-play-word-of", n = word_index + 1, all = items.len()) }{ " " }<i dir="auto">{ item.clue.clone() }</i></p>
            } else {
                <p>{ t!(lang, "hangman-play-score-of", won = win_count, played = items.len()) }</p>
            }
            <div class="row">
                { ui::render_primary_button(t!(lang, "class-new-player"), on_new_player) }
                { ui::render_button(t!(lang, "class-same-player"), on_continue) }
            </div>
        </section>
    }
}
