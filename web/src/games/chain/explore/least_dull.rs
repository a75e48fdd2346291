//! An editable set of cities whose shortest game needs many detours. `core/examples/least_dull.rs` found the defaults.

use bukva_core::app::chain::{CompareShortest, ShortestComparison};
use bukva_protocol::RunCommand;

use super::context::{ChartContext, Question};
use super::detours::{format_verdict, render_chain_pair};
use super::graph::render_chain_graph;
use crate::platform::dictionaries;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;

const SET_SETTING: &str = "set";
/// The house rules that apply to the set.
const RULE_SETTINGS: [&str; 3] = ["skip", "merge-short-i", "i-after-short-i"];

/// Returns the best set found in the language of the selected dictionary, or in English.
fn get_best_set(view: &View) -> &'static str {
    let name = view.get_or("dictionary", "");
    let is_russian = dictionaries::get_all().iter().any(|list| name == list.name && list.language == "ru");
    if is_russian { include_str!("least-dull-ru.txt") } else { include_str!("least-dull-en.txt") }.trim_end()
}

pub fn render_least_dull_chart(view: View) -> Html {
    html! { <LeastDull {view} /> }
}

#[component]
fn LeastDull(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let best_set = get_best_set(view);
    let set = view.get_or(SET_SETTING, best_set);
    let on_reset = (set != best_set).then(|| view.on_change.reform(|()| vec![(SET_SETTING, None)]));
    let controls = html! {
        <div class="stack chain-set">
            { ui::render_aside(t!(lang, "chain-explore-best-set-found")) }
            { ui::render_text_area(t!(lang, "chain-explore-cities-in-play"), set.clone(), "".into(), view.create_setter(SET_SETTING)) }
            if let Some(on_reset) = on_reset {
                <div>{ ui::render_button(t!(lang, "chain-explore-restore-best-set"), on_reset) }</div>
            }
        </div>
    };
    let rules = RULE_SETTINGS.map(|name| (name, view.get(name)));
    let view = View {
        settings: Settings::default().with_changes(rules.into()).with_value("words", Some(set)),
        ..view.clone()
    };
    let question = Callback::from(|(lang, _): (Lang, _)| t!(lang, "chain-explore-can-short-game-be-less-dull"));
    let answer = Callback::from(|context: ChartContext| {
        context.render_query(RunCommand::new(context.setup.clone(), CompareShortest { start: None }), render_proof)
    });
    html! { <Question {view} {question} {answer} {controls} /> }
}

fn render_proof(context: &ChartContext, comparison: &ShortestComparison) -> Html {
    let lang = context.lang;
    let detours = t!(lang, "chain-explore-detours-needed", n = comparison.shortest.count_detours());
    ui::concat_nodes([
        ui::render_answer(format!("{detours} {}", format_verdict(lang, comparison)).into()),
        render_chain_graph(context, &comparison.pairs, &comparison.shortest),
        render_chain_pair(context, comparison),
    ])
}
