//! Charts chain length against lookahead depth and against the blend weight `alpha`.

use bukva_core::app::chain::{RunWalks, WalkSummary};
use bukva_core::chain::Walker;
use bukva_protocol::RunCommand;

use super::context::ChartContext;
use super::walks::{build_length_labels, build_walk_options, find_longest_index};
use crate::ui::charts::{Bar, Unit};
use crate::ui::prelude::*;

const MAX_DEPTH: u32 = 5;
/// A deep move costs passes over all edges, so a graph with more edges than this is walked to a smaller depth.
const LARGE_GRAPH_EDGE_COUNT: usize = 10_000;
const LARGE_GRAPH_MAX_DEPTH: u32 = 3;
const ALPHA_STEPS: u32 = 10;

pub fn render_lookahead_chart(context: &ChartContext) -> Html {
    let lang = context.lang;
    let (start, start_field) = context.render_start_field();
    let compute_alpha = |step: usize| step as f64 / f64::from(ALPHA_STEPS);
    let is_large = context.overview.pairs.len() > LARGE_GRAPH_EDGE_COUNT;
    let max_depth = if is_large { LARGE_GRAPH_MAX_DEPTH } else { MAX_DEPTH };
    let lookahead_walks = (1..=max_depth).map(|depth| build_walk_options(Walker::Lookahead, start).with_depth(depth));
    let blend_walks =
        (0..=ALPHA_STEPS as usize).map(|step| build_walk_options(Walker::Blend, start).with_alpha(compute_alpha(step)));
    let walks = lookahead_walks.chain(blend_walks).collect();
    let request = RunCommand::new(context.setup.clone(), RunWalks { walks, listed_index: None });
    let sweep_charts = context.render_query(request, move |context, trails| {
        let (depth_results, blend_results) = trails.split_at(max_depth as usize);
        let best_depth_index = find_longest_index(depth_results);
        let best_blend_index = find_longest_index(blend_results);
        let baseline_length = depth_results[0].length;
        let depth_summary = match best_depth_index {
            0 => t!(lang, "chain-explore-no-no-depth-up", max = max_depth),
            _ => t!(
                lang,
                "chain-explore-looking-moves-ahead-makes",
                depth = best_depth_index + 1,
                gain = lang.format_percent(
                    depth_results[best_depth_index].length as f64 / baseline_length.max(1) as f64 - 1.0,
                    1
                ),
            ),
        };
        let blend_summary = if best_blend_index == 0 {
            t!(lang, "chain-explore-no-blend-beats-plain")
        } else {
            t!(
                lang,
                "chain-explore-best-blend-alpha-words",
                alpha = lang.format_decimal(compute_alpha(best_blend_index), 1),
                n = blend_results[best_blend_index].length,
                plain = baseline_length,
                kind = context.get_entry_kind()
            )
        };
        let build_depth_bar = |(index, trail): (usize, &WalkSummary)| {
            Bar::new(t!(lang, "chain-explore-n-moves", n = index + 1), trail.length as f64, index == best_depth_index)
        };
        let blend_points =
            blend_results.iter().enumerate().map(|(step, trail)| (compute_alpha(step), trail.length as f64)).collect();
        let x_title = t!(lang, "chain-explore-alpha-0-most-replies");
        let blend_chart = charts::render_line_chart(
            lang,
            &build_length_labels(context).with_x_title(x_title),
            Unit::Decimal(1),
            &[blend_points],
        );
        let blend_section = ui::concat_nodes([ui::render_aside(blend_summary), blend_chart]);
        ui::concat_nodes([
            ui::render_answer(depth_summary),
            charts::render_bar_chart(
                lang,
                &build_length_labels(context),
                &depth_results.iter().enumerate().map(build_depth_bar).collect::<Vec<_>>(),
            ),
            ui::render_unless_bare(ui::render_collapsible(t!(lang, "chain-explore-more-blends"), blend_section)),
        ])
    });
    ui::concat_nodes([ui::render_controls(start_field), sweep_charts])
}
