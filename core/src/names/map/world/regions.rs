//! Partitions the land into one region per culture.

use crate::names::map::point::Point;
use crate::names::map::relief::ScalarField;
use crate::names::map::shape::Shape;
use crate::names::map::terrain::{Terrain, compute_centroid, find_max_by_score};
use crate::task::StepBudget;

/// Returns `region_count` centres that divide the land about equally, by Lloyd's algorithm.
pub(super) fn compute_region_centres(terrain: &Terrain, region_count: usize) -> Vec<Point> {
    let land_points = &terrain.land_points;
    let mut centres = vec![land_points[0]];
    while centres.len() < region_count {
        centres.push(find_max_by_score(land_points, |point| point.min_distance_to(&centres)));
    }
    for _ in 0..8 {
        let mut clusters: Vec<Vec<Point>> = centres.iter().map(|&centre| vec![centre]).collect();
        for &point in land_points {
            clusters[find_min_cost_index(region_count, |index| point.distance(centres[index]))].push(point);
        }
        centres = clusters.iter().map(|cluster| compute_centroid(cluster)).collect();
    }
    if terrain.shape != Shape::Island {
        // The centroid of concave or scattered land may be at sea, where its region could have no land at all.
        for centre in &mut centres {
            let compute_score = |point| terrain.height_map.get_coast_distance(point).min(30.0) - centre.distance(point);
            *centre = find_max_by_score(land_points, compute_score);
        }
    }
    centres
}

/// The first index below `count` with the minimum cost.
fn find_min_cost_index(count: usize, compute_cost: impl Fn(usize) -> f32) -> usize {
    (0..count)
        .map(compute_cost)
        .enumerate()
        .min_by(|left, right| left.1.total_cmp(&right.1))
        .map_or(0, |(index, _)| index)
}

/// Assigns each point to the region centre with the lowest travel cost, so that borders tend to follow mountains and
/// straits.
pub(super) struct Regions {
    /// The travel cost from each culture's centre, indexed by culture.
    travel_costs: Vec<ScalarField>,
}

impl Regions {
    pub async fn new(terrain: &Terrain, region_centres: &[Point], step_budget: &StepBudget) -> Self {
        let peaks = terrain.ranges.concat();
        let step_costs = ScalarField::new(|point| {
            let roughness = 1.0
                + point.sample_noise(60.0, terrain.noise_seed + 70)
                + 0.4 * point.sample_noise(19.0, terrain.noise_seed + 71);
            let mountain_cost = 0.15 * (20.0 - point.min_distance_to(&peaks)).max(0.0);
            if terrain.height_map.get_coast_distance(point) > 0.0 {
                0.6 + 0.6 * roughness * roughness + mountain_cost
            } else {
                3.0
            }
        });
        let mut travel_costs = Vec::new();
        for &region_centre in region_centres {
            step_budget.consume_steps(super::geography::STEPS_PER_STAGE).await;
            travel_costs.push(step_costs.compute_travel_costs(region_centre));
        }
        Self { travel_costs }
    }

    pub fn get_culture_at(&self, point: Point) -> usize {
        find_min_cost_index(self.travel_costs.len(), |culture| self.travel_costs[culture].get_value(point))
    }

    /// The approximate signed distance from `point` to the border of `culture`, positive inside its region.
    #[inline(never)]
    pub fn compute_border_distance(&self, culture: usize, point: Point) -> f32 {
        let other_fields = self.travel_costs.iter().enumerate().filter(|(other_culture, _)| *other_culture != culture);
        let own_cost = self.travel_costs[culture].get_value(point);
        other_fields.map(|(_, travel_costs)| (travel_costs.get_value(point) - own_cost) / 2.0).fold(1000.0, f32::min)
    }
}
