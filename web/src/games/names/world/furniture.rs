//! The frame, the scale bar and the compass, as paths that the screen and the SVG export share.

use std::fmt::Write;

use bukva_core::names::map::world::Shape;

use super::labels::MAP_BOUNDS;
use crate::ui::map::{Area, Point, Viewport};

/// The width of the frame, in map units.
const FRAME_WIDTH: f64 = 8.0;
/// The length of one of the frame's alternating bars, in map units.
const FRAME_BAR_LENGTH: f64 = 50.0;
const COMPASS_RADIUS: f64 = 17.0;
const MAX_SCALE_BAR_WIDTH: f64 = 130.0;
const SCALE_BAR_HEIGHT: f64 = 5.0;
pub const SCALE_FONT_SIZE: f64 = 12.0;
/// An upper bound on the width of the scale's caption, such as "1,000 km".
const SCALE_CAPTION_WIDTH: f64 = 64.0;

pub fn get_kilometres_per_unit(shape: Shape) -> f64 {
    match shape {
        Shape::Continent => 4.0,
        Shape::Coast => 1.0,
        _ => 0.5,
    }
}

/// The geometry of the furniture, in screen pixels.
pub struct Furniture {
    /// Pairs of layer name and SVG path, in drawing order.
    pub paths: [(&'static str, String); 7],
    /// The distance that the scale bar represents.
    pub scale_kilometres: u32,
    /// The left end of the baseline of the scale's caption.
    pub caption_position: Point,
    /// The areas that labels must not cover.
    pub reserved_areas: Vec<Area>,
}

fn format_polygon(points: &[Point]) -> String {
    let mut path = String::new();
    for (index, (x, y)) in points.iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(path, "{}{x:.1},{y:.1}", if index == 0 { 'M' } else { ' ' });
    }
    path + "z"
}

fn format_rectangle(area: Area) -> String {
    let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
    format_polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)])
}

fn inset_area(area: Area, inset: f64) -> Area {
    Area::from_centre(area.centre(), area.width - 2.0 * inset, area.height - 2.0 * inset)
}

/// The frame's top, bottom, left and right sides, in map units.
fn list_frame_sides() -> [Area; 4] {
    let (horizontal, vertical) =
        (Area { height: FRAME_WIDTH, ..MAP_BOUNDS }, Area { width: FRAME_WIDTH, ..MAP_BOUNDS });
    let (bottom, right) = (MAP_BOUNDS.height - FRAME_WIDTH, MAP_BOUNDS.width - FRAME_WIDTH);
    [horizontal, Area { top: bottom, ..horizontal }, vertical, Area { left: right, ..vertical }]
}

/// Every second segment of the inner half of each side, in map units.
fn iter_frame_bars() -> impl Iterator<Item = Area> {
    let outer = inset_area(MAP_BOUNDS, FRAME_WIDTH / 2.0);
    let inner = inset_area(MAP_BOUNDS, FRAME_WIDTH);
    let iter_offsets = |length: f64| {
        let offsets = (0..).map(|index| (f64::from(index) * 2.0 + 0.5) * FRAME_BAR_LENGTH);
        offsets.take_while(move |offset| offset + FRAME_BAR_LENGTH < length)
    };
    let (length, thickness) = (FRAME_BAR_LENGTH, FRAME_WIDTH / 2.0);
    let horizontal_bars = iter_offsets(MAP_BOUNDS.width).flat_map(move |left| {
        [outer.top, inner.bottom()].map(|top| Area { left, top, width: length, height: thickness })
    });
    let vertical_bars = iter_offsets(MAP_BOUNDS.height).flat_map(move |top| {
        [outer.left, inner.right()].map(|left| Area { left, top, width: thickness, height: length })
    });
    horizontal_bars.chain(vertical_bars)
}

/// Returns the outline of a four-pointed star with the letter N above it, and the shaded half of each point.
fn format_compass((x, y): Point) -> (String, String) {
    let (mut outline, mut shading) = (Vec::new(), String::new());
    for (dx, dy) in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)] {
        let tip = (x + dx * COMPASS_RADIUS, y + dy * COMPASS_RADIUS);
        let notch = (x + (dx - dy) * 4.0, y + (dy + dx) * 4.0);
        outline.extend([tip, notch]);
        shading += &format_polygon(&[(x, y), tip, notch]);
    }
    let letter = [(-4, 0), (-4, -9), (-2, -9), (3, -2), (3, -9), (4, -9), (4, 0), (2, 0), (-3, -7), (-3, 0)];
    shading += &format_polygon(&letter.map(|(dx, dy)| (x + f64::from(dx), y - COMPASS_RADIUS - 3.0 + f64::from(dy))));
    (format_polygon(&outline), shading)
}

/// The largest of 1, 2, 5, 10, 20 and so on that is at most `limit`, or 1.
fn round_down_distance(limit: f64) -> u32 {
    let distances = (0..6).flat_map(|exponent| [1, 2, 5].map(|factor| factor * 10_u32.pow(exponent)));
    distances.take_while(|&distance| f64::from(distance) <= limit).last().unwrap_or(1)
}

impl Furniture {
    /// The frame moves with the map. The scale bar and the compass stay in the bottom corners of `viewport`.
    pub fn new(shape: Shape, viewport: Viewport) -> Self {
        let to_screen_area = |area: Area| {
            Area::from_centre(
                viewport.to_screen(area.centre()),
                area.width * viewport.scale,
                area.height * viewport.scale,
            )
        };
        let format_map_area = |area| format_rectangle(to_screen_area(area));
        let screen = viewport.get_screen_area();
        let full_scale = Viewport::fit_area(MAP_BOUNDS, viewport.width, viewport.height).scale;
        let corners = inset_area(screen, FRAME_WIDTH * full_scale + 7.0);

        let pixels_per_kilometre = viewport.scale / get_kilometres_per_unit(shape);
        let scale_kilometres = round_down_distance(MAX_SCALE_BAR_WIDTH.min(screen.width / 4.0) / pixels_per_kilometre);
        let width = f64::from(scale_kilometres) * pixels_per_kilometre;
        let bar =
            Area { left: corners.left, top: corners.bottom() - SCALE_BAR_HEIGHT, width, height: SCALE_BAR_HEIGHT };
        let caption_height = SCALE_FONT_SIZE + 4.0;
        let scale_area = Area {
            top: bar.top - caption_height,
            width: width.max(SCALE_CAPTION_WIDTH),
            height: bar.height + caption_height,
            ..bar
        };

        let compass_centre = (corners.right() - COMPASS_RADIUS, corners.bottom() - COMPASS_RADIUS);
        let (compass, compass_shading) = format_compass(compass_centre);
        let compass_area = Area::from_centre(
            (compass_centre.0, compass_centre.1 - 6.0),
            2.0 * COMPASS_RADIUS,
            2.0 * COMPASS_RADIUS + 12.0,
        );

        let inner_edge = format_map_area(inset_area(MAP_BOUNDS, FRAME_WIDTH));
        let outer_edge = format_map_area(inset_area(MAP_BOUNDS, FRAME_WIDTH / 2.0));
        // The outer ring encloses both the screen and the map, so the even-odd rule fills only what is outside the map.
        let margin = format_rectangle(inset_area(to_screen_area(MAP_BOUNDS), -screen.width - screen.height));
        Self {
            paths: [
                ("margin", margin + &inner_edge),
                ("frame", outer_edge + &inner_edge),
                ("frame-bars", iter_frame_bars().map(format_map_area).collect()),
                ("scale-bar", format_rectangle(bar)),
                ("scale-shading", format_rectangle(Area { width: width / 2.0, ..bar })),
                ("compass", compass),
                ("compass-shading", compass_shading),
            ],
            scale_kilometres,
            caption_position: (bar.left, bar.top - 4.0),
            reserved_areas: list_frame_sides()
                .map(to_screen_area)
                .into_iter()
                .chain([scale_area, compass_area])
                .collect(),
        }
    }
}
