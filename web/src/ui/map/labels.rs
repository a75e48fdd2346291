//! Greedy label layout in screen pixels: labels neither overlap nor extend beyond the viewport.

use super::{Area, Point};
use crate::platform::prelude::*;

/// The width and height of the corner that the buttons of a [`ZoomableMap`](super::ZoomableMap) cover.
const ZOOM_BUTTONS_SIZE: (f64, f64) = (42.0, 110.0);
/// Directions from the anchor point to its label, in order of preference.
const LABEL_DIRECTIONS: [Point; 8] =
    [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: AttrValue,
    pub class: &'static str,
    /// The screen position of the labelled point.
    pub position: Point,
    /// The radius of the point's marker, which no later label covers. With 0 the label is centred on `position`, as for
    /// a sea.
    pub radius: f64,
    /// The font size in pixels.
    pub font_size: f64,
}

/// A label with its assigned bounding box.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionedLabel {
    pub label: Label,
    pub area: Area,
}

impl Label {
    /// Returns the width and height. The width is overestimated, so that it holds for bold text in common fonts.
    pub fn estimate_size(&self) -> (f64, f64) {
        let estimate_char_width = |c: char| match c {
            _ if c >= '\u{2e80}' || "mwMWжшщюмфыЖШЩЮМФЫ".contains(c) => 1.0,
            _ if c.is_uppercase() => 0.8,
            ' ' | '-' | '.' | '\'' | 'i' | 'l' | 'j' => 0.4,
            _ => 0.67,
        };
        (self.text.chars().map(estimate_char_width).sum::<f64>() * self.font_size, self.font_size * 1.25)
    }

    pub fn get_marker_area(&self) -> Area {
        Area::from_centre(self.position, 2.0 * self.radius, 2.0 * self.radius)
    }

    fn iter_candidate_areas(&self) -> impl Iterator<Item = Area> {
        let (width, height) = self.estimate_size();
        let gap = self.radius + 1.0;
        let centre_direction = (self.radius == 0.0).then_some((0.0, 0.0));
        centre_direction.into_iter().chain(LABEL_DIRECTIONS).map(move |(dx, dy)| {
            let centre = (self.position.0 + dx * (gap + width / 2.0), self.position.1 + dy * (gap + height / 2.0));
            Area::from_centre(centre, width, height)
        })
    }
}

/// The occupied areas of a screen.
pub struct LabelLayout {
    screen: Area,
    /// The markers that a label avoids if it can.
    marker_areas: Vec<Area>,
    label_areas: Vec<Area>,
    /// The other areas that no label may cover.
    reserved_areas: Vec<Area>,
}

impl LabelLayout {
    pub fn new(screen: Area, marker_areas: Vec<Area>) -> Self {
        let (width, height) = ZOOM_BUTTONS_SIZE;
        let buttons_area = Area { left: screen.right() - width, top: screen.top, width, height };
        Self { screen, marker_areas, label_areas: Vec::new(), reserved_areas: vec![buttons_area] }
    }

    pub fn reserve_area(&mut self, area: Area) {
        self.reserved_areas.push(area);
    }

    /// Records a label that the caller has positioned.
    pub fn occupy_area(&mut self, area: Area) {
        self.label_areas.push(area);
    }

    pub fn is_free(&self, area: Area) -> bool {
        self.screen.contains(area)
            && !self.label_areas.iter().chain(&self.reserved_areas).any(|other| other.overlaps(area))
    }

    pub fn count_covered_markers(&self, area: Area) -> usize {
        self.marker_areas.iter().filter(|marker| marker.overlaps(area)).count()
    }

    /// Puts `label` beside its marker. Returns `None` if the marker is hidden, or has no free area beside it.
    pub fn place_label(&mut self, label: &Label) -> Option<PositionedLabel> {
        let marker_area = label.get_marker_area();
        let is_covered = label.radius > 0.0 && self.label_areas.iter().any(|area| area.overlaps(marker_area));
        if is_covered || !self.screen.contains(Area::from_centre(label.position, 0.0, 0.0)) {
            return None;
        }
        let free_areas = label.iter_candidate_areas().filter(|&area| self.is_free(area));
        let area = free_areas.min_by_key(|&area| self.count_covered_markers(area))?;
        self.occupy_area(area);
        self.reserve_area(marker_area);
        Some(PositionedLabel { label: label.clone(), area })
    }
}

/// Positions `labels` greedily in input order, highest priority first. Omits labels with no free area in `screen`.
pub fn lay_out_labels(labels: impl IntoIterator<Item = Label>, screen: Area) -> Vec<PositionedLabel> {
    let labels: Vec<_> = labels.into_iter().collect();
    let mut layout = LabelLayout::new(screen, labels.iter().map(Label::get_marker_area).collect());
    labels.iter().filter_map(|label| layout.place_label(label)).collect()
}

impl PositionedLabel {
    /// Returns the `text-anchor`, and the `x` and `y` of the baseline.
    pub fn compute_text_position(&self) -> (&'static str, f64, f64) {
        let Self { label, area } = self;
        // The text is narrower than the estimate, so align it to the edge nearest the labelled point.
        let (anchor, x) = match label.position.0 {
            point_x if point_x < area.left => ("start", area.left),
            point_x if point_x > area.right() => ("end", area.right()),
            point_x => ("middle", point_x),
        };
        (anchor, x, area.centre().1 + label.font_size * 0.35)
    }
}

pub fn render_labels(positioned_labels: &[PositionedLabel]) -> Html {
    let render_label = |positioned_label: &PositionedLabel| {
        let label = &positioned_label.label;
        let (anchor, x, y) = positioned_label.compute_text_position();
        html! {
            <text class={label.class} x={format!("{x:.1}")} y={format!("{y:.1}")} text-anchor={anchor}
                font-size={label.font_size.to_string()}>{ label.text.clone() }</text>
        }
    };
    html! { <g class="map-labels">{ for positioned_labels.iter().map(render_label) }</g> }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Area = Area { left: 0.0, top: 0.0, width: 360.0, height: 200.0 };

    fn create_label(text: String, position: Point) -> Label {
        Label { text: text.into(), class: "", position, radius: 3.0, font_size: 12.0 }
    }

    #[test]
    fn dense_layout_keeps_first_label_and_has_no_overlaps() {
        let labels =
            (1..300).map(|n| create_label(format!("Town {n}"), (f64::from(n * 89 % 400), f64::from(n * 53 % 230))));
        let positioned_labels = lay_out_labels(labels, SCREEN);
        assert_eq!(positioned_labels[0].label.text, "Town 1");
        assert!(positioned_labels.len() > 20, "{}", positioned_labels.len());
        for (index, current) in positioned_labels.iter().enumerate() {
            assert!(SCREEN.contains(current.area));
            assert!(positioned_labels[..index].iter().all(|other| !other.area.overlaps(current.area)));
            assert!(positioned_labels.iter().all(|other| !other.label.get_marker_area().overlaps(current.area)));
        }
    }

    #[test]
    fn layout_avoids_screen_edge_and_adjacent_marker() {
        let towns = [("Edge", (350.0, 150.0)), ("West", (100.0, 50.0)), ("East", (115.0, 50.0))];
        let positioned_labels =
            lay_out_labels(towns.map(|(name, position)| create_label(name.into(), position)), SCREEN);
        let is_left_aligned = positioned_labels
            .iter()
            .map(|positioned_label| positioned_label.area.right() < positioned_label.label.position.0);
        assert_eq!(is_left_aligned.collect::<Vec<_>>(), [true, true, false]);
    }
}
