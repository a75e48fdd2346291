//! The Solver: the best letter and the candidate words for a position that the user enters.

mod editor;
mod proof;
mod suggestion;

use bukva_core::app::hangman::{Solution, SolvePosition};
use bukva_core::hangman::{Guesser, Strategy};
use bukva_protocol::RunCommand;

use self::editor::PositionEditor;
use self::proof::{apply_proof, render_proof, use_proof};
use self::suggestion::{Candidates, format_suggestion, render_best_letter};
use super::keyboard::{KeyboardState, render_keyboard, use_letter_keys};
use super::options;
use super::{explanation, word};
use crate::games::hangman::strategies::STRATEGIES;
use crate::platform::settings::Changes;
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

const MAX_SELECTABLE_LENGTH: usize = 30;
const MAX_CELLS: usize = 200;
const MAX_CHART_LETTERS: usize = 100;

pub const PATTERN: Attribute = Attribute::new_text("pattern", text!("common-pattern"));
pub const MISSES: Attribute = Attribute::new_text("misses", text!("hangman-misses"));

#[component]
pub fn Solver(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let pattern_input = view.get_or("pattern", "_____");
    let misses_input = view.get_or("misses", "");
    let strategy = options::get_selected_choice(view, "strategy", &STRATEGIES, "greedy");
    let lives = options::get_lives(view);
    let session_seed = *use_state(crate::platform::generate_seed);
    let build_request = |strategy, limit| {
        RunCommand::new(
            view.resolve_source(lang).into(),
            SolvePosition {
                pattern: pattern_input.to_string(),
                misses: misses_input.to_string(),
                guesser: Guesser::new(strategy, lives).with_seed(view.get_seed().unwrap_or(session_seed)),
                limit,
            },
        )
    };
    // Always query the greedy strategy too, so that the candidates appear without waiting for a slower strategy.
    let greedy_reply = use_query(Some(build_request(Strategy::Greedy, u32::MAX)));
    let is_greedy = strategy.value == Strategy::Greedy;
    let strategy_reply =
        use_query((!is_greedy && greedy_reply.get_failure().is_none()).then(|| build_request(strategy.value, 0)));
    let suggestion_task = if is_greedy { greedy_reply.clone() } else { strategy_reply };

    let (pattern, misses) = match greedy_reply.get_fresh_value() {
        Some(solution) => (solution.pattern.clone(), solution.misses.clone()),
        None => (pattern_input.replace(['?', '*'], "_").chars().take(MAX_CELLS).collect(), misses_input.to_string()),
    };
    let alphabet = use_mut_ref(String::new);
    if let Some(solution) = greedy_reply.get_value() {
        alphabet.replace(solution.keyboard.clone());
    }
    let selected_cells = use_state(Vec::<usize>::new);
    let board_view = wrap_view_with_pinned_dictionary(view, lang);
    let editor = PositionEditor {
        orthography: lang.get_orthography(),
        view: board_view.clone(),
        pattern,
        misses,
        selected_cells: selected_cells.clone(),
        undo: ui::use_undo(),
    };
    let on_letter = editor.create_callback(PositionEditor::enter_letter);
    use_letter_keys(on_letter.clone());

    let fresh_solution = suggestion_task.get_fresh_value();
    // The proven letter replaces that of the default strategy. Any other strategy was chosen for its own letter, so
    // its proof is displayed only if the two agree.
    let strategy_letter = fresh_solution.as_ref().and_then(|solution| solution.suggestion.letter);
    let proof = use_proof(view.resolve_source(lang), fresh_solution.clone(), lives);
    let proof = proof.filter(|proof| is_greedy || Some(proof.letter) == strategy_letter);
    let suggested_letter = proof.map(|proof| proof.letter).or(strategy_letter);
    let get_suggestion = |solution: &Solution| apply_proof(solution, proof, lives);
    let render_card = |solution: &Rc<Solution>| render_best_letter(lang, &solution.pattern, &get_suggestion(solution));
    use_announcement(
        fresh_solution.as_ref().map(|solution| format_suggestion(lang, &solution.pattern, &get_suggestion(solution))),
    );

    let length = editor.pattern.chars().count();
    let on_length = editor
        .create_callback(move |editor, length: AttrValue| editor.reset_to_length(lang, length.parse().unwrap_or(1)));
    let length_choices = ui::build_number_choices(lang, &mut (1..=MAX_SELECTABLE_LENGTH));
    let keyboard_state =
        KeyboardState { alphabet: &alphabet.borrow(), hits: &editor.pattern, misses: &editor.misses, suggested_letter };
    html! {
        <div class="hangman-solver stack">
            <div class="controls">
                { ui::render_text_field(lang.translate(&PATTERN.label), pattern_input, t!(lang, "hangman-solver-pattern-example"), board_view.create_setter("pattern")) }
                { MISSES.render_field(lang, &board_view, &misses_input) }
                { ui::render_select(t!(lang, "hangman-solver-length"), &length.to_string(), &length_choices, on_length) }
                { ui::render_button(t!(lang, "common-clear"), editor.create_callback(move |editor, ()| editor.clear_position(lang))) }
            </div>
            <div class="split">
                <div class="stack">
                    { word::render_selectable_word(lang, &editor.pattern, &selected_cells, None, &editor.create_callback(PositionEditor::toggle_cell)) }
                    { ui::render_aside(get_instruction(lang, selected_cells.is_empty())) }
                    { render_keyboard(lang, &keyboard_state, &on_letter) }
                </div>
                <div class="stack">
                    if greedy_reply.get_failure().is_none() && !is_greedy {
                        { suggestion_task.render_result(render_card) }
                    }
                    { greedy_reply.render_result(|solution| html! {
                        <>
                            if is_greedy {
                                { render_card(solution) }
                            }
                            { render_proof(lang, fresh_solution.as_deref(), proof, lives) }
                            <Candidates solution={solution.clone()} />
                        </>
                    }) }
                </div>
            </div>
            { suggestion_task.get_value().map(|solution| explanation::render_letter_chart(lang, &get_suggestion(&solution), MAX_CHART_LETTERS)).unwrap_or_default() }
            <div class="controls settings">
                { options::STRATEGY.render_field(lang, view, strategy.slug) }
                { options::render_lives_picker(lang, view, lives) }
                { ui::render_list_picker(&host, view) }
            </div>
            { ui::render_aside(lang.translate(&strategy.summary)) }
        </div>
    }
}

/// Renders `content`, whose charts are embedded as the Solver on the position of `solution`.
pub fn render_embeddable_as_solver(source: &Source, guesser: Guesser, solution: &Solution, content: Html) -> Html {
    let strategy = STRATEGIES.iter().find(|choice| choice.value == guesser.strategy);
    let mut changes: Changes = vec![
        ("mode", Some("solver".into())),
        (PATTERN.name, Some(solution.pattern.clone().into())),
        (MISSES.name, Some(solution.misses.clone().into())),
        ("strategy", strategy.map(|choice| choice.slug.into())),
        ("lives", Some(guesser.lives.to_string().into())),
        ("seed", Some(guesser.seed.to_string().into())),
    ];
    changes.extend(ui::view::build_source_changes(source));
    ui::render_with_embed_changes(changes, content)
}

/// Wraps `view` so that each change also sets `dictionary`. Changing the UI language then does not affect an edited
/// board.
fn wrap_view_with_pinned_dictionary(view: &View, lang: Lang) -> View {
    let default_name = options::get_default_dictionary(view, lang);
    let on_change = view.on_change.reform(move |mut changes: Changes| {
        changes.extend(default_name.map(|name| (options::DICTIONARY.name, Some(name.into()))));
        changes
    });
    View { on_change, ..view.clone() }
}

fn get_instruction(lang: Lang, is_selection_empty: bool) -> AttrValue {
    if is_selection_empty {
        t!(lang, "hangman-solver-hit-tap-cells-then")
    } else {
        t!(lang, "hangman-solver-now-tap-letter-goes")
    }
}
