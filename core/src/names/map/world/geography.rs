//! Generates a world's map layers and the positions of its places.

use serde::{Deserialize, Serialize};

use super::Place;
use super::inheritance::inherit_names;
use super::label_guides::LabelGuides;
use super::layout::WorldLayout;
use super::plan::WorldPlan;
use super::regions::Regions;
use crate::names::NameError;
use crate::names::map::Feature;
use crate::names::map::drawing::SvgPath;
use crate::names::map::point::{Point, create_point};
use crate::names::map::relief::ScalarField;
use crate::names::map::shape::Shape;
use crate::names::map::terrain::{Terrain, compute_centroid, find_max_by_score};
use crate::task::{StepBudget, Task};

/// The cost of one generation stage, which takes several milliseconds and cannot be suspended.
pub(super) const STEPS_PER_STAGE: u64 = 20_000;

/// One drawing layer of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "World"))]
#[non_exhaustive]
pub struct Layer {
    /// `water`, `shallows`, `ground`, `realm-0` and so on, `borders`, `forests`, `roads`, `rivers`, `lakes`, `peaks`
    /// or `slopes`.
    pub name: String,
    /// An SVG path in a 900 by 600 coordinate system.
    pub path: String,
}

/// The layers and unnamed places generated from a [`WorldPlan`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Geography {
    layers: Vec<Layer>,
    unnamed_places: Vec<Place>,
    label_guides: LabelGuides,
}

impl WorldPlan {
    /// Generates the map. A larger `towns` does not move the earlier towns.
    ///
    /// # Errors
    ///
    /// [`NameError::OutOfRange`] if a count is out of range.
    pub fn build_geography(self) -> Result<Task<Geography>, NameError> {
        WorldLayout::new(self, &[]).build_geography()
    }
}

impl WorldLayout {
    /// Generates the map around the fixed settlements.
    ///
    /// # Errors
    ///
    /// [`NameError::OutOfRange`] if a count is out of range.
    pub fn build_geography(self) -> Result<Task<Geography>, NameError> {
        self.plan.validate_counts()?;
        Ok(Task::new(move |step_budget| async move { Geography::new(self, &step_budget).await }))
    }
}

impl Geography {
    async fn new(layout: WorldLayout, step_budget: &StepBudget) -> Self {
        let plan = layout.plan;
        let [river_count, lake_count, range_count, _] = plan.count_natural_features().map(|(_, count)| count);
        let mut terrain = Terrain::new(plan.shape, plan.seed);
        step_budget.consume_steps(STEPS_PER_STAGE).await;
        terrain.generate_mountains(range_count);
        terrain.generate_rivers(river_count);
        step_budget.consume_steps(STEPS_PER_STAGE).await;
        terrain.generate_lakes(lake_count);
        let (regions, settlements) = layout.place_settlements(&terrain, step_budget).await;
        terrain.towns = settlements;
        terrain.generate_roads();
        step_budget.consume_steps(STEPS_PER_STAGE).await;
        terrain.generate_trees();
        step_budget.consume_steps(STEPS_PER_STAGE).await;
        let label_guides = LabelGuides::new(&terrain, &regions, plan.cultures as usize);
        step_budget.consume_steps(STEPS_PER_STAGE).await;
        Self {
            layers: render_layers(&terrain, &regions, plan.cultures as usize),
            unnamed_places: list_places(&terrain, &regions, &label_guides, plan),
            label_guides,
        }
    }

    /// The layers in drawing order, without towns and labels.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The geometry from which a view positions labels.
    pub fn get_label_guides(&self) -> &LabelGuides {
        &self.label_guides
    }

    /// Returns the places with names inherited from `previous_places`. Other names are empty.
    pub fn merge_places(&self, previous_places: &[Place]) -> Vec<Place> {
        inherit_names(&self.unnamed_places, previous_places)
    }
}

fn render_layers(terrain: &Terrain, regions: &Regions, culture_count: usize) -> Vec<Layer> {
    let mut realms = Vec::new();
    let mut borders = SvgPath::default();
    for culture in 0..culture_count {
        let border_distances = ScalarField::new(|point| regions.compute_border_distance(culture, point));
        let mut realm_path = SvgPath::default();
        for mut outline in terrain.height_map.trace_region(&border_distances) {
            realm_path.add_polygon(&outline);
            outline.push(outline[0]);
            outline
                .split(|&point| border_distances.get_value(point) > 7.0)
                .filter(|segment| segment.len() > 1)
                .for_each(|segment| borders.add_polyline(segment));
        }
        realms.push(Layer { name: format!("realm-{culture}"), path: realm_path.0 });
    }
    realms.push(Layer { name: "borders".into(), path: borders.0 });

    let mut layers = Vec::new();
    for (name, path) in terrain.render_layers() {
        layers.push(Layer { name: name.into(), path });
        if name == "ground" {
            layers.append(&mut realms);
        }
    }
    layers
}

/// The order of the places must not change, because links store names in this order.
fn list_places(terrain: &Terrain, regions: &Regions, label_guides: &LabelGuides, plan: WorldPlan) -> Vec<Place> {
    let create_place = |feature, culture, point: Point| Place {
        feature,
        culture,
        name: String::new(),
        locked: false,
        x: point.x as u16,
        y: point.y as u16,
    };
    let create_place_at = |feature, point| create_place(feature, regions.get_culture_at(point), point);
    // An island's places are fixed by earlier releases, whose realm and sea positions do not use the anchors.
    let get_best_anchor = |anchors: &[(u16, u16)]| {
        anchors.first().filter(|_| plan.shape != Shape::Island).map(|&(x, y)| create_point(x.into(), y.into()))
    };
    let (capitals, towns) = terrain.towns.split_at(plan.cultures as usize);
    let mut places = Vec::new();
    for (culture, &capital) in capitals.iter().enumerate() {
        let compute_clearance = |point: Point| {
            let margin = regions
                .compute_border_distance(culture, point)
                .min(terrain.height_map.get_coast_distance(point) + 15.0);
            margin.min(1.2 * (point.y - capital.y).abs())
        };
        let realm_point = get_best_anchor(&label_guides.realm_anchors[culture])
            .unwrap_or_else(|| find_max_by_score(&terrain.land_points, compute_clearance));
        places.push(create_place(Feature::Realm, culture, realm_point));
        places.push(create_place(Feature::Capital, culture, capital));
        places.extend((0..plan.people).map(|_| create_place(Feature::Person, culture, capital)));
    }
    places.extend(towns.iter().map(|&town| create_place_at(Feature::Town, town)));
    places.extend(terrain.rivers.iter().map(|river| create_place_at(Feature::River, river[river.len() * 2 / 3])));
    places.extend(terrain.lakes.iter().map(|shore| create_place_at(Feature::Lake, compute_centroid(shore))));
    places.extend(terrain.ranges.iter().map(|peaks| create_place_at(Feature::Mountains, compute_centroid(peaks))));
    let sea_point = get_best_anchor(&label_guides.sea_anchors).unwrap_or_else(|| find_sea_label_point(terrain));
    places.push(create_place_at(Feature::Sea, sea_point));
    places
}

/// The grid point farthest from land at which a long label fits within the map.
fn find_sea_label_point(terrain: &Terrain) -> Point {
    let grid: Vec<Point> = (0..27 * 21)
        .map(|cell_index| {
            create_point(125.0, 50.0) + create_point((cell_index % 27) as f32, (cell_index / 27) as f32) * 25.0
        })
        .collect();
    find_max_by_score(&grid, |point| -terrain.height_map.get_coast_distance(point))
}
