//! The values of the `shape` setting.

use bukva_core::names::map::world::Shape;

use crate::games::names::SHAPE_CHOICES;

/// In the order of [`SHAPE_CHOICES`].
const SHAPES: [Shape; SHAPE_CHOICES.len()] = [Shape::Island, Shape::Continent, Shape::Archipelago, Shape::Coast];

pub fn get_shape_code(shape: Shape) -> &'static str {
    SHAPE_CHOICES[SHAPES.iter().position(|&other| other == shape).unwrap_or(0)].0
}

/// An unknown `code` gives the default shape.
pub fn parse_shape(code: &str) -> Shape {
    SHAPES.into_iter().find(|&shape| code.trim().eq_ignore_ascii_case(get_shape_code(shape))).unwrap_or_default()
}

/// The shape of a world that is created while one of `shape` is open.
pub fn get_next_shape(shape: Shape) -> Shape {
    match shape {
        Shape::Continent => Shape::Archipelago,
        Shape::Archipelago => Shape::Coast,
        _ => Shape::Continent,
    }
}
