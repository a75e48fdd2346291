//! Converts pointer positions into pan and pinch gestures.

use super::Point;

/// The distance in pixels that a pointer can move before a tap becomes a drag.
const DRAG_THRESHOLD: f64 = 4.0;

/// A transform that moves the screen point `from` to `to` and scales by `factor`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub from: Point,
    pub to: Point,
    pub factor: f64,
}

impl Gesture {
    pub fn from_zoom(centre: Point, factor: f64) -> Self {
        Self { from: centre, to: centre, factor }
    }

    pub fn from_pan(offset: Point) -> Self {
        Self { from: (0.0, 0.0), to: offset, factor: 1.0 }
    }
}

#[derive(Default)]
pub struct PointerTracker {
    /// The id and last position of each pressed pointer.
    active_pointers: Vec<(i32, Point)>,
    is_dragging: bool,
}

impl PointerTracker {
    /// Registers a pointer. A primary pointer resets the state, since the previous `pointerup` may have targeted
    /// another element.
    pub fn press_pointer(&mut self, id: i32, position: Point, is_primary: bool) {
        if is_primary {
            *self = Self::default();
        }
        self.active_pointers.push((id, position));
    }

    pub fn release_pointer(&mut self, id: i32) {
        self.active_pointers.retain(|pointer| pointer.0 != id);
    }

    pub fn move_pointer(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let other_position = self.active_pointers.iter().find(|pointer| pointer.0 != id).map(|pointer| pointer.1);
        let last_position = &mut self.active_pointers.iter_mut().find(|pointer| pointer.0 == id)?.1;
        self.is_dragging |= other_position.is_some() || compute_distance(*last_position, to) > DRAG_THRESHOLD;
        if !self.is_dragging {
            return None;
        }
        let from = std::mem::replace(last_position, to);
        let Some(other_position) = other_position else { return Some(Gesture { from, to, factor: 1.0 }) };
        let factor = compute_distance(to, other_position).max(1.0) / compute_distance(from, other_position).max(1.0);
        Some(Gesture { from: compute_midpoint(from, other_position), to: compute_midpoint(to, other_position), factor })
    }
}

fn compute_distance(first: Point, second: Point) -> f64 {
    (first.0 - second.0).hypot(first.1 - second.1)
}

fn compute_midpoint(first: Point, second: Point) -> Point {
    (first.0.midpoint(second.0), first.1.midpoint(second.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_pointer_taps_or_pans_and_two_pointers_zoom() {
        let mut pointers = PointerTracker::default();
        assert_eq!(pointers.move_pointer(1, (50.0, 0.0)), None);
        pointers.press_pointer(1, (10.0, 0.0), true);
        assert_eq!(pointers.move_pointer(1, (12.0, 0.0)), None);
        assert_eq!(
            pointers.move_pointer(1, (20.0, 0.0)),
            Some(Gesture { from: (10.0, 0.0), to: (20.0, 0.0), factor: 1.0 })
        );
        pointers.press_pointer(2, (40.0, 0.0), false);
        assert_eq!(
            pointers.move_pointer(2, (80.0, 0.0)),
            Some(Gesture { from: (30.0, 0.0), to: (50.0, 0.0), factor: 3.0 })
        );
        pointers.release_pointer(2);
        assert_eq!(pointers.move_pointer(2, (90.0, 0.0)), None);
    }
}
