//! The equilibrium of the game against a host that knows the guesser's strategy.

use bukva_core::app::hangman::{AnalyzeEquilibrium, CountLetters, EquilibriumReport, compute_loss_rate};
use bukva_core::hangman::{Checkpoint, HostWord, Strategy, WordLosses};
use bukva_protocol::RunCommand;
use bukva_protocol::requests::hangman::{IndexSpec, WordSubset};

use crate::games::hangman::options;
use crate::games::hangman::strategies::STRATEGIES;
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Line, Unit};
use crate::ui::prelude::*;

const INITIAL_LENGTH: usize = 4;
/// The step budgets of the initial search and of each longer one that the user requests: about 5 s, 30 s and 3 minutes.
const STEP_BUDGETS: [u64; 3] = [5_000_000, 30_000_000, 180_000_000];

#[component]
pub fn Equilibrium(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let source = view.resolve_source(lang);
    let lives = options::get_lives(view);
    let overview = use_query(Some(RunCommand::new(source.clone().into(), CountLetters)));
    let length = overview.get_value().map(|overview| super::resolve_length(view, &overview, INITIAL_LENGTH));
    // A larger budget applies only to these parameters; changing them resets it.
    let parameters = (source.clone(), length, lives);
    let budget_override = use_state(|| (parameters.clone(), 0));
    let budget_index = if budget_override.0 == parameters { budget_override.1 } else { 0 };
    let build_request = |length| {
        let spec = IndexSpec { source, subset: WordSubset::Length(length) };
        RunCommand::new(spec, AnalyzeEquilibrium { length, lives, budget: STEP_BUDGETS[budget_index] })
    };
    let equilibrium_task = use_query(length.filter(|_| overview.get_fresh_value().is_some()).map(build_request));
    let can_extend_search = budget_index + 1 < STEP_BUDGETS.len() && equilibrium_task.get_fresh_value().is_some();
    let on_extend_search = can_extend_search
        .then(|| Callback::from(move |()| budget_override.set((parameters.clone(), budget_index + 1))));
    let content = overview.render_result(|overview| {
        html! {
            <>
                <div class="controls">
                    { length.map(|length| super::render_length_picker(lang, view, overview, length)).unwrap_or_default() }
                    { options::render_lives_picker(lang, view, lives) }
                </div>
                { equilibrium_task.render_result(|solution| render_results(lang, solution, on_extend_search)) }
            </>
        }
    });
    ui::render_finding(t!(lang, "hangman-explore-what-if-host-knows"), content)
}

fn render_results(lang: Lang, solution: &EquilibriumReport, on_extend_search: Option<Callback<()>>) -> Html {
    let equilibrium = &solution.equilibrium;
    let guarantee = solution.equilibrium.guarantee;
    if guarantee >= 1.0 {
        return ui::render_empty_state(t!(lang, "hangman-explore-not-help-many-lives"));
    }
    let upper_bound = equilibrium.upper_bound.unwrap_or(1.0);
    let on_extend_search = on_extend_search.filter(|_| upper_bound - guarantee > AnalyzeEquilibrium::TOLERANCE);
    let build_bar = |(rank, word): (usize, &HostWord)| Bar::new(word.word.clone(), word.probability, rank == 0);
    let probability_labels = Labels::new(t!(lang, "hangman-explore-how-often-host-should"), Unit::Percent(2));
    let word_sections = html! {
        <div class="split">
            { ui::render_table_section(html! {
                <div class="stack">
                    <h3>{ t!(lang, "hangman-explore-each-strategy-worst-word") }</h3>
                    { render_worst_words(lang, solution) }
                    { ui::render_aside(t!(lang, "hangman-explore-each-round-host-favours")) }
                </div>
            }) }
            <div class="stack">
                <h3>{ t!(lang, "hangman-explore-the-host-best-words") }</h3>
                { charts::render_bar_chart(lang, &probability_labels, &equilibrium.host_words.iter().enumerate().map(build_bar).collect::<Vec<_>>()) }
            </div>
        </div>
    };
    html! {
        <>
            { ui::render_answer(t!(lang, "hangman-explore-well-mixed-strategy-still",
                share = lang.format_percent((guarantee * 1000.0).floor() / 1000.0, 1),
                max = lang.format_percent((upper_bound * 1000.0).ceil() / 1000.0, 1),
            )) }
            { render_bounds_chart(lang, &equilibrium.history) }
            if let Some(on_extend_search) = on_extend_search {
                { ui::render_controls(ui::render_button(t!(lang, "hangman-explore-search-longer"), on_extend_search)) }
            }
            { ui::render_unless_bare(word_sections) }
        </>
    }
}

fn render_bounds_chart(lang: Lang, history: &[Checkpoint]) -> Html {
    let build_line = |get_bound: fn(&Checkpoint) -> f64| -> Line {
        history.iter().map(|point| (point.rounds.into(), get_bound(point))).collect()
    };
    let lines = [build_line(|point| point.guarantee), build_line(|point| point.upper_bound.unwrap_or(1.0))];
    let series = vec![t!(lang, "hangman-explore-guaranteed"), t!(lang, "hangman-explore-proven-limit")];
    let labels = Labels::new(t!(lang, "hangman-explore-games-won"), Unit::Percent(1))
        .with_x_title(t!(lang, "hangman-explore-rounds-of-learning"))
        .with_series(series);
    charts::render_line_chart(lang, &labels, Unit::Count, &lines)
}

fn render_worst_words(lang: Lang, solution: &EquilibriumReport) -> Html {
    let get_word_and_win_rate = |worst_word: &Option<WordLosses>| {
        worst_word.as_ref().map(|worst_word| (worst_word.word.clone(), 1.0 - compute_loss_rate(worst_word)))
    };
    let build_row = |strategy: &options::SettingChoice<Strategy>| {
        let (word, win_rate) = match strategy.value {
            Strategy::Greedy => get_word_and_win_rate(&solution.worst_for_greedy)?,
            Strategy::Proportional => get_word_and_win_rate(&solution.worst_for_proportional)?,
            Strategy::Equilibrium => {
                let placeholder = t!(lang, "hangman-explore-offensive").to_string();
                (solution.worst_for_equilibrium.clone().unwrap_or(placeholder), solution.equilibrium.guarantee)
            }
            _ => return None,
        };
        Some(vec![
            lang.translate(&strategy.title),
            word.into(),
            lang.format_percent((win_rate * 1000.0).floor() / 1000.0, 1),
        ])
    };
    let columns = vec![
        Column::Text(t!(lang, "hangman-strategy")),
        Column::Text(t!(lang, "hangman-word")),
        Column::Number(t!(lang, "hangman-explore-games-won")),
    ];
    ui::render_table(
        t!(lang, "hangman-explore-each-strategy-worst-word"),
        columns,
        STRATEGIES.iter().filter_map(build_row).collect(),
    )
}
