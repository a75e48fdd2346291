use std::ops::{Add, Mul, Sub};

use super::{MAP_HEIGHT, MAP_WIDTH};
use crate::random::mix_bits;

/// A 2D position or vector; `y` increases downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn create_point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The distance to the nearest of `points`.
    #[inline(never)]
    pub fn min_distance_to(self, points: &[Self]) -> f32 {
        points.iter().map(|&other| self.distance(other)).fold(f32::MAX, f32::min)
    }

    /// The distance to the nearest edge of the map, negative outside it.
    #[inline(never)]
    pub fn get_edge_distance(self) -> f32 {
        self.x.min(MAP_WIDTH as f32 - self.x).min(self.y).min(MAP_HEIGHT as f32 - self.y)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline(never)]
    pub fn to_unit_vector(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    /// This vector rotated 90° clockwise.
    pub fn to_normal(self) -> Self {
        create_point(-self.y, self.x)
    }

    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// Value noise from -1 to 1, on a lattice with spacing `wavelength`.
    #[inline(never)]
    pub fn sample_noise(self, wavelength: f32, seed: u64) -> f32 {
        let x = self.x / wavelength;
        let y = self.y / wavelength;
        let hash_corner = |dx: i32, dy: i32| {
            let cell = u64::from((x.floor() as i32 + dx) as u32) << 32 | u64::from((y.floor() as i32 + dy) as u32);
            (mix_bits(cell ^ mix_bits(seed)) >> 40) as f32 / (1 << 23) as f32 - 1.0
        };
        let interpolate_smoothly = |from: f32, to: f32, t: f32| from + (to - from) * t * t * (3.0 - 2.0 * t);
        let interpolate_row = |dy| interpolate_smoothly(hash_corner(0, dy), hash_corner(1, dy), x - x.floor());
        interpolate_smoothly(interpolate_row(0), interpolate_row(1), y - y.floor())
    }
}

/// `count` unit vectors at equal angles.
pub(super) fn iter_unit_vectors(count: u32) -> impl Iterator<Item = Point> {
    let to_unit_vector = |angle: f32| create_point(libm::cosf(angle), libm::sinf(angle));
    (0..count).map(move |index| to_unit_vector(std::f32::consts::TAU * index as f32 / count as f32))
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        create_point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        create_point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        create_point(self.x * factor, self.y * factor)
    }
}
