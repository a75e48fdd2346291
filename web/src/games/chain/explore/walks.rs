//! The iterators: greedy strategies that walk the letter graph until no edge remains.

use bukva_core::app::chain::{RunWalks, WalkSummary};
use bukva_core::chain::{IterateOptions, Walker};
use bukva_protocol::RunCommand;

use super::context::ChartContext;
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

const WALKERS: [(&str, Walker, Text); 5] = [
    ("most-replies", Walker::MostReplies, text!("chain-explore-most-replies")),
    ("lookahead", Walker::Lookahead, text!("chain-explore-two-moves-ahead")),
    ("blend", Walker::Blend, text!("chain-explore-blend")),
    ("heaviest-edge", Walker::HeaviestEdge, text!("chain-explore-heaviest-edge")),
    ("fewest-replies", Walker::FewestReplies, text!("chain-explore-fewest-replies")),
];

pub fn build_walk_options(iterator: Walker, start: char) -> IterateOptions {
    IterateOptions::default().with_iterator(iterator).with_start(start)
}

pub fn build_comparison_request(
    context: &ChartContext,
    start: char,
    listed_index: Option<usize>,
) -> RunCommand<RunWalks> {
    let walks = WALKERS.iter().map(|walker| build_walk_options(walker.1, start)).collect();
    RunCommand::new(context.setup.clone(), RunWalks { walks, listed_index })
}

/// Returns the index of the longest trail, or the lowest such index on a tie.
pub fn find_longest_index(trails: &[WalkSummary]) -> usize {
    (0..trails.len()).rev().max_by_key(|&index| trails[index].length).unwrap_or(0)
}

pub fn build_length_labels(context: &ChartContext) -> Labels {
    Labels::new(t!(context.lang, "chain-explore-words-in-the-chain", kind = context.get_entry_kind()), Unit::Count)
}

pub fn build_walker_bars(lang: Lang, trails: &[WalkSummary], highlighted_index: Option<usize>) -> Vec<Bar> {
    let build_bar = |(index, trail): (usize, &WalkSummary)| {
        Bar::new(lang.translate(&WALKERS[index].2), trail.length as f64, highlighted_index == Some(index))
    };
    trails.iter().enumerate().map(build_bar).collect()
}

/// Returns the index in [`WALKERS`] of the `iterator` setting, or 0 if it is invalid.
fn get_selected_index(context: &ChartContext) -> usize {
    WALKERS.iter().position(|walker| context.view.get_or("iterator", "") == walker.0).unwrap_or(0)
}

pub fn get_selected_walker(context: &ChartContext) -> Walker {
    WALKERS[get_selected_index(context)].1
}

pub fn render_walker_field(context: &ChartContext, label: AttrValue) -> Html {
    let choices = ui::translate_choices(context.lang, &WALKERS.map(|walker| (walker.0, walker.2)));
    ui::render_select(label, WALKERS[get_selected_index(context)].0, &choices, context.view.create_setter("iterator"))
}

pub fn render_iterator_comparison(context: &ChartContext) -> Html {
    let lang = context.lang;
    let (start, start_field) = context.render_start_field();
    let selected_index = get_selected_index(context);
    let comparison =
        context.render_query(build_comparison_request(context, start, Some(selected_index)), move |context, trails| {
            let longest_index = find_longest_index(trails);
            let columns = vec![
                Column::Text(t!(lang, "chain-explore-rule")),
                Column::Number(context.get_length_header()),
                Column::Number(t!(lang, "chain-explore-coverage")),
                Column::Text(t!(lang, "chain-explore-ends-on")),
            ];
            let build_row = |(trail, walker): (&WalkSummary, &(_, _, Text))| {
                vec![
                    lang.translate(&walker.2),
                    lang.format_count(trail.length),
                    context.format_coverage(trail.length),
                    lang.to_uppercase_letter(trail.ends_on),
                ]
            };
            ui::concat_nodes([
                ui::render_answer(t!(
                    lang,
                    "chain-explore-from-rule-lasts-longest",
                    start = lang.to_uppercase_letter(start),
                    rule = lang.translate(&WALKERS[longest_index].2),
                    n = trails[longest_index].length,
                    share = context.format_coverage(trails[longest_index].length),
                    end = lang.to_uppercase_letter(trails[longest_index].ends_on),
                    kind = context.get_entry_kind()
                )),
                charts::render_bar_chart(
                    lang,
                    &build_length_labels(context),
                    &build_walker_bars(lang, trails, Some(longest_index)),
                ),
                ui::render_table(
                    t!(lang, "chain-explore-the-rules-compared"),
                    columns,
                    trails.iter().zip(&WALKERS).map(build_row).collect(),
                ),
                ui::render_aside(t!(lang, "chain-explore-each-rule-picks-letter", kind = context.get_entry_kind())),
                ui::render_table_section(ui::render_controls(render_walker_field(
                    context,
                    t!(lang, "chain-explore-read-a-chain"),
                ))),
                context.render_chain(&trails[selected_index].lines, WALKERS[selected_index].0),
            ])
        });
    ui::concat_nodes([ui::render_controls(start_field), comparison])
}
