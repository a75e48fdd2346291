//! The interactive world map. Clicking a town or a label selects its place.

use bukva_core::app::names::{Geography, is_settlement};

use super::furniture::{Furniture, SCALE_FONT_SIZE};
use super::labels::{MAP_BOUNDS, MapLabel, build_label, get_letter_spacing, lay_out_map_labels};
use super::stored_world::World;
use crate::ui::map::{Area, Viewport, ZoomableMap};
use crate::ui::prelude::*;

const MAX_ZOOM: f64 = 12.0;
/// The size of a touch target, in pixels.
const TOUCH_TARGET_SIZE: f64 = 24.0;

pub fn format_scale_caption(lang: Lang, furniture: &Furniture) -> AttrValue {
    t!(lang, "names-world-n-kilometres", n = furniture.scale_kilometres)
}

pub fn render_map(
    lang: Lang,
    geography: &Rc<Geography>,
    world: &Rc<World>,
    selected_index: Option<usize>,
    on_select: Callback<usize>,
) -> Html {
    // Built outside the callback, so that panning does not clone every path.
    let layers: Html = geography
        .layers()
        .iter()
        .map(|layer| html! { <path class={layer.name.clone()} d={layer.path.clone()} /> })
        .collect();
    let (world, geography) = (world.clone(), geography.clone());
    let render_content = Callback::from(move |viewport: Viewport| {
        let furniture = Furniture::new(world.plan.shape, viewport);
        let lay_out = |first_index| {
            let guides = geography.get_label_guides();
            lay_out_map_labels(&world.places, guides, viewport, &furniture.reserved_areas, first_index)
        };
        // A selected label moves the others only if it has no room otherwise.
        let mut labels = lay_out(None);
        if selected_index.is_some_and(|index| labels.iter().all(|label| label.place_index != index)) {
            labels = lay_out(selected_index);
        }
        html! {
            <>
                <g transform={viewport.to_svg_transform()}>{ layers.clone() }</g>
                { render_places(&world, &labels, viewport, selected_index, &on_select) }
                { render_furniture(lang, furniture) }
            </>
        }
    });
    html! {
        <ZoomableMap class="atlas" label={t!(lang, "names-world-the-map")} bounds={MAP_BOUNDS} max_zoom={MAX_ZOOM} draw={render_content} />
    }
}

fn render_furniture(lang: Lang, furniture: Furniture) -> Html {
    let caption = format_scale_caption(lang, &furniture);
    let (x, y) = furniture.caption_position;
    html! {
        <g class="furniture">
            { for furniture.paths.into_iter().map(|(class, d)| html! { <path {class} {d} /> }) }
            <text class="scale" x={format!("{x:.1}")} y={format!("{y:.1}")} font-size={SCALE_FONT_SIZE.to_string()}>{ caption }</text>
        </g>
    }
}

fn render_places(
    world: &World,
    labels: &[MapLabel],
    viewport: Viewport,
    selected_index: Option<usize>,
    on_select: &Callback<usize>,
) -> Html {
    let render_hit_area = |area: Area, transform: Option<String>, place_index: usize| {
        let [x, y, width, height] = [area.left, area.top, area.width, area.height].map(|length| format!("{length:.1}"));
        html! { <rect {x} {y} {width} {height} {transform} onclick={on_select.reform(move |_| place_index)} /> }
    };
    let mut markers = Vec::new();
    let mut targets = Vec::new();
    for (place_index, place) in world.places.iter().enumerate().filter(|(_, place)| is_settlement(place.feature)) {
        let Some(label) = build_label(place, viewport) else { continue };
        let (x, y) = label.position;
        markers.push(html! { <circle cx={format!("{x:.1}")} cy={format!("{y:.1}")} r={label.radius.to_string()} /> });
        let area = Area::from_centre(label.position, TOUCH_TARGET_SIZE, TOUCH_TARGET_SIZE);
        targets.push(render_hit_area(area, None, place_index));
    }
    targets.extend(
        labels.iter().map(|label| render_hit_area(label.positioned.area, label.format_transform(), label.place_index)),
    );
    let render_label = |map_label: &MapLabel| {
        let label = &map_label.positioned.label;
        let (anchor, x, y) = map_label.positioned.compute_text_position();
        let spacing = get_letter_spacing(world.places[map_label.place_index].feature) * label.font_size;
        html! {
            <text class={classes!(label.class, (selected_index == Some(map_label.place_index)).then_some("chosen"))}
                x={format!("{x:.1}")} y={format!("{y:.1}")} text-anchor={anchor} font-size={label.font_size.to_string()}
                letter-spacing={format!("{spacing:.1}")} transform={map_label.format_transform()}>{ label.text.clone() }</text>
        }
    };
    html! {
        <>
            <g class="towns">{ for markers }</g>
            <g class="map-labels">{ for labels.iter().map(render_label) }</g>
            <g class="targets">{ for targets }</g>
        </>
    }
}
