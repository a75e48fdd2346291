//! The Explore mode: charts computed from the loaded dictionary.

mod context;
mod decks;
mod detours;
mod flash_cards;
mod graph;
mod least_dull;
mod letters;
mod longest;
mod lookahead;
mod memorise;
mod pairs;
mod shortest;
mod target_letter;
mod walks;
mod winners;

use self::context::render_question;
pub use self::decks::DECKS;
use super::setup::{
    build_optional_number_choices, render_dictionary_picker, render_optional_select, render_rule_fields,
    render_skip_field, use_dictionary,
};
use crate::ui::ChartGroup;
use crate::ui::game::{Attribute, Chart};
use crate::ui::prelude::*;

const LIST_SIZES: [usize; 5] = [100, 300, 1_000, 3_000, 10_000];

pub const TOP_ATTRIBUTE: Attribute = Attribute::new_text("top", text!("chain-explore-best-known-words"));
pub const START_ATTRIBUTE: Attribute = Attribute::new_text("start", text!("chain-explore-first-letter"));

macro_rules! chart {
    ($slug:literal, $title:expr, $question:expr, $answer:path) => {
        Chart { slug: $slug, title: $title, render: |view| render_question(view, $question, $answer) }
    };
}

pub static CHARTS: [Chart; 13] = [
    chart!(
        "letters",
        text!("chain-explore-deadly-letters"),
        |lang, _| t!(lang, "chain-explore-which-letter-games-end"),
        target_letter::render_target_letter
    ),
    chart!(
        "memorise",
        text!("chain-explore-what-to-memorise"),
        |lang, _| t!(lang, "chain-explore-what-should-i-memorise"),
        memorise::render_memorise_chart
    ),
    chart!(
        "winners",
        text!("chain-explore-who-wins"),
        |lang, _| t!(lang, "chain-explore-who-wins-perfect-play"),
        winners::render_winners_chart
    ),
    chart!(
        "folk",
        text!("chain-explore-the-folk-claim"),
        |lang, (letter, kind)| t!(lang, "chain-explore-knowing-words-win", letter = letter, kind = kind),
        letters::render_folk_claim
    ),
    chart!(
        "balance",
        text!("chain-explore-starts-and-ends"),
        |lang, _| t!(lang, "chain-explore-which-letters-short-supply"),
        letters::render_balance_chart
    ),
    chart!(
        "endings",
        text!("chain-explore-words-by-ending"),
        |lang, _| t!(lang, "chain-explore-which-words-end-letter"),
        pairs::render_endings
    ),
    chart!(
        "pairs",
        text!("chain-explore-letter-to-letter"),
        |lang, _| t!(lang, "chain-explore-where-each-letter-lead"),
        pairs::render_heat_map
    ),
    chart!(
        "longest",
        text!("chain-explore-longest-topic"),
        |lang, _| t!(lang, "chain-explore-how-long-can-game"),
        longest::render_longest_chain
    ),
    Chart { slug: "graph", title: text!("chain-explore-letter-graph"), render: graph::render_graph_chart },
    chart!(
        "iterators",
        text!("chain-explore-ways-to-play"),
        |lang, _| t!(lang, "chain-explore-how-long-simple-rule"),
        walks::render_iterator_comparison
    ),
    chart!(
        "lookahead",
        text!("chain-explore-looking-ahead"),
        |lang, _| t!(lang, "chain-explore-looking-further-ahead-help"),
        lookahead::render_lookahead_chart
    ),
    chart!(
        "shortest",
        text!("chain-explore-short-games"),
        |lang, _| t!(lang, "chain-explore-hostile-play-just-drain"),
        shortest::render_shortest_games
    ),
    Chart { slug: "least-dull", title: text!("chain-explore-least-dull"), render: least_dull::render_least_dull_chart },
];

/// Consecutive ranges of `CHARTS`.
static GROUPS: [ChartGroup; 4] = [
    ChartGroup { question: text!("chain-explore-group-winning"), chart_indexes: 0..4 },
    ChartGroup { question: text!("chain-explore-group-letters"), chart_indexes: 4..7 },
    ChartGroup { question: text!("chain-explore-group-length"), chart_indexes: 7..9 },
    ChartGroup { question: text!("chain-explore-group-strategies"), chart_indexes: 9..13 },
];

#[component]
pub fn Explore(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let (view, profile, load_failure) = use_dictionary(view);
    if let Some(load_failure) = load_failure {
        return html! { <div class="stack">{ ui::render_controls(render_dictionary_picker(&host, &view)) }{ load_failure }</div> };
    }
    let sizes = build_optional_number_choices(lang, t!(lang, "chain-explore-all"), &LIST_SIZES);
    let has_places = profile.as_ref().is_some_and(|profile| profile.has_places);
    let top_label =
        if has_places { t!(lang, "chain-explore-best-known-cities") } else { lang.translate(&TOP_ATTRIBUTE.label) };
    let controls = html! {
        <>
            { render_dictionary_picker(&host, &view) }
            { render_skip_field(lang, &view, profile.as_deref()) }
            <div class="chain-more">{ ui::render_collapsible(t!(lang, "chain-explore-more-rules"), html! {
                <div class="controls">
                    { render_optional_select(&view, TOP_ATTRIBUTE.name, top_label, &sizes) }
                    { render_rule_fields(lang, &view, profile.as_deref()) }
                </div>
            }) }</div>
        </>
    };
    ui::render_grouped_explore(&view, &CHARTS, &GROUPS, controls)
}

#[test]
fn each_chart_is_in_exactly_one_group() {
    assert!(GROUPS.iter().flat_map(|group| group.chart_indexes.clone()).eq(0..CHARTS.len()));
}
