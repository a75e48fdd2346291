//! The screen of one word, and its keys. No shortcut is a letter in any layout.

use bukva_core::app::hangman::{TeamAction, TeamResult};
use bukva_core::hangman::{Sector, Strength, TeamMoveKind, TeamState};
use gloo::timers::callback::Timeout;

use super::cells::{list_hidden_cells, render_cells};
use super::forms::WordForm;
use super::scoreboard::render_scoreboard;
use super::timer::Timer;
use super::wheel::{render_wheel, use_spinning};
use super::{messages, projector, settings};
use crate::games::hangman::keyboard::{KeyboardState, render_keyboard, use_letter_keys};
use crate::games::hangman::word::format_accessible_pattern;
use crate::platform::keys::{matches_target, use_keys};
use crate::ui::prelude::*;

/// The pause before each step of the computer, so that players can follow it.
const COMPUTER_DELAY_MS: u32 = 1100;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: View,
    pub result: Rc<TeamResult>,
    /// `None` for each human seat.
    pub strengths: Vec<Option<Strength>>,
    pub has_wheel: bool,
    pub refusal: Option<AttrValue>,
    /// Whether `result` is about to be replaced.
    pub is_busy: bool,
    /// Whether the computer waits for its dictionary.
    pub is_loading: bool,
    pub clue: Option<Html>,
    pub progress: AttrValue,
    pub is_last_word: bool,
    pub on_action: Callback<TeamAction>,
    pub on_next: Callback<()>,
    pub on_quit: Callback<()>,
}

/// A button of the toolbar, which is disabled if `on_press` is `None`.
#[derive(Clone)]
struct Tool {
    key: &'static str,
    label: AttrValue,
    on_press: Option<Callback<()>>,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let BoardProps { view, result, strengths, on_action, .. } = props;
    let Host { lang, is_widget, .. } = use_host();
    let state = &result.state;
    let move_count = state.moves.len();
    let is_spinning = use_spinning(state);
    let get_strength = |player: usize| strengths.get(player).copied().flatten();
    let is_live = !state.over && !is_spinning;
    let is_human_turn = is_live && get_strength(state.turn).is_none();
    let is_on_plus = is_human_turn && state.spin.is_some_and(|spin| spin.sector == Sector::Plus);
    let root = ui::use_focus(!is_widget);
    let word_form = use_node_ref();
    // The control that sends an action may be disabled by it, so focus returns to the board.
    let create_sender = |action: TeamAction| {
        let root = root.clone();
        on_action.reform(move |()| {
            ui::focus_element(&root);
            action.clone()
        })
    };

    let computer_action = get_strength(state.turn)
        .filter(|_| is_live && !props.is_busy)
        .map(|strength| if state.spin_due { TeamAction::Spin } else { TeamAction::Computer(strength) });
    use_effect_with((computer_action, move_count), {
        let on_action = on_action.clone();
        move |(action, _)| {
            let timeout = action.clone().map(|action| Timeout::new(COMPUTER_DELAY_MS, move || on_action.emit(action)));
            move || drop(timeout)
        }
    });

    let hidden_cells = list_hidden_cells(&state.pattern);
    let cursor_offset = use_state(|| 0_isize);
    let cursor_rank = cursor_offset.rem_euclid(hidden_cells.len().max(1) as isize) as usize;
    let selected_cell = hidden_cells.get(cursor_rank).copied().filter(|_| is_on_plus);
    let (primary_label, on_primary) = match selected_cell {
        _ if state.over && props.is_last_word => (t!(lang, "teams-see-result"), Some(props.on_next.clone())),
        _ if state.over => (t!(lang, "teams-next-word"), Some(props.on_next.clone())),
        Some(index) => (t!(lang, "teams-open-cell"), Some(create_sender(TeamAction::OpenCell(index)))),
        None => (t!(lang, "teams-spin"), (is_human_turn && state.spin_due).then(|| create_sender(TeamAction::Spin))),
    };
    let on_guess = if is_human_turn { on_action.reform(TeamAction::Guess) } else { Callback::noop() };
    let on_letter = if is_on_plus { Callback::noop() } else { on_guess.reform(|letter: char| letter.to_string()) };
    use_letter_keys(on_letter.clone());

    let is_clue_visible = use_state(|| settings::is_clue_visible(view));
    let on_clue = Callback::from({
        let is_clue_visible = is_clue_visible.clone();
        move |()| is_clue_visible.set(!*is_clue_visible)
    });
    // Undo also reverts the computer's replies, which it would otherwise repeat.
    let undo_index = state.moves.iter().rposition(|team_move| get_strength(team_move.player).is_none());
    let is_projector = view.get_flag(settings::PROJECTOR, false);
    let create_tool = |key, label, on_press| Tool { key, label, on_press };
    let mut tools = vec![
        create_tool("1", t!(lang, "teams-clue"), props.clue.is_some().then_some(on_clue)),
        create_tool("2", t!(lang, "teams-skip"), is_live.then(|| create_sender(TeamAction::Pass))),
        create_tool("3", t!(lang, "teams-reveal"), is_live.then(|| create_sender(TeamAction::Reveal))),
        create_tool("4", t!(lang, "teams-undo"), undo_index.map(|index| create_sender(TeamAction::Truncate(index)))),
        create_tool("9", t!(lang, "teams-new-round"), Some(props.on_quit.clone())),
    ];
    if !is_widget {
        let label = if is_projector { t!(lang, "teams-leave-projector") } else { t!(lang, "teams-projector") };
        tools.push(create_tool("0", label, Some(projector::create_toggle(view))));
    }
    use_keys(Callback::from({
        let (tools, on_primary, word_form) = (tools.clone(), on_primary.clone(), word_form.clone());
        move |event: KeyboardEvent| {
            let is_on_control = matches_target(&event, "button, a, summary");
            let key = event.key();
            let on_tool = tools.iter().find(|tool| tool.key == key).and_then(|tool| tool.on_press.as_ref());
            match (key.as_str(), on_tool, &on_primary) {
                _ if event.repeat() => return,
                (_, Some(on_press), _) | (" ", _, Some(on_press)) => on_press.emit(()),
                (" ", ..) if !is_on_control => {}
                ("Enter", ..) if !is_on_control => ui::focus_descendant(&word_form, "input"),
                ("ArrowLeft", ..) if is_on_plus => cursor_offset.set(*cursor_offset - 1),
                ("ArrowRight", ..) if is_on_plus => cursor_offset.set(*cursor_offset + 1),
                _ => return,
            }
            event.prevent_default();
        }
    }));

    let displayed_state = if is_spinning { build_state_during_spin(state) } else { state.clone() };
    let headline = messages::format_headline(lang, &displayed_state);
    let status_message = match &props.refusal {
        Some(refusal) => refusal.clone(),
        None if is_spinning => t!(lang, "teams-spinning"),
        None if props.is_loading => t!(lang, "teams-loading"),
        None => messages::format_last_move(lang, state),
    };
    let pattern_text = format_accessible_pattern(lang, state.word.as_ref().unwrap_or(&state.pattern));
    use_announcement((!is_spinning).then(|| format!("{status_message} {headline}. {pattern_text}").into()));

    let hit_moves = state.moves.iter().filter(|team_move| team_move.hit && team_move.kind != TeamMoveKind::Word);
    let hits: String = hit_moves.map(|team_move| team_move.guess.as_str()).collect();
    let keyboard =
        KeyboardState { alphabet: &state.alphabet, hits: &hits, misses: &state.misses, suggested_letter: None };
    // After every player has timed out in turn, nobody is playing.
    let pass_count = state.moves.iter().rev().take_while(|team_move| team_move.kind == TeamMoveKind::Pass).count();
    let seconds = settings::get_timer_seconds(view);
    let has_timer = is_human_turn && seconds > 0 && pass_count < state.players.len();
    let on_word = on_guess.reform({
        let root = root.clone();
        move |word| {
            ui::focus_element(&root);
            word
        }
    });
    let render_tool = |Tool { key, label, on_press }: Tool| {
        let disabled = on_press.is_none();
        let onclick = on_press.map(|on_press| on_press.reform(drop));
        html! { <button type="button" aria-keyshortcuts={key} {disabled} {onclick}><kbd aria-hidden="true">{ key }</kbd>{ label }</button> }
    };
    let class = classes!("teams-game", props.has_wheel.then_some("with-wheel"), state.over.then_some("over"));
    html! {
        <div {class} ref={root.clone()} tabindex="-1" data-seat={displayed_state.turn.to_string()} aria-busy={(props.is_busy || is_spinning).to_string()}>
            { render_scoreboard(lang, &displayed_state) }
            <div class="teams-puzzle">
                <p class="teams-progress">{ props.progress.clone() }</p>
                { render_cells(lang, state, selected_cell, &on_action.reform(TeamAction::OpenCell)) }
                <div class="teams-clue">{ props.clue.clone().filter(|_| *is_clue_visible || state.over).unwrap_or_default() }</div>
            </div>
            if props.has_wheel {
                { render_wheel(lang, state, is_spinning) }
            }
            <div class="teams-turn">
                <h2 dir="auto">{ headline }</h2>
                <p class={classes!("teams-news", props.refusal.is_some().then_some("refused"))}>{ status_message }</p>
                <div class="row">
                    if props.has_wheel || state.over {
                        <button type="button" class="button primary" aria-keyshortcuts="Space" disabled={on_primary.is_none()}
                            onclick={on_primary.map(|on_press| on_press.reform(drop))}>
                            { primary_label }<kbd aria-hidden="true">{ t!(lang, "teams-key-space") }</kbd>
                        </button>
                    }
                    if has_timer {
                        <Timer key={move_count} {seconds} on_timeout={on_action.reform(|()| TeamAction::Pass)} />
                    }
                </div>
            </div>
            <div class={classes!("teams-keys", (!is_human_turn || state.spin_due || is_on_plus).then_some("idle"))}>
                { render_keyboard(lang, &keyboard, &on_letter) }
            </div>
            <div class="teams-whole-word" ref={word_form}>
                <WordForm {move_count} is_enabled={is_human_turn} {on_word} board={root.clone()} />
            </div>
            <div class="teams-tools"><>{ for tools.into_iter().map(render_tool) }</><ui::FeedbackToggle /></div>
        </div>
    }
}

/// `state` without the effect of its last move, which is a spin, on the turn and the scores.
fn build_state_during_spin(state: &TeamState) -> TeamState {
    let mut state = state.clone();
    if let Some(spin_move) = state.moves.pop() {
        state.turn = spin_move.player;
        state.scores[state.turn] = state.scores[state.turn].saturating_add_signed(-spin_move.gain);
    }
    state
}
