//! Positions a world's capitals and towns, some of which may be fixed.

use serde::{Deserialize, Serialize};

use super::Place;
use super::geography::STEPS_PER_STAGE;
use super::plan::WorldPlan;
use super::regions::{Regions, compute_region_centres};
use crate::names::map::Feature;
use crate::names::map::point::{Point, create_point};
use crate::names::map::terrain::{Terrain, TownSite, find_max_by_score};
use crate::task::StepBudget;

/// A new capital is penalised for each unit by which it is closer than this to a fixed settlement.
const MIN_CAPITAL_CLEARANCE: f32 = 25.0;

/// A plan, and the positions of the settlements that must not move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldLayout {
    /// The seed and the counts.
    pub plan: WorldPlan,
    /// Indexed by culture; `None` if the capital is not fixed.
    capitals: Vec<Option<(u16, u16)>>,
    towns: Vec<(u16, u16)>,
}

impl WorldLayout {
    /// Fixes the capitals and towns of `places`, up to the counts of `plan`.
    pub fn new(plan: WorldPlan, places: &[Place]) -> Self {
        let get_position = |place: &Place| (place.x, place.y);
        let find_capital = |culture| {
            places.iter().find(|place| place.feature == Feature::Capital && place.culture == culture).map(get_position)
        };
        let culture_count = plan.cultures.min(*WorldPlan::CULTURE_COUNT_RANGE.end());
        let towns = places.iter().filter(|place| place.feature == Feature::Town).map(get_position);
        Self {
            plan,
            capitals: (0..culture_count as usize).map(find_capital).collect(),
            towns: towns.take(plan.towns.saturating_sub(culture_count) as usize).collect(),
        }
    }

    /// Returns the regions, and `plan.towns` positions: one capital per culture, followed by the other towns.
    pub(super) async fn place_settlements(&self, terrain: &Terrain, step_budget: &StepBudget) -> (Regions, Vec<Point>) {
        let region_centres = compute_region_centres(terrain, self.capitals.len());
        let regions = Regions::new(terrain, &region_centres, step_budget).await;
        step_budget.consume_steps(STEPS_PER_STAGE).await;
        let sites = terrain.list_town_sites();

        let mut free_points: Vec<Point> = sites.iter().map(|site| site.point).collect();
        let mut fixed_points = Vec::new();
        // A stored position is truncated, so this recovers the exact point of its site.
        let mut snap_to_site = |(x, y): (u16, u16)| {
            let position = create_point(x.into(), y.into());
            let score_point = |point: Point| -create_point(point.x.floor(), point.y.floor()).distance(position);
            let point = find_max_by_score(&free_points, score_point);
            free_points.retain(|other| (other.x, other.y) != (point.x, point.y));
            fixed_points.push(point);
            point
        };
        let fixed_capitals: Vec<_> = self.capitals.iter().map(|capital| capital.map(&mut snap_to_site)).collect();
        let fixed_towns: Vec<_> = self.towns.iter().copied().map(snap_to_site).collect();

        let mut occupied_regions: Vec<_> =
            fixed_capitals.iter().flatten().map(|&capital| regions.get_culture_at(capital)).collect();
        let mut settlements = Vec::new();
        let mut has_displaced_capital = false;
        let centrality_weight = if self.plan.is_sparse && self.plan.cultures == 1 { 0.0 } else { 0.5 };
        for (culture, fixed_capital) in fixed_capitals.into_iter().enumerate() {
            if let Some(capital) = fixed_capital {
                has_displaced_capital |= regions.get_culture_at(capital) != culture;
                settlements.push(capital);
                continue;
            }
            let mut candidate_regions = [culture].into_iter().chain(0..region_centres.len());
            let region = candidate_regions.find(|region| !occupied_regions.contains(region)).unwrap_or(culture);
            occupied_regions.push(region);
            has_displaced_capital |= region != culture;
            let score_site = |site: TownSite| {
                let foreign_region_penalty = if regions.get_culture_at(site.point) == region { 0.0 } else { 10_000.0 };
                let overlap = (MIN_CAPITAL_CLEARANCE - site.point.min_distance_to(&fixed_points)).max(0.0);
                site.compute_score(&settlements, true)
                    - centrality_weight * site.point.distance(region_centres[region])
                    - foreign_region_penalty
                    - 30.0 * overlap
            };
            settlements.push(find_max_by_score(&sites, score_site).point);
        }
        // Regions that are centred on the capitals always contain them.
        let regions =
            if has_displaced_capital { Regions::new(terrain, &settlements, step_budget).await } else { regions };

        settlements.extend(fixed_towns);
        while settlements.len() < self.plan.towns as usize {
            // The extra distance term prevents the bonus for water from clustering towns.
            let is_sparse = self.plan.is_sparse && settlements.len() < WorldPlan::SPARSE_TOWN_COUNT as usize;
            let max_spacing_bonus = if is_sparse { 0.0 } else { 40.0 };
            let score_site = |site: TownSite| {
                site.compute_score(&settlements, false)
                    + site.point.min_distance_to(&settlements).min(max_spacing_bonus)
            };
            settlements.push(find_max_by_score(&sites, score_site).point);
        }
        (regions, settlements)
    }
}
