//! Viewport geometry: conversion between map and screen coordinates.

/// An (x, y) pair; x increases to the right and y downwards.
pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn from_centre((x, y): Point, width: f64, height: f64) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    /// Returns the bounding box of `points`; `None` if there are none.
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let corners = points.into_iter().map(|point| (point, point));
        let ((left, top), (right, bottom)) = corners.reduce(|(min_corner, max_corner), ((x, y), _)| {
            ((min_corner.0.min(x), min_corner.1.min(y)), (max_corner.0.max(x), max_corner.1.max(y)))
        })?;
        Some(Self { left, top, width: right - left, height: bottom - top })
    }

    pub fn centre(self) -> Point {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right() && other.left < self.right() && self.top < other.bottom() && other.top < self.bottom()
    }

    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && other.right() <= self.right()
            && self.top <= other.top
            && other.bottom() <= self.bottom()
    }
}

/// The visible region of a map. Screen coordinates are CSS pixels from the SVG's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The map point at the centre of the screen.
    pub centre: Point,
    /// Pixels per map unit.
    pub scale: f64,
    pub width: f64,
    pub height: f64,
}

impl Viewport {
    /// Creates the viewport with the largest scale that contains all of `area`.
    pub fn fit_area(area: Area, width: f64, height: f64) -> Self {
        Self { centre: area.centre(), scale: f64::min(width / area.width, height / area.height), width, height }
    }

    pub fn get_screen_area(self) -> Area {
        Area { left: 0.0, top: 0.0, width: self.width, height: self.height }
    }

    pub fn to_screen(self, (x, y): Point) -> Point {
        ((x - self.centre.0) * self.scale + self.width / 2.0, (y - self.centre.1) * self.scale + self.height / 2.0)
    }

    pub fn to_map(self, (x, y): Point) -> Point {
        ((x - self.width / 2.0) / self.scale + self.centre.0, (y - self.height / 2.0) / self.scale + self.centre.1)
    }

    /// Returns the SVG `transform` for a group in map coordinates.
    pub fn to_svg_transform(self) -> String {
        let (x, y) = self.to_screen((0.0, 0.0));
        format!("translate({x:.2} {y:.2}) scale({:.5})", self.scale)
    }

    /// Scales by `factor` and moves the screen point `from` to `to`. The result is clamped to `bounds`, and to
    /// `max_zoom` times the scale at which `bounds` fits.
    pub fn pan_and_zoom(self, from: Point, to: Point, factor: f64, bounds: Area, max_zoom: f64) -> Self {
        let min_scale = Self::fit_area(bounds, self.width, self.height).scale;
        let zoomed_viewport = Self { scale: (self.scale * factor).min(min_scale * max_zoom).max(min_scale), ..self };
        let source_point = self.to_map(from);
        let target_point = zoomed_viewport.to_map(to);
        let clamp_centre = |value: f64, start: f64, length: f64, pixels: f64| {
            let margin = f64::min(pixels / zoomed_viewport.scale, length) / 2.0;
            value.max(start + margin).min(start + length - margin)
        };
        let x = clamp_centre(self.centre.0 + source_point.0 - target_point.0, bounds.left, bounds.width, self.width);
        let y = clamp_centre(self.centre.1 + source_point.1 - target_point.1, bounds.top, bounds.height, self.height);
        Self { centre: (x, y), ..zoomed_viewport }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Area = Area { left: 0.0, top: 100.0, width: 800.0, height: 400.0 };

    #[test]
    fn zoom_keeps_map_point_under_pointer() {
        let full_viewport = Viewport::fit_area(BOUNDS, 400.0, 200.0);
        let zoomed_viewport = full_viewport.pan_and_zoom((100.0, 50.0), (120.0, 60.0), 4.0, BOUNDS, 8.0);
        assert_eq!(full_viewport.to_map((100.0, 50.0)), (200.0, 200.0));
        assert_eq!(zoomed_viewport.to_screen((200.0, 200.0)), (120.0, 60.0));
        assert_eq!(zoomed_viewport.scale, 2.0);
    }

    #[test]
    fn viewport_is_clamped_to_bounds_and_zoom_range() {
        let full_viewport = Viewport::fit_area(BOUNDS, 400.0, 200.0);
        assert_eq!(full_viewport.pan_and_zoom((0.0, 0.0), (300.0, 90.0), 0.1, BOUNDS, 8.0), full_viewport);
        let corner = full_viewport.pan_and_zoom((0.0, 0.0), (9000.0, 9000.0), 100.0, BOUNDS, 8.0);
        assert_eq!((corner.scale, corner.to_map((0.0, 0.0))), (4.0, (0.0, 100.0)));
    }
}
