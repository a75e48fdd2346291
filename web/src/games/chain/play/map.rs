//! Renders the cities of a game or of the atlas on a world map.

use crate::platform::fetch_asset_text;
use crate::ui::map::{Area, Label, Point, Viewport, ZoomableMap, lay_out_labels, render_labels};
use crate::ui::prelude::*;

/// The scale of the outline's equirectangular projection.
const UNITS_PER_DEGREE: f64 = 10.0;
/// Gives a standard parallel of 41°, near the latitude of most cities.
const HORIZONTAL_SCALE: f64 = 0.75;
/// The map bounds, excluding Antarctica.
const WORLD_BOUNDS: Area = Area { left: 0.0, top: 50.0, width: 3600.0 * HORIZONTAL_SCALE, height: 1440.0 };
const MAX_ZOOM: f64 = 60.0;
/// The minimum area for automatic zoom, so that some coastline stays visible.
const MIN_FOCUS_SIZE: Point = (300.0, 150.0);
/// The factor by which the focus area is enlarged to fit labels.
const FOCUS_MARGIN_FACTOR: f64 = 1.5;
/// The number of latest route segments that the viewport tracks.
const RECENT_SEGMENT_COUNT: usize = 2;
/// The offset of an arc's control point, as a fraction of the segment's length.
const ARC_CURVATURE: f64 = 0.15;
const MAX_LABELS: usize = 100;
/// A lower limit during a game, so that labels do not cover the latest cities.
const MAX_LABELS_DURING_GAME: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Place {
    pub name: AttrValue,
    /// Latitude and longitude, in degrees.
    pub position: (f32, f32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum MapMode {
    /// A route, zoomed to its latest segments.
    RecentRoute,
    /// The entire route.
    FullRoute,
    /// Unordered places, with no route.
    Collection,
}

#[derive(PartialEq, Properties)]
pub struct MapProps {
    /// The places in chronological order. When labels overlap, the later one has priority.
    pub places: Rc<[Place]>,
    pub mode: MapMode,
    pub label: AttrValue,
}

#[component]
pub fn Map(MapProps { places, mode, label }: &MapProps) -> Html {
    let outline_task = use_task::<[AttrValue; 2]>();
    let loader = outline_task.clone();
    use_effect_with((), move |()| {
        loader.start(async |_| {
            Ok([fetch_asset_text("maps/land.txt").await?.into(), fetch_asset_text("maps/borders.txt").await?.into()])
        })
    });

    let mode = *mode;
    let focused_places =
        if mode == MapMode::RecentRoute { take_last(places, RECENT_SEGMENT_COUNT + 1) } else { places };
    let focus = Area::from_points(focused_places.iter().map(project_place)).map(|area| {
        Area::from_centre(
            area.centre(),
            MIN_FOCUS_SIZE.0.max(area.width * FOCUS_MARGIN_FACTOR),
            MIN_FOCUS_SIZE.1.max(area.height * FOCUS_MARGIN_FACTOR),
        )
    });
    let outline = outline_task.get_value();
    let places = places.clone();
    let render_content = Callback::from(move |viewport: Viewport| {
        let [land, borders] = outline.as_deref().cloned().unwrap_or_default();
        let transform = format!("{} scale({HORIZONTAL_SCALE} 1)", viewport.to_svg_transform());
        html! {
            <>
                <path class="land" d={land} transform={transform.clone()} />
                <path class="borders" d={borders} {transform} />
                { render_markers(&places, mode, viewport) }
                { render_place_labels(&places, mode, viewport) }
            </>
        }
    });
    html! {
        <>
            <ZoomableMap class="chain-map" label={label.clone()} bounds={WORLD_BOUNDS} {focus} max_zoom={MAX_ZOOM} draw={render_content} />
            if outline_task.get_failure().is_some() {
                { outline_task.render_status() }
            }
        </>
    }
}

fn project_place(place: &Place) -> Point {
    let (latitude, longitude) = place.position;
    (
        (f64::from(longitude) + 180.0) * UNITS_PER_DEGREE * HORIZONTAL_SCALE,
        (90.0 - f64::from(latitude)) * UNITS_PER_DEGREE,
    )
}

fn take_last<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}

/// Joins `points` with arcs that bend to the left, so that a segment and its reverse do not overlap.
fn build_route_path(points: &[Point]) -> String {
    let format_arc = |pair: &[Point]| {
        let ((start_x, start_y), (end_x, end_y)) = (pair[0], pair[1]);
        let control_x = (start_x + end_x) / 2.0 + (end_y - start_y) * ARC_CURVATURE;
        let control_y = (start_y + end_y) / 2.0 - (end_x - start_x) * ARC_CURVATURE;
        format!("M{start_x:.1} {start_y:.1}Q{control_x:.1} {control_y:.1} {end_x:.1} {end_y:.1}")
    };
    points.windows(2).map(format_arc).collect()
}

fn render_markers(places: &[Place], mode: MapMode, viewport: Viewport) -> Html {
    let points: Vec<_> = places.iter().map(|place| viewport.to_screen(project_place(place))).collect();
    // A zero-length segment with round caps renders as a dot.
    let build_dots_path =
        |points: &[Point]| points.iter().map(|(x, y)| format!("M{x:.1} {y:.1}h0")).collect::<String>();
    let route = if mode == MapMode::Collection { &[][..] } else { &points };
    let current_route = if mode == MapMode::RecentRoute { take_last(route, RECENT_SEGMENT_COUNT + 1) } else { route };
    html! {
        <g class="marks">
            <path class="casing" d={build_route_path(current_route)} />
            if mode == MapMode::RecentRoute {
                <path class="earlier" d={build_route_path(route)} />
            }
            <path class="route" d={build_route_path(current_route)} />
            <path class="places" d={build_dots_path(&points)} />
            <path class="halo" d={build_dots_path(take_last(route, 1))} />
            <path class="latest" d={build_dots_path(take_last(route, 1))} />
        </g>
    }
}

fn render_place_labels(places: &[Place], mode: MapMode, viewport: Viewport) -> Html {
    let build_label = |(recency_index, place): (usize, &Place)| {
        let is_latest = recency_index == 0 && mode != MapMode::Collection;
        let (class, radius, size) = if is_latest { ("newest", 6.0, 14.0) } else { ("older", 3.0, 12.0) };
        Label {
            text: place.name.clone(),
            class,
            position: viewport.to_screen(project_place(place)),
            radius,
            font_size: size,
        }
    };
    let screen = viewport.get_screen_area();
    let visible_labels = places
        .iter()
        .rev()
        .enumerate()
        .map(build_label)
        .filter(|candidate| screen.contains(Area::from_centre(candidate.position, 0.0, 0.0)));
    let max_labels = if mode == MapMode::RecentRoute { MAX_LABELS_DURING_GAME } else { MAX_LABELS };
    render_labels(&lay_out_labels(visible_labels.take(max_labels), screen))
}
