//! The board of a pupil's current word.

use bukva_core::hangman::class::Attempt;
use bukva_core::hangman::{GameOptions, Status};
use bukva_protocol::requests::hangman::Opening;

use super::saves::SavedPupil;
use super::{create_attempt_updater, format_progress};
use crate::games::hangman::picture::Picture;
use crate::games::hangman::play::{Board, BoardSlots, GameUpdate, build_source};
use crate::platform::store::Records;
use crate::ui::prelude::*;

pub fn render_round(lang: Lang, attempts: &Records<SavedPupil>, pupil: &SavedPupil, takes_focus: bool) -> Html {
    let SavedPupil { assignment, attempt, .. } = pupil;
    let Some((word, clue)) = attempt.current().and_then(|word_index| assignment.words.get(word_index)) else {
        return Html::default();
    };
    let is_last_word = attempt.round_position() + 1 == attempt.get_round_length();
    let next_label = if is_last_word { t!(lang, "class-see-the-result") } else { t!(lang, "hangman-play-next-word") };
    let slots = BoardSlots {
        picture: Picture::from_slug(&assignment.picture).unwrap_or_default(),
        heading: ui::render_aside(format_progress(lang, pupil)),
        clue: clue.clone().into(),
        hides_review: true,
        game_over_actions: ui::render_primary_button(
            next_label,
            create_attempt_updater(attempts, pupil, |attempt, ()| attempt.next_word()),
        ),
        ..BoardSlots::default()
    };
    let options = GameOptions::default()
        .with_word(word)
        .with_lives(assignment.lives)
        .with_show_articles(assignment.shows_articles);
    let source = build_source(assignment.list_words(), Some(&assignment.language));
    let on_discard = create_attempt_updater(attempts, pupil, |attempt, ()| attempt.discard_game());
    html! {
        <ui::ListLanguage source={source.clone()}>
            <Board {source} opening={Opening::New(options)} game={attempt.game().cloned()} outcome={None} {slots}
                {takes_focus} {on_discard} on_move={create_attempt_updater(attempts, pupil, apply_game_update)} />
        </ui::ListLanguage>
    }
}

/// Applies a move to `attempt`. Ignores it if its base state differs from the stored game.
fn apply_game_update(attempt: &mut Attempt, GameUpdate { previous_game, updated_game, is_won }: &GameUpdate) {
    let status = match is_won {
        Some(true) => Status::Won,
        Some(false) => Status::Lost,
        None => Status::Playing,
    };
    if attempt.game() == previous_game.as_ref() {
        attempt.play(updated_game.clone(), status);
    }
}
