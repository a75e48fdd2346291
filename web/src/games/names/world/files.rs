//! Exports a world as SVG, JSON and CSV.

use bukva_core::app::names::{Geography, get_feature_code, is_settlement};
use bukva_core::names::map::world::{Place, Shape};
use serde::Serialize;

use super::furniture::{Furniture, SCALE_FONT_SIZE, get_kilometres_per_unit};
use super::labels::{MAP_BOUNDS, build_label, get_letter_spacing, lay_out_map_labels};
use super::map_view::format_scale_caption;
use super::stored_world::World;
use super::svg_export;
use crate::platform::export::{self, escape_markup};
use crate::platform::text::Lang;
use crate::ui::map::Viewport;

/// The candidate canvas scales. The export uses the smallest one that omits the fewest labels.
const SCALES: [f64; 5] = [1.5, 2.0, 2.5, 3.0, 4.0];

pub fn write_svg(lang: Lang, geography: &Geography, world: &World) -> String {
    let lay_out_at_scale = |scale: f64| {
        let viewport = Viewport::fit_area(MAP_BOUNDS, MAP_BOUNDS.width * scale, MAP_BOUNDS.height * scale);
        let furniture = Furniture::new(world.plan.shape, viewport);
        let guides = geography.get_label_guides();
        (lay_out_map_labels(&world.places, guides, viewport, &furniture.reserved_areas, None), viewport, furniture)
    };
    let layouts = SCALES.map(lay_out_at_scale).into_iter();
    let (labels, viewport, furniture) = layouts.rev().max_by_key(|layout| layout.0.len()).expect("SCALES is non-empty");

    let mut svg = svg_export::format_root_tag(viewport.width, viewport.height);
    svg +=
        &format!("<title>{}</title>\n<g transform=\"{}\">\n", escape_markup(&world.title), viewport.to_svg_transform());
    svg.extend(geography.layers().iter().map(|layer| svg_export::format_path_element(&layer.name, &layer.path)));
    svg += &format!("</g>\n<g id=\"towns\" {}>\n", svg_export::format_layer_attributes("towns"));
    let towns = world.places.iter().filter(|place| is_settlement(place.feature));
    for town in towns.filter_map(|place| build_label(place, viewport)) {
        svg +=
            &format!("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", town.position.0, town.position.1, town.radius + 1.0);
    }
    svg += "</g>\n<g id=\"labels\">\n";
    for map_label in labels {
        let label = &map_label.positioned.label;
        let (anchor, x, y) = map_label.positioned.compute_text_position();
        let spacing = get_letter_spacing(world.places[map_label.place_index].feature) * label.font_size;
        let mut attributes =
            format!("x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\" letter-spacing=\"{spacing:.1}\"");
        attributes.extend(map_label.format_transform().map(|transform| format!(" transform=\"{transform}\"")));
        svg += &svg_export::format_text_element(label.class, &attributes, label.font_size, &label.text);
    }
    svg += "</g>\n";
    svg.extend(furniture.paths.iter().map(|(name, path)| svg_export::format_path_element(name, path)));
    let (x, y) = furniture.caption_position;
    let attributes = format!("id=\"scale\" x=\"{x:.1}\" y=\"{y:.1}\"");
    svg += &svg_export::format_text_element(
        "scale",
        &attributes,
        SCALE_FONT_SIZE,
        &format_scale_caption(lang, &furniture),
    );
    svg + "</svg>\n"
}

#[derive(Serialize)]
struct ExportedWorld<'a> {
    version: u32,
    title: &'a str,
    seed: u32,
    shape: Shape,
    width: f64,
    height: f64,
    #[serde(rename = "kilometresPerUnit")]
    kilometres_per_unit: f64,
    cultures: Vec<ExportedCulture<'a>>,
    places: &'a [Place],
}

#[derive(Serialize)]
struct ExportedCulture<'a> {
    realm: &'a str,
    source: &'a str,
}

pub fn write_json(world: &World) -> String {
    let cultures = world.cultures.iter().enumerate();
    let exported_world = ExportedWorld {
        version: 2,
        title: &world.title,
        seed: world.plan.seed,
        shape: world.plan.shape,
        width: MAP_BOUNDS.width,
        height: MAP_BOUNDS.height,
        kilometres_per_unit: get_kilometres_per_unit(world.plan.shape),
        cultures: cultures
            .map(|(culture_index, culture)| ExportedCulture {
                realm: world.get_realm_name(culture_index),
                source: &culture.source,
            })
            .collect(),
        places: &world.places,
    };
    serde_json::to_string_pretty(&exported_world).expect("a world is plain data") + "\n"
}

pub fn write_csv(world: &World) -> String {
    let mut table = vec![["name", "feature", "realm", "x", "y"].map(String::from).to_vec()];
    table.extend(world.places.iter().map(|Place { name, feature, culture, x, y, .. }| {
        vec![
            name.clone(),
            get_feature_code(*feature).into(),
            world.get_realm_name(*culture).into(),
            x.to_string(),
            y.to_string(),
        ]
    }));
    export::write_csv(&table)
}
