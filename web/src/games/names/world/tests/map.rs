use bukva_core::app::names::WorldPlan;
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::Shape;

use super::*;
use crate::games::names::world::furniture::{Furniture, get_kilometres_per_unit};
use crate::games::names::world::labels::{MAP_BOUNDS, lay_out_map_labels};
use crate::games::names::world::map_link::apply_map_settings;
use crate::ui::map::{Area, Viewport};

/// Returns the points of an SVG path of polygons.
fn parse_points(path: &str) -> Vec<(f64, f64)> {
    let pairs = path.split(['M', ' ', 'z']).filter_map(|pair| pair.split_once(','));
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

#[test]
fn map_settings_give_each_line_its_released_feature() {
    let mut names: Vec<String> = (0..20).map(|index| format!("Line {index}")).collect();
    names[4].clear();
    let mut world = World::new(1, vec!["ie-latin".into()], 24);
    apply_map_settings(&mut world, 5, names.clone(), &[1, 13]);
    let world = apply_operation(&world, Operation::Finish);
    names[4].clone_from(&world.places[4].name);
    assert!(world.places.iter().map(|place| &place.name).eq(&names));
    let initials: String = world.places.iter().map(|place| format!("{:?}", place.feature).remove(0)).collect();
    assert_eq!(initials, "RCTTTTTTTTTTRRRLLMMS");
    assert!((0..20).filter(|&index| world.places[index].locked).eq([1, 13]));
    assert_eq!(world.plan, WorldPlan::new_sparse(5));
    assert!(build_geography(world.get_layout()) == world.plan.build_geography().unwrap().run());
}

#[test]
fn realm_labels_are_displayed_and_cover_no_mountain() {
    for shape in [Shape::Island, Shape::Continent, Shape::Archipelago, Shape::Coast] {
        for seed in 1..=3 {
            let geography = WorldPlan::new(seed, 3, 24).with_shape(shape).build_geography().unwrap().run();
            let mut places = geography.merge_places(&[]);
            places.iter_mut().for_each(|place| place.name = "Skarrheim".into());
            let peaks = parse_points(&geography.layers().iter().find(|layer| layer.name == "peaks").unwrap().path);
            for (width, height, min_count) in [(356.0, 300.0, 2), (900.0, 600.0, 3), (1800.0, 1200.0, 3)] {
                let viewport = Viewport::fit_area(MAP_BOUNDS, width, height);
                let reserved_areas = Furniture::new(shape, viewport).reserved_areas;
                let mut labels =
                    lay_out_map_labels(&places, geography.get_label_guides(), viewport, &reserved_areas, None);
                assert!(labels.iter().all(|label| label.positioned.label.text == "Skarrheim"));
                labels.retain(|label| places[label.place_index].feature == Feature::Realm);
                assert!(labels.len() >= min_count, "{shape:?} {seed} {width}: {}", labels.len());
                for vertex in peaks.iter().map(|&vertex| Area::from_centre(viewport.to_screen(vertex), 0.0, 0.0)) {
                    assert!(labels.iter().all(|label| !label.positioned.area.contains(vertex)), "{shape:?} {seed}");
                }
            }
        }
    }
}

#[test]
fn largest_export_has_room_for_every_label_of_eighty_towns() {
    for shape in [Shape::Island, Shape::Continent, Shape::Archipelago, Shape::Coast] {
        for seed in 3..=4 {
            let plan = WorldPlan::new(seed, 2, 80).with_shape(shape).with_people(0);
            let geography = plan.build_geography().unwrap().run();
            let mut places = geography.merge_places(&[]);
            places.iter_mut().for_each(|place| place.name = "Lough Derrinmore".into());
            let viewport = Viewport::fit_area(MAP_BOUNDS, 3600.0, 2400.0);
            let reserved_areas = Furniture::new(shape, viewport).reserved_areas;
            let labels = lay_out_map_labels(&places, geography.get_label_guides(), viewport, &reserved_areas, None);
            let is_omitted = |index: &usize| labels.iter().all(|label| label.place_index != *index);
            let omitted_places: Vec<_> = (0..places.len()).filter(is_omitted).map(|index| &places[index]).collect();
            assert!(omitted_places.is_empty(), "{shape:?} {seed}: {omitted_places:?}");
        }
    }
}

#[test]
fn scale_bar_spans_its_caption_at_every_zoom() {
    for shape in [Shape::Island, Shape::Continent, Shape::Coast] {
        for (width, zoom) in [(320.0, 1.0), (320.0, 12.0), (900.0, 1.0), (900.0, 3.3), (1200.0, 12.0)] {
            let viewport = Viewport::fit_area(MAP_BOUNDS, width, width / 1.5);
            let viewport = viewport.pan_and_zoom((50.0, 50.0), (50.0, 50.0), zoom, MAP_BOUNDS, 12.0);
            let furniture = Furniture::new(shape, viewport);
            let bar = parse_points(&furniture.paths.iter().find(|path| path.0 == "scale-bar").unwrap().1);
            let kilometres = (viewport.to_map(bar[1]).0 - viewport.to_map(bar[0]).0) * get_kilometres_per_unit(shape);
            assert!((kilometres / f64::from(furniture.scale_kilometres) - 1.0).abs() < 0.01, "{width} {zoom}");
            assert!((30.0..=130.0).contains(&(bar[1].0 - bar[0].0)), "{width} {zoom}");
        }
    }
}
