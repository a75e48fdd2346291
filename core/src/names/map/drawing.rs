//! Renders the terrain as SVG paths.

use std::fmt::Write;

use super::point::{Point, create_point};
use super::terrain::Terrain;
use super::{MAP_HEIGHT, MAP_WIDTH};

#[derive(Default)]
pub(super) struct SvgPath(pub String);

impl SvgPath {
    pub fn add_polyline(&mut self, points: &[Point]) {
        for (index, point) in points.iter().enumerate() {
            // Coordinates in tenths, rounded half up. The paths of a seed are stable across releases, so the rounding
            // is fixed.
            let [x, y] = [point.x, point.y].map(|coordinate| (coordinate * 10.0 + 0.5) as u32);
            let command = if index == 0 { 'M' } else { ' ' };
            // Writing to a string cannot fail.
            let _ = write!(self.0, "{command}{}.{},{}.{}", x / 10, x % 10, y / 10, y % 10);
        }
    }

    #[inline(never)]
    pub fn add_polygon(&mut self, points: &[Point]) {
        self.add_polyline(points);
        self.0.push('z');
    }
}

/// The outline of `river`, whose width increases towards its mouth.
fn build_river_polygon(river: &[Point]) -> Vec<Point> {
    let compute_bank_point = |index: usize, side: f32| {
        let tangent = river[(index + 1).min(river.len() - 1)] - river[index.saturating_sub(1)];
        river[index] + tangent.to_unit_vector().to_normal() * side * (0.35 + 1.5 * index as f32 / river.len() as f32)
    };
    let indices = 0..river.len();
    indices
        .clone()
        .map(|index| compute_bank_point(index, 1.0))
        .chain(indices.rev().map(|index| compute_bank_point(index, -1.0)))
        .collect()
}

impl Terrain {
    /// The name and SVG path of each layer, in drawing order: `water`, `shallows`, `ground`, `forests`, `roads`,
    /// `rivers`, `lakes`, `peaks` and `slopes`.
    pub fn render_layers(&self) -> Vec<(&'static str, String)> {
        let mut water = SvgPath::default();
        let mut ground = SvgPath::default();
        let mut forests = SvgPath::default();
        let mut roads = SvgPath::default();
        let mut rivers = SvgPath::default();
        let mut lakes = SvgPath::default();
        let mut peaks = SvgPath::default();
        let mut slopes = SvgPath::default();
        let (width, height) = (MAP_WIDTH as f32, MAP_HEIGHT as f32);
        water.add_polygon(&[(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|(x, y)| create_point(x, y)));
        self.coasts.iter().for_each(|coast| ground.add_polygon(coast));
        for &tree in &self.trees {
            forests.add_polygon(&[
                tree + create_point(-3.5, 3.0),
                tree + create_point(0.0, -6.0),
                tree + create_point(3.5, 3.0),
            ]);
            forests.add_polyline(&[tree + create_point(0.0, 3.0), tree + create_point(0.0, 5.5)]);
        }
        self.roads.iter().for_each(|road| roads.add_polyline(road));
        self.rivers.iter().for_each(|river| rivers.add_polygon(&build_river_polygon(river)));
        self.lakes.iter().for_each(|shore| lakes.add_polygon(shore));
        for &peak in self.ranges.iter().flatten() {
            let scale = 1.0 + 0.25 * peak.sample_noise(1.0, 0);
            let transform_vertex = |x, y| peak + create_point(x, y) * scale;
            peaks.add_polyline(&[
                transform_vertex(-12.0, 7.0),
                transform_vertex(-5.0, -2.0),
                transform_vertex(0.0, -10.0),
                transform_vertex(6.0, -1.0),
                transform_vertex(12.0, 7.0),
            ]);
            slopes.add_polygon(&[
                transform_vertex(0.3, -8.5),
                transform_vertex(5.4, -0.6),
                transform_vertex(10.8, 7.0),
                transform_vertex(1.0, 7.0),
                transform_vertex(2.0, 0.0),
            ]);
        }
        vec![
            ("water", water.0),
            ("shallows", ground.0.clone()),
            ("ground", ground.0),
            ("forests", forests.0),
            ("roads", roads.0),
            ("rivers", rivers.0),
            ("lakes", lakes.0),
            ("peaks", peaks.0),
            ("slopes", slopes.0),
        ]
    }
}
