//! Optimal play: the proven minimum number of lost words for each word length.

use bukva_core::app::hangman::{AnalyzeOptimum, CountLetters, OptimumReport};
use bukva_protocol::RunCommand;

use crate::games::hangman::options::{self, MAX_LIVES};
use crate::ui::charts::{Labels, Line, Unit};
use crate::ui::prelude::*;
use crate::ui::{Column, TaskHandle};

/// With ten lives few words are lost, and the proofs take much longer.
const INITIAL_LIVES: u32 = 6;

#[component]
pub fn PerfectPlay(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let source = view.resolve_source(lang);
    let lives = view.get_number(options::LIVES.name, 1..=MAX_LIVES, INITIAL_LIVES);
    let overview = use_query(Some(RunCommand::new(source.clone().into(), CountLetters)));
    let build_request = |length| RunCommand::new(source.clone().into(), AnalyzeOptimum { length, lives });
    let requests: Option<Vec<_>> =
        overview.get_fresh_value().map(|overview| super::iter_lengths(&overview).map(build_request).collect());
    let (task, proofs) = use_proofs(requests.clone());
    let length_count = requests.map_or(0, |requests| requests.len());
    let content = overview.render_result(|_| {
        html! {
            <>
                { ui::render_controls(options::render_lives_picker(lang, view, lives)) }
                <div class="task stack" aria-busy={task.is_running().to_string()}>
                    <div class="task-status">{ task.render_status() }</div>
                    <div class="stack">{ render_results(lang, &proofs, length_count, lives) }</div>
                </div>
            </>
        }
    });
    ui::render_finding(t!(lang, "hangman-explore-how-well-anyone"), content)
}

/// Distributes `requests` across the workers. Returns the completed proofs in request order; they are retained after
/// cancellation.
#[hook]
fn use_proofs(requests: Option<Vec<RunCommand<AnalyzeOptimum>>>) -> (TaskHandle<()>, Vec<OptimumReport>) {
    let task = use_task();
    let replies = use_mut_ref(Vec::<(RunCommand<AnalyzeOptimum>, OptimumReport)>::new);
    let task_handle = task.clone();
    let shared_replies = replies.clone();
    use_effect_with(requests.clone(), move |requests| {
        shared_replies.borrow_mut().clear();
        let Some(requests) = requests.clone() else { return task_handle.clear() };
        task_handle.start(async move |engine| {
            // On a restart after cancellation, send only the requests that have no reply.
            let is_missing = |request: &&RunCommand<AnalyzeOptimum>| {
                shared_replies.borrow().iter().all(|(sent_request, _)| sent_request != *request)
            };
            let pending_requests: Vec<_> = requests.iter().filter(is_missing).cloned().collect();
            engine
                .stream_replies(&pending_requests, |index, reply| {
                    shared_replies.borrow_mut().push((pending_requests[index].clone(), reply))
                })
                .await
        });
    });
    let find_reply = |request: &RunCommand<AnalyzeOptimum>| {
        replies.borrow().iter().find(|(sent_request, _)| sent_request == request).map(|(_, reply)| reply.clone())
    };
    let proofs = requests.iter().flatten().filter_map(find_reply).collect();
    (task, proofs)
}

fn render_results(lang: Lang, proofs: &[OptimumReport], length_count: usize, lives: u32) -> Html {
    if proofs.is_empty() {
        return Html::default();
    }
    let proofs_with_losses: Vec<_> = proofs.iter().filter(|length| length.lost_by_greedy > 0).collect();
    let is_complete = proofs.len() == length_count;
    html! {
        <>
            if is_complete && proofs_with_losses.len() > 1 {
                { ui::render_answer(format_summary(lang, proofs, lives)) }
            } else if is_complete {
                { ui::render_empty_state(format_summary(lang, proofs, lives)) }
            } else {
                <p>{ t!(lang, "hangman-explore-lengths-done", done = proofs.len(), all = length_count) }</p>
            }
            if proofs_with_losses.len() > 1 {
                { render_chart(lang, &proofs_with_losses) }
            }
            if !proofs_with_losses.is_empty() {
                { ui::render_table_section(render_table(lang, &proofs_with_losses)) }
            }
            if is_complete && (1..length_count).contains(&proofs_with_losses.len()) {
                { ui::render_aside(t!(lang, "hangman-explore-other-lengths-all-won")) }
            }
            if proofs.iter().any(|length| !length.optimum.optimal) {
                { ui::render_aside(t!(lang, "hangman-explore-range-is-unfinished")) }
            }
            { ui::render_aside(t!(lang, "hangman-explore-how-it-is-proven")) }
        </>
    }
}

fn format_summary(lang: Lang, proofs: &[OptimumReport], lives: u32) -> AttrValue {
    let sum_counts = |get_count: fn(&OptimumReport) -> usize| proofs.iter().map(get_count).sum::<usize>();
    let word_count = sum_counts(|length| length.optimum.words);
    let loss_count = sum_counts(|length| length.optimum.lost);
    let lower_bound = sum_counts(|length| length.optimum.lower_bound);
    let greedy_loss_count = sum_counts(|length| length.lost_by_greedy);
    let optimal_text = if loss_count == 0 {
        t!(lang, "hangman-explore-perfect-wins-all", n = lives)
    } else if loss_count == lower_bound {
        let win_rate = lang.format_percent(1.0 - loss_count as f64 / word_count as f64, 2);
        t!(lang, "hangman-explore-perfect-loses", n = lives, lost = loss_count, words = word_count, share = win_rate)
    } else {
        t!(
            lang,
            "hangman-explore-perfect-loses-between",
            n = lives,
            min = lower_bound,
            lost = loss_count,
            words = word_count
        )
    };
    let greedy_text = if greedy_loss_count == lower_bound {
        t!(lang, "hangman-explore-commonest-as-good")
    } else {
        t!(lang, "hangman-explore-commonest-loses", lost = greedy_loss_count)
    };
    format!("{optimal_text} {greedy_text}").into()
}

fn get_strategy_titles(lang: Lang) -> [AttrValue; 3] {
    [t!(lang, "hangman-explore-perfect-play"), t!(lang, "hangman-planner"), t!(lang, "hangman-greedy")]
}

fn render_chart(lang: Lang, lengths: &[&OptimumReport]) -> Html {
    let build_line = |get_loss_count: fn(&OptimumReport) -> usize| -> Line {
        lengths.iter().map(|length| (length.length as f64, get_loss_count(length) as f64)).collect()
    };
    // Omit the planner's line, which would overlap that of perfect play.
    let [optimal_title, _, greedy_title] = get_strategy_titles(lang);
    let lines = [build_line(|row| row.optimum.lost), build_line(|row| row.lost_by_greedy)];
    let labels = Labels::new(t!(lang, "hangman-explore-words-lost"), Unit::Count)
        .with_x_title(lang.translate(&super::LENGTH.label))
        .with_series(vec![optimal_title, greedy_title]);
    charts::render_line_chart(lang, &labels, Unit::Count, &lines)
}

fn render_table(lang: Lang, lengths: &[&OptimumReport]) -> Html {
    let build_row =
        |&OptimumReport { length, optimum, first_letter, lost_by_greedy, lost_by_planner }: &OptimumReport| {
            let loss_text = lang.format_count(optimum.lost);
            vec![
                lang.format_count(length),
                first_letter.map(|letter| lang.to_uppercase_letter(letter).to_string()).unwrap_or_default().into(),
                if optimum.optimal {
                    loss_text
                } else {
                    format!("{}–{loss_text}", lang.format_count(optimum.lower_bound)).into()
                },
                lang.format_count(lost_by_planner),
                lang.format_count(lost_by_greedy),
                lang.format_count(optimum.words),
            ]
        };
    let mut columns = vec![
        Column::Number(t!(lang, "hangman-solver-length")),
        Column::Number(t!(lang, "hangman-explore-first-letter")),
    ];
    columns.extend(get_strategy_titles(lang).map(Column::Number));
    columns.push(Column::Number(t!(lang, "hangman-explore-of-all-words")));
    let table = ui::render_table(
        t!(lang, "hangman-explore-words-lost"),
        columns,
        lengths.iter().copied().map(build_row).collect(),
    );
    html! { <div class="hangman-optimum stack"><h3>{ t!(lang, "hangman-explore-words-lost") }</h3>{ table }</div> }
}
