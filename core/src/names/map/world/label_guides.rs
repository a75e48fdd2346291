//! The geometry from which a view positions labels. Their size depends on the zoom, so each has several candidates.

use serde::{Deserialize, Serialize};

use super::regions::Regions;
use crate::names::map::point::{Point, create_point};
use crate::names::map::terrain::Terrain;
use crate::names::map::{MAP_HEIGHT, MAP_WIDTH};

const GRID_SPACING: u32 = 15;
/// The maximum number of candidate positions of a realm's label.
const MAX_ANCHOR_COUNT: usize = 200;
/// The same for the sea, where the positions of lower rank are in straits.
const MAX_SEA_ANCHOR_COUNT: usize = 60;
/// The ratio of a typical label's width to its height.
const LABEL_ASPECT_RATIO: f32 = 3.0;

/// A position in map units.
pub type Position = (u16, u16);

/// The obstacles and the candidate positions of labels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelGuides {
    /// The centre of each mountain symbol, which extends up to 15 units from it.
    pub peaks: Vec<Position>,
    /// For each culture, points in its realm, in descending order of clearance.
    pub realm_anchors: Vec<Vec<Position>>,
    /// Points at sea, in descending order of clearance.
    pub sea_anchors: Vec<Position>,
    /// The course of each river, from source to mouth.
    pub river_courses: Vec<Vec<Position>>,
}

fn to_positions(points: &[Point]) -> Vec<Position> {
    points.iter().map(|point| (point.x as u16, point.y as u16)).collect()
}

/// Returns the grid points with the highest scores, in descending order. A point without a score is omitted.
fn rank_grid_points(compute_score: &dyn Fn(Point) -> Option<f32>) -> Vec<Position> {
    let mut ranking: Vec<(f32, Position)> = Vec::new();
    for y in (GRID_SPACING..MAP_HEIGHT).step_by(GRID_SPACING as usize) {
        for x in (GRID_SPACING..MAP_WIDTH).step_by(GRID_SPACING as usize) {
            let Some(score) = compute_score(create_point(x as f32, y as f32)) else { continue };
            ranking.insert(ranking.partition_point(|entry| entry.0 >= score), (score, (x as u16, y as u16)));
        }
    }
    // An even sample of the rest lets a zoomed view find a candidate anywhere in the region.
    let stride = ranking.len().div_ceil(MAX_ANCHOR_COUNT / 2);
    let is_retained = |index: &usize| *index < MAX_ANCHOR_COUNT / 2 || index.is_multiple_of(stride);
    (0..ranking.len()).filter(is_retained).map(|index| ranking[index].1).collect()
}

/// The minimum of `compute_value` at the centre and at both ends of a horizontal label.
fn compute_span_minimum(centre: Point, compute_value: impl Fn(Point) -> f32) -> f32 {
    let ends = [-50.0, 50.0].map(|offset| compute_value(centre + create_point(offset, 0.0)) + 15.0);
    compute_value(centre).min(ends[0]).min(ends[1])
}

impl LabelGuides {
    pub(super) fn new(terrain: &Terrain, regions: &Regions, culture_count: usize) -> Self {
        let height_map = &terrain.height_map;
        let peaks = terrain.ranges.concat();
        let compress = |point: Point| create_point(point.x / LABEL_ASPECT_RATIO, point.y);
        let obstacles: Vec<Point> =
            peaks.iter().chain(&terrain.towns[..culture_count]).copied().map(compress).collect();
        let rank_realm_points = |culture| {
            let compute_margin = |point| {
                regions.compute_border_distance(culture, point).min(height_map.get_inland_distance(point) + 15.0)
            };
            rank_grid_points(&|point| {
                (height_map.get_coast_distance(point) > 4.0 && regions.compute_border_distance(culture, point) > 4.0)
                    .then(|| {
                        compute_span_minimum(point, compute_margin)
                            .min(3.0 * compress(point).min_distance_to(&obstacles) - 60.0)
                    })
            })
        };
        let compute_sea_margin = |point: Point| (-height_map.get_coast_distance(point)).min(point.get_edge_distance());
        let mut sea_anchors = rank_grid_points(&|point| {
            (compute_sea_margin(point) > 4.0).then(|| compute_span_minimum(point, compute_sea_margin))
        });
        sea_anchors.truncate(MAX_SEA_ANCHOR_COUNT);
        Self {
            peaks: to_positions(&peaks),
            realm_anchors: (0..culture_count).map(rank_realm_points).collect(),
            sea_anchors,
            river_courses: terrain.rivers.iter().map(|river| to_positions(river)).collect(),
        }
    }
}
