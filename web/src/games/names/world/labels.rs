//! Positions the labels of a world's map. A label is its place's name, unchanged: its style shows the feature.

use bukva_core::app::names::{LabelGuides, MAP_HEIGHT, MAP_WIDTH, get_feature_code, is_settlement};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::Place;

use crate::ui::map::{Area, Label, LabelLayout, Point, PositionedLabel, Viewport};

pub const MAP_BOUNDS: Area = Area { left: 0.0, top: 0.0, width: MAP_WIDTH as f64, height: MAP_HEIGHT as f64 };

/// Tuples of feature, font size and marker radius, in descending order of priority.
const LABEL_STYLES: [(Feature, f64, f64); 7] = [
    (Feature::Realm, 19.0, 0.0),
    (Feature::Capital, 14.0, 5.0),
    (Feature::Sea, 17.0, 0.0),
    (Feature::Town, 13.0, 3.0),
    (Feature::Mountains, 12.0, 0.0),
    (Feature::Lake, 12.0, 0.0),
    (Feature::River, 12.0, 1.0),
];
const MIN_FONT_SIZE: f64 = 12.0;
/// The width and height of the box around a peak's centre that contains its symbol, in map units.
const PEAK_SIZE: (f64, f64) = (30.0, 25.0);
/// Covering one town costs as much as this many ranks among the anchors of a label.
const COVERED_MARKER_COST: usize = 40;
/// The approximate distance between consecutive points of a river's course, in map units.
const RIVER_POINT_SPACING: f64 = 5.5;

/// The extra space after each letter, in ems.
pub fn get_letter_spacing(feature: Feature) -> f64 {
    match feature {
        Feature::Realm | Feature::Sea => 0.1,
        Feature::Mountains => 0.06,
        _ => 0.0,
    }
}

pub struct MapLabel {
    pub place_index: usize,
    pub positioned: PositionedLabel,
    /// The clockwise rotation about the centre of the label's area, in degrees.
    pub angle: f64,
}

impl MapLabel {
    /// Returns the SVG `transform`, if the label is rotated.
    pub fn format_transform(&self) -> Option<String> {
        let (x, y) = self.positioned.area.centre();
        (self.angle != 0.0).then(|| format!("rotate({:.1} {x:.1} {y:.1})", self.angle))
    }
}

/// Builds the label at the position of `place`, or returns `None` for a person.
pub fn build_label(place: &Place, viewport: Viewport) -> Option<Label> {
    let &(feature, font_size, radius) = LABEL_STYLES.iter().find(|style| style.0 == place.feature)?;
    let position = viewport.to_screen((place.x.into(), place.y.into()));
    Some(Label { text: place.name.clone().into(), class: get_feature_code(feature), position, radius, font_size })
}

/// Positions the labels for which there is room outside `reserved_areas`. The place at `first_index` has priority.
pub fn lay_out_map_labels(
    places: &[Place],
    guides: &LabelGuides,
    viewport: Viewport,
    reserved_areas: &[Area],
    first_index: Option<usize>,
) -> Vec<MapLabel> {
    let is_point = |feature| is_settlement(feature) || matches!(feature, Feature::Lake | Feature::Mountains);
    let point_places = places.iter().filter(|place| is_point(place.feature));
    let marker_areas = point_places.filter_map(|place| Some(build_label(place, viewport)?.get_marker_area()));
    let mut layout = LabelLayout::new(viewport.get_screen_area(), marker_areas.collect());
    reserved_areas.iter().for_each(|&area| layout.reserve_area(area));
    let capitals = places.iter().filter(|place| place.feature == Feature::Capital);
    let capital_areas = capitals.filter_map(|place| Some(build_label(place, viewport)?.get_marker_area()));
    let to_screen = |&(x, y): &(u16, u16)| viewport.to_screen((x.into(), y.into()));
    let (peak_width, peak_height) = (PEAK_SIZE.0 * viewport.scale, PEAK_SIZE.1 * viewport.scale);
    let peak_areas = guides.peaks.iter().map(|peak| Area::from_centre(to_screen(peak), peak_width, peak_height));
    let obstacles: Vec<Area> = capital_areas.chain(peak_areas).collect();

    let iter_indices = |feature| (0..places.len()).filter(move |&index| places[index].feature == feature);
    let other_indices = LABEL_STYLES.iter().flat_map(|style| iter_indices(style.0));
    let indices = first_index.into_iter().chain(other_indices.filter(|&index| Some(index) != first_index));
    let place_label = |place_index: usize| {
        let place = places.get(place_index).filter(|place| !place.name.is_empty())?;
        let label = build_label(place, viewport)?;
        let rank = places[..place_index].iter().filter(|other| other.feature == place.feature).count();
        let (positioned, angle) = if matches!(place.feature, Feature::Realm | Feature::Sea) {
            let anchors =
                if place.feature == Feature::Sea { &guides.sea_anchors } else { guides.realm_anchors.get(rank)? };
            let anchors: Vec<Point> = anchors.iter().map(to_screen).collect();
            (place_in_region(&mut layout, &label, place.feature, &anchors, &obstacles, viewport.scale)?, 0.0)
        } else {
            let course = guides.river_courses.get(rank).filter(|_| place.feature == Feature::River);
            let course: Vec<Point> = course.into_iter().flatten().map(to_screen).collect();
            place_along_river(&mut layout, &label, &course, viewport.scale)
                .or_else(|| Some((layout.place_label(&label)?, 0.0)))?
        };
        Some(MapLabel { place_index, positioned, angle })
    };
    indices.filter_map(place_label).collect()
}

/// Centres `label` on the best of `anchors` at which it covers none of `obstacles`, in a smaller font if necessary.
fn place_in_region(
    layout: &mut LabelLayout,
    label: &Label,
    feature: Feature,
    anchors: &[Point],
    obstacles: &[Area],
    scale: f64,
) -> Option<PositionedLabel> {
    let preferred_size = (label.font_size * (0.5 + 0.4 * scale)).round().clamp(MIN_FONT_SIZE, label.font_size);
    let positioned = [preferred_size, MIN_FONT_SIZE].into_iter().find_map(|font_size| {
        let label = Label { font_size, ..label.clone() };
        let (width, height) = label.estimate_size();
        let width = width + get_letter_spacing(feature) * font_size * label.text.chars().count() as f64;
        let areas = anchors.iter().map(|&anchor| Area::from_centre(anchor, width, height)).enumerate();
        let (_, area) = areas
            .filter(|&(_, area)| layout.is_free(area) && !obstacles.iter().any(|obstacle| obstacle.overlaps(area)))
            .min_by_key(|&(rank, area)| rank + COVERED_MARKER_COST * layout.count_covered_markers(area))?;
        Some(PositionedLabel { label: Label { position: area.centre(), ..label }, area })
    })?;
    layout.occupy_area(positioned.area);
    Some(positioned)
}

/// Puts `label` beside a stretch of `course` and parallel to it, as near to the middle as there is room.
fn place_along_river(
    layout: &mut LabelLayout,
    label: &Label,
    course: &[Point],
    scale: f64,
) -> Option<(PositionedLabel, f64)> {
    let last_index = course.len().checked_sub(1).filter(|&index| index > 0)?;
    let (width, height) = label.estimate_size();
    let window_radius = (0.4 * width / scale / RIVER_POINT_SPACING) as usize + 1;
    let mut candidates = [5, 6, 4, 7, 3, 8, 2].into_iter().flat_map(|tenths| [(tenths, -1.0), (tenths, 1.0)]);
    let (area, bounds, angle) = candidates.find_map(|(tenths, side): (usize, f64)| {
        let index = last_index * tenths / 10;
        let stretch = &course[index.saturating_sub(window_radius)..=(index + window_radius).min(last_index)];
        let (start, end) = (stretch[0], stretch[stretch.len() - 1]);
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        if length < 1.0 {
            return None;
        }
        // The direction points to the right, so that the text is upright.
        let signed_length = length.copysign(end.0 - start.0);
        let (cos, sin) = ((end.0 - start.0) / signed_length, (end.1 - start.1) / signed_length);
        let compute_bulge = |point: &Point| side * ((point.1 - start.1) * cos - (point.0 - start.0) * sin);
        let offset = side * (stretch.iter().map(compute_bulge).fold(0.0, f64::max) + height / 2.0 + 1.0);
        let centre = (start.0.midpoint(end.0) - sin * offset, start.1.midpoint(end.1) + cos * offset);
        let bounds = Area::from_centre(centre, width * cos + height * sin.abs(), width * sin.abs() + height * cos);
        (layout.is_free(bounds) && layout.count_covered_markers(bounds) == 0)
            .then(|| (Area::from_centre(centre, width, height), bounds, sin.asin().to_degrees()))
    })?;
    layout.occupy_area(bounds);
    Some((PositionedLabel { label: Label { position: area.centre(), ..label.clone() }, area }, angle))
}
