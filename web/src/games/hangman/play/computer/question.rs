//! The computer's question, with the cells and buttons for answering it.

use bukva_core::app::hangman::{BLANK, Solution};

use super::dialogue::{DialogueHandle, get_outcome};
use crate::games::hangman::picture::Picture;
use crate::games::hangman::play::clue::{ClueLookup, ClueTiming, WordMeaning};
use crate::games::hangman::word;
use crate::ui::prelude::*;

/// Returns the dictionary's spelling of a complete `pattern`, whose letters are keys: е for ё, and all in lower case.
pub fn get_written_word<'a>(pattern: &'a str, solution: Option<&'a Solution>) -> &'a str {
    let complete_solution = solution.filter(|_| !pattern.contains(BLANK));
    complete_solution.and_then(|solution| solution.candidates.lines().next()).unwrap_or(pattern)
}

pub fn render_question(
    lang: Lang,
    handle: &DialogueHandle,
    position: &(String, String),
    picture: Picture,
    message: AttrValue,
    solution: Option<&Solution>,
) -> Html {
    let (pattern, misses) = position;
    let lives = handle.rules.lives;
    let outcome = get_outcome(position, lives, solution);
    let letter = solution.and_then(|solution| solution.suggestion.letter).filter(|_| outcome.is_none());
    let selected_cells = handle.selected_cells.clone();
    let current_pattern = pattern.clone();
    let on_tap = Callback::from(move |cell_index| {
        if current_pattern.chars().nth(cell_index) == Some(BLANK) {
            selected_cells.set(word::toggle_selection(&selected_cells, cell_index));
        }
    });
    let unique_solution = solution.filter(|solution| letter.is_some() && solution.suggestion.candidate_count == 1);
    let confirm_word_button = unique_solution.and_then(|solution| solution.candidates.lines().next()).map(|word| {
        ui::render_button(
            t!(lang, "hangman-play-it-is", word = word),
            handle.create_answer_callback(word.into(), misses.clone()),
        )
    });
    let lookup = ClueLookup { source: handle.rules.source.clone(), topic: None, timing: ClueTiming::End };
    let outcome_class = outcome.as_ref().map(|outcome| if outcome.won { "won" } else { "lost" });
    html! {
        <div class={classes!("hangman-table", "hangman-dialogue", outcome_class)}>
            { picture.render_figure(lang, lives, lives.saturating_sub(misses.chars().count() as u32), false) }
            <div class="hangman-heading">
                { ui::render_answer(message) }
                if outcome.is_none() {
                    { ui::render_aside(t!(lang, "hangman-play-if-tap-every-cell")) }
                }
            </div>
            if outcome.is_none() {
                { word::render_selectable_word(lang, pattern, &handle.selected_cells, letter, &on_tap) }
            } else {
                { word::render_word(lang, get_written_word(pattern, solution), "", None) }
            }
            <div class="hangman-news">{ for misses.chars().map(|miss| word::render_guess(lang, &miss.to_string(), false)) }</div>
            if !pattern.contains(BLANK) {
                <WordMeaning {lookup} word={get_written_word(pattern, solution).to_owned()} />
            }
            <div class="hangman-actions">
                if outcome.is_none() {
                    { render_answer_button(lang, handle, pattern, misses, letter) }
                } else {
                    { ui::render_primary_button(t!(lang, "common-play-again"), handle.create_restart_callback()) }
                }
                { confirm_word_button.unwrap_or_default() }
                { ui::render_button(t!(lang, "common-undo"), handle.create_updater(|dialogue, ()| drop(dialogue.positions.pop()))) }
                if outcome.is_none() {
                    { ui::render_button(t!(lang, "hangman-play-another-word"), handle.create_abandon_callback(lang)) }
                }
            </div>
        </div>
    }
}

/// `letter` is `None` while the guess is being computed. The button is then a no-op, since disabling it would drop
/// focus.
fn render_answer_button(
    lang: Lang,
    handle: &DialogueHandle,
    pattern: &str,
    misses: &str,
    letter: Option<char>,
) -> Html {
    if handle.selected_cells.is_empty() {
        let on_miss = letter.map(|letter| handle.create_answer_callback(pattern.into(), format!("{misses}{letter}")));
        ui::render_primary_button(t!(lang, "hangman-play-no-such-letter"), on_miss.unwrap_or_default())
    } else {
        let on_hit = letter.map(|letter| {
            handle.create_answer_callback(word::fill_cells(pattern, &handle.selected_cells, letter), misses.into())
        });
        ui::render_primary_button(t!(lang, "hangman-play-yes-right-there"), on_hit.unwrap_or_default())
    }
}
