//! The puzzle board: the available words and the current chain.

use bukva_core::app::chain::{can_append_word, is_dead_end};
use bukva_core::chain::Puzzle;
use serde::Serialize;

use super::attempts::{ATTEMPTS, Attempt, PuzzleAction, PuzzleKey};
use crate::games::chain::letters::format_answering_letters;
use crate::platform::store::Records;
use crate::ui::prelude::*;

/// The detail of a widget's `bukva-finish`.
#[derive(Serialize)]
struct FinishEvent {
    won: bool,
    length: usize,
    best: usize,
    tries: usize,
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: View,
    pub puzzle: Rc<Puzzle>,
    pub puzzle_key: PuzzleKey,
    /// Whether a move made on this board is outside the daily streak.
    #[prop_or_default]
    pub is_late: bool,
    /// The message selector: "city" or "word".
    pub kind: &'static str,
    /// Renders the content below a finished attempt.
    pub render_ending: Callback<Attempt, Html>,
}

/// Formats the attempt's status and the next instruction.
fn format_status(lang: Lang, puzzle: &Puzzle, attempt: &Attempt, kind: &'static str) -> AttrValue {
    let word_indices = attempt.get_word_indices(puzzle);
    let optimal_length = puzzle.best;
    match word_indices.last() {
        _ if attempt.is_solved() => {
            t!(lang, "chain-puzzle-solved", best = optimal_length, tries = attempt.try_lengths.len())
        }
        _ if attempt.has_given_up => {
            t!(lang, "chain-puzzle-gave-up", n = attempt.get_max_length(), best = optimal_length)
        }
        None => t!(lang, "chain-puzzle-start", kind = kind),
        Some(_) if is_dead_end(puzzle, &word_indices) => {
            t!(lang, "chain-puzzle-dead-end", n = word_indices.len(), best = optimal_length)
        }
        Some(&last_index) => {
            let (_, letter) = puzzle.ends[last_index];
            t!(
                lang,
                "chain-puzzle-next",
                n = word_indices.len(),
                best = optimal_length,
                letter = format_answering_letters(lang, letter, puzzle.get_alternate(letter))
            )
        }
    }
}

#[component]
pub fn Board(BoardProps { view, puzzle, puzzle_key, is_late, kind, render_ending }: &BoardProps) -> Html {
    let lang = use_host().lang;
    let attempts = use_records(&ATTEMPTS);
    let attempt = attempts
        .get(&puzzle_key.to_record_key())
        .map_or_else(|| Attempt::new(puzzle_key.clone(), puzzle), Rc::unwrap_or_clone);
    let is_over = attempt.is_over();
    let was_over = *use_state(|| is_over);
    let status_ref = ui::use_focus(is_over && !was_over);
    let on_action = create_action_callback(attempts, view, puzzle, &attempt, *is_late);

    let word_indices = attempt.get_word_indices(puzzle);
    let render_tile = |(word_index, word): (usize, &String)| {
        let is_used = word_indices.contains(&word_index);
        // Use `aria-disabled`, since the `disabled` attribute would drop focus.
        let is_disabled = !can_append_word(puzzle, &word_indices, word_index);
        html! {
            <button type="button" class={classes!("button", is_used.then_some("used"))} aria-disabled={is_disabled.to_string()}
                onclick={on_action.reform(move |_| PuzzleAction::Append(word_index))}>{ word.clone() }</button>
        }
    };
    let chain = if attempt.has_given_up { &puzzle.solution } else { &attempt.chain };
    let is_dead_end = !is_over && is_dead_end(puzzle, &word_indices);
    html! {
        <div class="stack chain-puzzle">
            <p>{ t!(lang, "chain-puzzle-task", kind = *kind, best = puzzle.best, all = puzzle.words.len()) }</p>
            <p ref={status_ref} tabindex="-1" role="status"
                class={classes!("banner", attempt.is_solved().then_some("success"), is_dead_end.then_some("problem"))}>
                { format_status(lang, puzzle, &attempt, kind) }
            </p>
            if !is_over {
                <div class="chain-puzzle-words" role="group" aria-label={t!(lang, "chain-puzzle-words", kind = *kind)}>
                    { for puzzle.words.iter().enumerate().map(render_tile) }
                </div>
                <Buttons length={word_indices.len()} {on_action} />
            }
            <div class="chain-line">
                <ol class="words plain" dir={lang.get_list_direction()} aria-label={t!(lang, "chain-puzzle-chain")}>
                    for word in chain { <li>{ word.clone() }</li> }
                </ol>
            </div>
            if is_over {
                { render_ending.emit(attempt.clone()) }
            }
        </div>
    }
}

fn create_action_callback(
    attempts: Records<Attempt>,
    view: &View,
    puzzle: &Rc<Puzzle>,
    snapshot: &Attempt,
    is_late: bool,
) -> Callback<PuzzleAction> {
    let view = view.clone();
    let puzzle = puzzle.clone();
    let snapshot = snapshot.clone();
    Callback::from(move |action| {
        let updated = snapshot.clone().apply_action(&puzzle, action);
        let is_snapshot_stale = attempts.get(&snapshot.key.to_record_key()).is_some_and(|stored| *stored != snapshot);
        if updated == snapshot || is_snapshot_stale {
            return;
        }
        if updated.is_over() {
            let try_count = updated.try_lengths.len();
            view.emit_event(
                "finish",
                &FinishEvent {
                    won: updated.is_solved(),
                    length: updated.get_max_length(),
                    best: updated.optimal_length,
                    tries: try_count,
                },
            );
        }
        attempts.put(Attempt { is_late, ..updated });
    })
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    length: usize,
    on_action: Callback<PuzzleAction>,
}

/// The undo, restart and give-up buttons. Giving up is irreversible, so it requires confirmation.
#[component]
fn Buttons(ButtonsProps { length, on_action }: &ButtonsProps) -> Html {
    let lang = use_host().lang;
    let is_confirming = use_state_eq(|| false);
    let create_confirm_callback = |is_visible: bool| {
        let setter = is_confirming.setter();
        Callback::from(move |()| setter.set(is_visible))
    };
    let render_truncate_button = |label: AttrValue, new_length: usize| {
        html! {
            <button type="button" class="button" aria-disabled={(*length == 0).to_string()}
                onclick={on_action.reform(move |_| PuzzleAction::Truncate(new_length))}>{ label }</button>
        }
    };
    html! {
        <>
            <div class="row chain-puzzle-buttons">
                { render_truncate_button(t!(lang, "common-undo"), length.saturating_sub(1)) }
                { render_truncate_button(t!(lang, "chain-puzzle-restart"), 0) }
                { ui::render_button(t!(lang, "chain-puzzle-give-up"), create_confirm_callback(!*is_confirming)) }
            </div>
            if *is_confirming {
                <div class="banner" role="alert">
                    <p>{ t!(lang, "chain-puzzle-really-give-up") }</p>
                    <div class="row">
                        { ui::render_button(t!(lang, "chain-puzzle-show-answer"), on_action.reform(|()| PuzzleAction::GiveUp)) }
                        { ui::render_button(t!(lang, "chain-puzzle-keep-trying"), create_confirm_callback(false)) }
                    </div>
                </div>
            }
        </>
    }
}
