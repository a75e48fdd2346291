//! Renders the letter graph in a circular layout, with one arrow per pair of first and last letters.

use std::f64::consts::TAU;

use bukva_core::app::chain::MarkedChain;
use bukva_core::chain::LetterPair;

use super::position::{Edge, Position};
use crate::games::chain::explore::context::ChartContext;
use crate::ui::prelude::*;

const CANVAS_SIZE: f64 = 500.0;
/// A square of `CANVAS_SIZE`, with the centre at the origin.
const VIEW_BOX: &str = "-250 -250 500 500";
const LAYOUT_RADIUS: f64 = 204.0;
const MAX_NODE_RADIUS: f64 = 17.0;
/// More nodes than this alternate between two rings, so that their labels stay legible on a phone.
const MAX_SINGLE_RING_NODES: usize = 40;
/// The distance of the inner ring from `LAYOUT_RADIUS`.
const RING_OFFSET: f64 = 28.0;
const MIN_STROKE_WIDTH: f64 = 0.6;
const MAX_STROKE_WIDTH: f64 = 8.0;

type Point = (f64, f64);

struct CircularLayout {
    letters: Vec<char>,
    /// The radius of each node's circle.
    node_radius: f64,
    /// `RING_OFFSET`, or 0 for a single ring.
    ring_offset: f64,
}

impl CircularLayout {
    fn new(letters: Vec<char>) -> Self {
        let (ring_count, ring_offset) = if letters.len() > MAX_SINGLE_RING_NODES { (2, RING_OFFSET) } else { (1, 0.0) };
        let nodes_per_ring = letters.len().div_ceil(ring_count) as f64;
        let node_radius = (0.45 * TAU * (LAYOUT_RADIUS - ring_offset) / nodes_per_ring).min(MAX_NODE_RADIUS);
        Self { letters, node_radius, ring_offset }
    }

    /// Returns the point at `radius` from the centre, `angle_offset` radians clockwise of `letter`.
    fn compute_point(&self, letter: char, radius: f64, angle_offset: f64) -> Option<Point> {
        let index = self.letters.binary_search(&letter).ok()?;
        let angle = TAU * index as f64 / self.letters.len() as f64 + angle_offset;
        let radius = if index % 2 == 0 { radius } else { radius - self.ring_offset };
        Some((radius * angle.sin(), -radius * angle.cos()))
    }

    /// Returns an edge's Bézier path, its last control point and its end point. Edges leave and enter a node on
    /// opposite sides, so that antiparallel edges do not overlap.
    fn compute_edge_curve(&self, (from, to): (char, char)) -> Option<(String, Point, Point)> {
        let angle_offset = 0.4 * self.node_radius / LAYOUT_RADIUS;
        let (endpoint_radius, control_radius, control_angle_factor) = if from == to {
            (LAYOUT_RADIUS + self.node_radius, LAYOUT_RADIUS + self.node_radius + 28.0, 3.0)
        } else {
            (LAYOUT_RADIUS - self.node_radius - 1.0, 0.5 * LAYOUT_RADIUS, 1.0)
        };
        let start = self.compute_point(from, endpoint_radius, -angle_offset)?;
        let first_control_point = self.compute_point(from, control_radius, -angle_offset * control_angle_factor)?;
        let second_control_point = self.compute_point(to, control_radius, angle_offset * control_angle_factor)?;
        let end = self.compute_point(to, endpoint_radius, angle_offset)?;
        Some((
            format!(
                "M{}C{} {} {}",
                format_point(start),
                format_point(first_control_point),
                format_point(second_control_point),
                format_point(end)
            ),
            second_control_point,
            end,
        ))
    }
}

fn format_point((x, y): Point) -> String {
    format!("{x:.1},{y:.1}")
}

/// Builds the SVG path of an arrowhead: two segments of length `size` that meet at `tip`.
fn build_arrowhead_path(from: Point, tip: Point, size: f64) -> String {
    let base_angle = (from.1 - tip.1).atan2(from.0 - tip.0);
    let format_corner = |angle_offset: f64| {
        format_point((
            tip.0 + size * (base_angle + angle_offset).cos(),
            tip.1 + size * (base_angle + angle_offset).sin(),
        ))
    };
    format!("M{}L{}L{}", format_corner(-0.45), format_point(tip), format_corner(0.45))
}

/// An edge to draw: its first and last letter, the word count that sets its width, and its CSS classes.
type Arrow = ((char, char), u32, &'static str);

/// The word count of the widest possible arrow.
fn get_max_word_count(position: &Position) -> u32 {
    position.edges.values().map(|edge| edge.word_count).max().unwrap_or(0).max(8)
}

/// Draws the unused words, and emphasises the legal moves and the last one.
pub fn render_position_graph(context: &ChartContext, position: &Position) -> Html {
    let open_letters: Vec<char> = position.iter_answering_letters(position.letter).collect();
    let (mut arrows, mut open_arrows) = (Vec::new(), Vec::new());
    for (&endpoints, edge) in &position.edges {
        match edge.remaining_count {
            0 => arrows.push((endpoints, 0, "edge drained")),
            count if open_letters.contains(&endpoints.0) => open_arrows.push((endpoints, count, "edge open")),
            count => arrows.push((endpoints, count, "edge")),
        }
    }
    arrows.extend(open_arrows);
    arrows.extend(position.last_edge.map(|endpoints| (endpoints, get_max_word_count(position) / 3, "edge taken")));
    let caption = t!(context.lang, "chain-explore-arrows-still-unused", kind = context.get_entry_kind());
    render_graph(context, position, &arrows, caption)
}

/// Draws all words, and emphasises the moves of `chain` and its detours.
pub fn render_chain_graph(context: &ChartContext, pairs: &[LetterPair], chain: &MarkedChain) -> Html {
    let position = Position::from_path(pairs, &context.overview.alternates, chain.ends_on, &[]);
    let mut arrows: Vec<Arrow> = pairs.iter().map(|pair| ((pair.from, pair.to), pair.words, "edge")).collect();
    for marked_move in &chain.moves {
        let class = if marked_move.is_detour { "edge taken" } else { "edge open" };
        arrows.push((marked_move.edge, get_max_word_count(&position) / 4, class));
    }
    render_graph(context, &position, &arrows, t!(context.lang, "chain-explore-arrows-of-shortest-game"))
}

fn render_graph(context: &ChartContext, position: &Position, arrows: &[Arrow], caption: AttrValue) -> Html {
    let lang = context.lang;
    let layout = CircularLayout::new(context.list_letters_with(position.letter, |_| true));
    let max_word_count = get_max_word_count(position);
    let render_arrow = |&(endpoints, word_count, class): &Arrow| {
        let (curve, from, tip) = layout.compute_edge_curve(endpoints)?;
        let width =
            (MAX_STROKE_WIDTH * (f64::from(word_count) / f64::from(max_word_count)).powf(0.75)).max(MIN_STROKE_WIDTH);
        let d = curve + &build_arrowhead_path(from, tip, 5.0 + width);
        Some(html! { <path {class} {d} stroke-width={format!("{width:.1}")} /> })
    };
    let describe_node = |letter| {
        format!(
            "{}: {}",
            lang.to_uppercase_letter(letter),
            lang.format_count(position.count_unused_words(letter) as usize)
        )
    };
    let build_readout_point = |&letter: &char| {
        let (x, y) = layout.compute_point(letter, LAYOUT_RADIUS, 0.0)?;
        Some(charts::ReadoutPoint {
            x: x / CANVAS_SIZE + 0.5,
            y: y / CANVAS_SIZE + 0.5,
            text: describe_node(letter).into(),
        })
    };
    let render_node = |&letter: &char| {
        let (x, y) = layout.compute_point(letter, LAYOUT_RADIUS, 0.0)?;
        let remaining_count = position.count_unused_words(letter);
        let class = classes!(
            "node",
            (letter == position.letter).then_some("current"),
            (remaining_count == 0).then_some("empty")
        );
        Some(html! {
            <g {class} transform={format!("translate({})", format_point((x, y)))}>
                <title>{ describe_node(letter) }</title>
                <circle r={format!("{:.1}", layout.node_radius)} />
                <text font-size={format!("{:.0}", layout.node_radius * 1.15)}>{ lang.to_uppercase_letter(letter) }</text>
            </g>
        })
    };
    let svg = html! {
        <svg viewBox={VIEW_BOX} role="img" aria-label={caption.clone()}>
            <g>{ for arrows.iter().filter_map(render_arrow) }</g>
            <g>{ for layout.letters.iter().filter_map(render_node) }</g>
        </svg>
    };
    let points: Rc<[_]> = layout.letters.iter().filter_map(build_readout_point).collect();
    let content = html! {
        <>
            <figcaption>{ caption.clone() }</figcaption>
            <charts::Readout label={caption} {points} render_chart={Callback::from(move |_| svg.clone())} />
        </>
    };
    charts::render_figure("chain-graph", build_data_table(lang, position), content)
}

fn build_data_table(lang: Lang, position: &Position) -> charts::DataTable {
    let build_row = |(&(from, to), edge): (&(char, char), &Edge)| {
        vec![
            lang.to_uppercase_letter(from).to_string(),
            lang.to_uppercase_letter(to).to_string(),
            edge.word_count.to_string(),
            edge.remaining_count.to_string(),
        ]
    };
    let headers = ["from", "to", "words", "left"].map(String::from).to_vec();
    std::iter::once(headers).chain(position.edges.iter().map(build_row)).collect()
}
