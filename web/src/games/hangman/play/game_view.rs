//! The contents of a board: the picture, the clue, the word, the status message and the keyboard.

use bukva_core::app::hangman::{Action, TurnResult, get_move_letter};
use bukva_core::app::words::is_right_to_left;
use bukva_core::hangman::{Host as WordHost, Move, MoveKind, State, Status};

use super::clue::{Clue, ClueLookup, ClueTiming, WordMeaning, render_written_word};
use super::game_contents::GameContents;
use super::whole_word::WholeWord;
use crate::games::hangman::keyboard::{KeyboardState, render_keyboard};
use crate::games::hangman::picture::Picture;
use crate::games::hangman::word;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameViewProps {
    pub reply: Rc<TurnResult>,
    pub slots: BoardSlots,
    pub on_action: Callback<Action>,
}

/// The parts of a board that depend on the game type.
#[derive(Clone, Default, PartialEq)]
pub struct BoardSlots {
    pub picture: Picture,
    /// Displayed beside the picture.
    pub heading: Html,
    /// Displayed under the heading. May be empty.
    pub clue: AttrValue,
    /// The source of the clue and the definition, used if `clue` is empty.
    pub lookup: Option<ClueLookup>,
    /// Whether the player has opened the clue of `lookup` in this game, as stored by `on_clue_open`.
    pub is_clue_open: bool,
    /// Called when a requested clue is displayed. Not called if the word has no clue, or its download fails.
    pub on_clue_open: Callback<()>,
    pub hides_review: bool,
    /// Additional buttons while the game is in progress.
    pub in_progress_actions: Html,
    /// The buttons displayed after the game ends.
    pub game_over_actions: Html,
}

#[component]
pub fn GameView(GameViewProps { reply, slots, on_action }: &GameViewProps) -> Html {
    let lang = use_host().lang;
    let on_letter = &on_action.reform(|letter: char| Action::Guess(letter.into()));
    let State { status, pattern, misses, lives, lives_left, hints_left, moves, alphabet, word, .. } = &reply.state;
    let hits: String = moves.iter().filter(|game_move| game_move.hit).filter_map(get_move_letter).collect();
    let outcome_class = match status {
        Status::Playing => None,
        Status::Won => Some("won"),
        Status::Lost => Some("lost"),
    };
    let lookup = slots.lookup.clone().filter(|_| slots.clue.is_empty());
    let clue_lookup = lookup.clone().filter(|lookup| outcome_class.is_none() && lookup.timing != ClueTiming::End);
    let hint_label = t!(lang, "hangman-play-hint-n", n = hints_left);
    let correction_button = reply.intended_letter.filter(|_| outcome_class.is_none()).map(|letter| {
        ui::render_button(
            t!(lang, "hangman-play-guess-letter", letter = lang.to_uppercase_letter(letter)),
            on_letter.reform(move |()| letter),
        )
    });
    html! {
        <div class={classes!("hangman-table", outcome_class)}>
            { slots.picture.render_figure(lang, *lives, *lives_left, *status == Status::Won) }
            <div class="hangman-heading">
                { slots.heading.clone() }
                if !slots.clue.is_empty() {
                    <p class="hangman-clue" dir="auto">{ slots.clue.clone() }</p>
                }
                if let Some(lookup) = clue_lookup {
                    <Clue {lookup} word={GameContents::from_saved_game(Some(&reply.saved_game)).word}
                        is_open={slots.is_clue_open} on_open={slots.on_clue_open.clone()} />
                }
                if reply.state.host == Some(WordHost::Evil) {
                    <p><span class="badge bad">{ t!(lang, "hangman-play-evil-host-word-may") }</span></p>
                }
            </div>
            { word::render_word(lang.with_right_to_left(is_right_to_left(alphabet)), pattern, &reply.state.article, word.as_deref()) }
            <div class="hangman-news"><p>{ format_status_message(lang, reply) }</p>{ correction_button.unwrap_or_default() }</div>
            if outcome_class.is_none() {
                { render_keyboard(lang, &KeyboardState { alphabet, hits: &hits, misses, suggested_letter: None }, on_letter) }
                <div class="hangman-actions">
                    <ui::FeedbackToggle />
                    <WholeWord on_guess={on_action.reform(Action::Guess)} processed_count={reply.action_count} was_rejected={reply.refusal.is_some()} />
                    // Never disabled, since that would drop focus. The status message explains a rejected hint.
                    { ui::render_button(hint_label, on_action.reform(|()| Action::Hint)) }
                    { slots.in_progress_actions.clone() }
                </div>
            } else {
                if let Some((lookup, word)) = lookup.zip(word.clone()) {
                    <WordMeaning {lookup} {word} />
                } else {
                    { render_written_word(word.clone().unwrap_or_default().into(), String::new()) }
                }
                <div class="hangman-actions">{ slots.game_over_actions.clone() }</div>
            }
        </div>
    }
}

/// Formats the status message: the game's outcome, the reason for a rejected action, or the result of the last move.
pub fn format_status_message(lang: Lang, TurnResult { state, refusal, .. }: &TurnResult) -> AttrValue {
    let word = state.word.clone().unwrap_or_default();
    let miss_count = state.lives - state.lives_left;
    match state.status {
        Status::Won if miss_count == 0 => return t!(lang, "hangman-play-won-without-miss"),
        Status::Won => return t!(lang, "hangman-play-you-won-with-misses", n = miss_count),
        Status::Lost => return t!(lang, "hangman-play-you-lost", word = word),
        Status::Playing => {}
    }
    let Some(Move { kind, guess, hit, .. }) = state.moves.last().filter(|_| refusal.is_none()) else {
        let prompt = t!(lang, "hangman-play-tap-letter-or-type");
        return refusal.as_ref().map_or(prompt, |error| lang.format_failure(&error.clone().into()));
    };
    let guess = lang.to_uppercase(guess);
    match (kind, hit) {
        (MoveKind::Hint, _) => t!(lang, "hangman-play-hint-word", letter = guess),
        (MoveKind::Word, _) => t!(lang, "hangman-play-no-it-is-not", word = guess),
        (_, true) => t!(lang, "hangman-play-yes-the-word-has", letter = guess),
        (_, false) => t!(lang, "hangman-play-there-is-no", letter = guess),
    }
}
