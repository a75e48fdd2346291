//! The "Real or invented?" quiz: the user classifies ten names.

use bukva_core::app::names::BuildQuiz;
use bukva_core::names::Question;
use bukva_protocol::RunCommand;
use serde::Serialize;

use crate::games::names::settings::create_reseed_callback;
use crate::games::names::sources::use_sources;
use crate::ui::prelude::*;

/// The detail of the `finish` event.
#[derive(Serialize)]
struct FinishEvent {
    /// Whether more than half of the answers were correct.
    won: bool,
    right: usize,
    questions: usize,
}

#[component]
pub fn Quiz(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let seed = ui::use_seed(view);
    let sources = use_sources(view);
    let notice = sources.render_notice();
    // Invert `seed`, since the other charts display names from `seed` and would reveal the answers.
    let task =
        use_query(notice.is_none().then(|| RunCommand::new(sources.build_model_spec(), BuildQuiz { seed: !seed })));
    let render_round =
        |questions: &Rc<Vec<Question>>| html! { <Round view={view.clone()} questions={questions.clone()} /> };
    let intro = t!(lang, "names-explore-source-real-names-those", source = sources.format_title());
    let content =
        html! { <>{ notice.unwrap_or_else(|| task.render_result(render_round)) }{ ui::render_aside(intro) }</> };
    ui::render_finding(t!(lang, "names-explore-quiz-question"), content)
}

#[derive(PartialEq, Properties)]
struct RoundProps {
    view: View,
    questions: Rc<Vec<Question>>,
}

#[component]
fn Round(RoundProps { view, questions }: &RoundProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let answer_results = parse_answer_results(view, questions);
    let buttons_ref = use_node_ref();
    let answered_count = answer_results.len();
    let correct_count = answer_results.iter().filter(|&&is_correct| is_correct).count();

    let is_over = answered_count == questions.len();
    let can_restart = use_restart_delay(is_over);
    use_refocus(&buttons_ref, can_restart);

    let create_answer_callback = |is_answer_real: bool| {
        let answer_results = answer_results.clone();
        let questions = questions.clone();
        let view = view.clone();
        let host = host.clone();
        Callback::from(move |()| {
            let Some(question) = questions.get(answered_count) else { return };
            let is_correct = is_answer_real == question.nearest.is_none();
            let next = questions.get(answered_count + 1).map_or("", |next| &next.name);
            host.announce_message(&format!(
                "{}. {}: {}. {next}",
                format_correctness(lang, is_correct),
                question.name,
                format_correct_answer(lang, question)
            ));
            let digits: String = answer_results
                .iter()
                .chain([&is_correct])
                .map(|&is_correct| if is_correct { '1' } else { '0' })
                .collect();
            view.set("marks", format!("{digits}:{}", questions[0].name));
            if answered_count + 1 == questions.len() {
                let correct_count = correct_count + usize::from(is_correct);
                view.emit_event(
                    "finish",
                    &FinishEvent {
                        won: 2 * correct_count > questions.len(),
                        right: correct_count,
                        questions: questions.len(),
                    },
                );
            }
        })
    };
    let verdicts = questions
        .iter()
        .zip(&answer_results)
        .rev()
        .map(|(question, &is_correct)| render_verdict(lang, question, is_correct));
    let question_count = questions.len();
    let (caption, headline, actions) = match questions.get(answered_count) {
        Some(question) => (
            t!(lang, "names-explore-name-of", k = answered_count + 1, n = question_count),
            question.name.clone().into(),
            html! { <>
                { ui::render_button(t!(lang, "names-explore-real"), create_answer_callback(true)) }
                { ui::render_button(t!(lang, "names-explore-invented"), create_answer_callback(false)) }
            </> },
        ),
        None => (
            t!(lang, "names-explore-coin-would-get-about"),
            t!(lang, "names-explore-of-right", right = correct_count, n = question_count),
            ui::render_primary_button(t!(lang, "common-play-again"), can_restart.then(|| create_reseed_callback(view))),
        ),
    };
    html! {
        <>
            <div class="card name-quiz">
                <p class="muted">{ caption }</p>
                <p class="name">{ headline }</p>
                <div class="row" ref={buttons_ref}>{ actions }</div>
            </div>
            <ul class="name-verdicts">{ for verdicts }</ul>
        </>
    }
}

/// Focuses the first button in `row` when `is_over` changes, since the focused button is unmounted then.
#[hook]
fn use_refocus(row: &NodeRef, is_over: bool) {
    let row = row.clone();
    let is_mounted = use_mut_ref(|| false);
    use_effect_with(is_over, move |_| {
        if is_mounted.replace(true) {
            ui::focus_descendant(&row, "button");
        }
    });
}

fn render_verdict(lang: Lang, question: &Question, is_correct: bool) -> Html {
    html! {
        <li>
            <span class={if is_correct { "badge good" } else { "badge bad" }}>{ format_correctness(lang, is_correct) }</span>
            <span class="name">{ question.name.clone() }</span>
            <span class="muted">{ format_correct_answer(lang, question) }</span>
        </li>
    }
}

/// Parses the correctness of each answer from the `marks` setting. The setting includes the first question's name, so
/// that different questions reset the round.
fn parse_answer_results(view: &View, questions: &[Question]) -> Vec<bool> {
    let setting = view.get_or("marks", "");
    match (setting.split_once(':'), questions.first()) {
        (Some((digits, name)), Some(first)) if name == first.name => {
            digits.chars().take(questions.len()).map(|digit| digit == '1').collect()
        }
        _ => Vec::new(),
    }
}

fn format_correctness(lang: Lang, is_correct: bool) -> AttrValue {
    if is_correct { t!(lang, "names-explore-right") } else { t!(lang, "names-explore-wrong") }
}

fn format_correct_answer(lang: Lang, question: &Question) -> AttrValue {
    match &question.nearest {
        Some(name) => t!(lang, "names-explore-invented-nearest-real-name", name = name),
        None => t!(lang, "names-explore-verdict-real"),
    }
}

/// Returns true from `RESTART_DELAY_MS` after the quiz ends. "Play again" takes the focus from the answer buttons, so an
/// answer that is repeated by keyboard would otherwise dismiss the score.
#[hook]
fn use_restart_delay(is_over: bool) -> bool {
    const RESTART_DELAY_MS: u32 = 500;
    let was_over = use_state_eq(|| is_over);
    let setter = was_over.setter();
    use_effect_with(is_over, move |&is_over| {
        let timeout = gloo::timers::callback::Timeout::new(RESTART_DELAY_MS, move || setter.set(is_over));
        move || drop(timeout)
    });
    is_over && *was_over
}
