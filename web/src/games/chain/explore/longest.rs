//! Compares the longest chain with the iterators' chains.

use bukva_core::app::chain::{FindLongest, LongestChain};
use bukva_protocol::RunCommand;

use super::context::ChartContext;
use super::walks::{build_comparison_request, build_length_labels, build_walker_bars};
use crate::ui::charts::Bar;
use crate::ui::prelude::*;

pub fn render_longest_chain(context: &ChartContext) -> Html {
    context.render_query(
        RunCommand::new(context.setup.clone(), FindLongest),
        |context, &LongestChain { length, upper_bound, ref lines }| {
            let lang = context.lang;
            let share = context.format_coverage(length);
            let start = context.render_start_field().0;
            let sentence = if length == upper_bound {
                t!(
                    lang,
                    "chain-explore-longest-chain-words-list",
                    n = length,
                    share = share,
                    kind = context.get_entry_kind()
                )
            } else {
                t!(
                    lang,
                    "chain-explore-longest-chain-found-words",
                    n = length,
                    bound = upper_bound,
                    kind = context.get_entry_kind()
                )
            };
            let comparison =
                context.render_query(build_comparison_request(context, start, None), move |context, trails| {
                    let mut bars = build_walker_bars(lang, trails, None);
                    bars.insert(0, Bar::new(t!(lang, "chain-explore-longest-chain"), length as f64, true));
                    let kawakami = context.overview.is_shiritori.then(|| {
                        ui::render_aside(t!(
                            lang,
                            "chain-explore-kawakami-comparison",
                            rule = context.format_coverage(trails[0].length),
                            share = context.format_coverage(length),
                        ))
                    });
                    let remark = t!(lang, "chain-explore-simple-rules-start", letter = lang.to_uppercase_letter(start));
                    ui::concat_nodes([
                        charts::render_bar_chart(lang, &build_length_labels(context), &bars),
                        ui::render_aside(format!("{remark}.").into()),
                        kawakami.unwrap_or_default(),
                    ])
                });
            ui::concat_nodes([ui::render_answer(sentence), comparison, context.render_chain(lines, "longest-chain")])
        },
    )
}
