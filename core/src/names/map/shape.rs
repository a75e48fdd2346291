//! The shapes of land, and the height function of each.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::point::{Point, create_point};
use super::terrain::find_max_by_score;
use super::{MAP_HEIGHT, MAP_WIDTH};
use crate::random::{self, Generator};

/// The outline of a world's land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "World"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// One rounded island.
    #[default]
    Island,
    /// One land mass with peninsulas and gulfs.
    Continent,
    /// Islands of several sizes.
    Archipelago,
    /// A mainland that continues beyond the map, with the sea on one side.
    Coast,
}

const SIZE: Point = create_point(MAP_WIDTH as f32, MAP_HEIGHT as f32);
const CENTRE: Point = create_point(SIZE.x / 2.0, SIZE.y / 2.0);
/// The distance from an outline that adds 1 to the height.
const UNITS_PER_HEIGHT: f32 = 130.0;

/// A line segment whose radius changes linearly between its ends.
#[derive(Clone, Copy, Default)]
struct Capsule {
    start: Point,
    start_radius: f32,
    end: Point,
    end_radius: f32,
}

impl Capsule {
    /// The approximate signed distance from `point` to the outline, positive inside.
    fn compute_depth(self, point: Point) -> f32 {
        let axis = self.end - self.start;
        let fraction = ((point - self.start).dot(axis) / axis.dot(axis).max(1.0)).clamp(0.0, 1.0);
        let radius = self.start_radius + (self.end_radius - self.start_radius) * fraction;
        radius - point.distance(self.start.lerp(self.end, fraction))
    }
}

/// The low-frequency terms of the height function, to which noise is added.
pub(super) struct Landform {
    shape: Shape,
    noise_seed: u64,
    /// The fraction of the map that is above sea level.
    pub land_fraction: f32,
    masses: Vec<Capsule>,
    /// Subtracted from `masses`.
    gulfs: Vec<Capsule>,
}

struct Sampler(Generator);

impl Sampler {
    #[inline(never)]
    fn sample_number(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * self.0.random::<f32>()
    }

    #[inline(never)]
    fn sample_direction(&mut self) -> Point {
        let angle = self.sample_number(0.0, std::f32::consts::TAU);
        create_point(libm::cosf(angle), libm::sinf(angle))
    }

    /// Samples `candidate_count` points at least `margin` from the map's edge, and returns the farthest from `masses`.
    fn sample_free_point(&mut self, masses: &[Capsule], margin: f32, candidate_count: usize) -> Point {
        let sample_point =
            |_| create_point(self.sample_number(margin, SIZE.x - margin), self.sample_number(margin, SIZE.y - margin));
        let candidates: Vec<Point> = (0..candidate_count).map(sample_point).collect();
        find_max_by_score(&candidates, |point| -compute_max_depth(masses, point))
    }

    /// A tree of capsules: a broad core, and limbs that narrow or end in a lobe. Also returns its gulfs.
    fn sample_continent(&mut self) -> (Vec<Capsule>, Vec<Capsule>) {
        let (core, core_radius) = (self.sample_free_point(&[], 190.0, 1), self.sample_number(100.0, 150.0));
        let mut masses = vec![Capsule { start: core, start_radius: core_radius, end: core, end_radius: core_radius }];
        for limb_index in 0..self.sample_number(5.0, 9.0) as usize {
            let end_radius =
                if limb_index < 2 { self.sample_number(70.0, 125.0) } else { self.sample_number(12.0, 60.0) };
            let end = self.sample_free_point(&masses, end_radius + 55.0, 4);
            let parent = find_max_by_score(&masses, |mass| -mass.end.distance(end));
            let start_radius = parent.end_radius.min(self.sample_number(35.0, 95.0));
            masses.push(Capsule { start: parent.end, start_radius, end, end_radius });
        }
        let mut gulfs = Vec::new();
        for _ in 0..self.sample_number(2.0, 4.0) as usize {
            // A gulf runs from open water towards the core, and stops short of it.
            let start = self.sample_free_point(&[masses.as_slice(), &gulfs].concat(), 20.0, 4);
            let end = core + (start - core).to_unit_vector() * self.sample_number(95.0, 150.0);
            let (start_radius, end_radius) = (self.sample_number(10.0, 45.0), self.sample_number(15.0, 55.0));
            gulfs.push(Capsule { start, start_radius, end, end_radius });
        }
        self.add_offshore_islands(&mut masses);
        (masses, gulfs)
    }

    fn add_offshore_islands(&mut self, masses: &mut Vec<Capsule>) {
        for _ in 0..self.sample_number(1.0, 5.0) as usize {
            let start = self.sample_free_point(masses, 70.0, 5);
            let end = start + self.sample_direction() * self.sample_number(10.0, 70.0);
            masses.push(Capsule { start, start_radius: self.sample_number(12.0, 36.0), end, end_radius: 10.0 });
        }
    }

    /// Elongated islands in descending order of size.
    fn sample_archipelago(&mut self) -> Vec<Capsule> {
        let mut masses = Vec::new();
        let mut radius = self.sample_number(70.0, 105.0);
        let decay = self.sample_number(0.8, 0.88);
        for _ in 0..self.sample_number(11.0, 20.0) as usize {
            let centre = self.sample_free_point(&masses, radius + 55.0, 7);
            let half_axis = self.sample_direction() * radius * self.sample_number(0.3, 1.3);
            let end_radius = radius * self.sample_number(0.35, 0.9);
            masses.push(Capsule {
                start: centre - half_axis,
                start_radius: radius,
                end: centre + half_axis,
                end_radius,
            });
            radius = (radius * decay).max(13.0);
        }
        masses
    }

    /// A mainland with peninsulas and offshore islands, and the gulfs that cut into it.
    fn sample_coast(&mut self) -> (Vec<Capsule>, Vec<Capsule>) {
        let seaward = self.sample_direction();
        let along = seaward.to_normal();
        let half_length = (along.x * CENTRE.x).abs() + (along.y * CENTRE.y).abs();
        let shore = CENTRE + seaward * 45.0;
        let inland = shore - seaward * 900.0;
        let mut masses = vec![Capsule { start: inland, start_radius: 900.0, end: inland, end_radius: 900.0 }];
        let mut gulfs = Vec::new();
        let inlet_count = self.sample_number(3.0, 6.0) as usize;
        let gulf_parity = self.sample_number(0.0, 2.0) as usize;
        for index in 0..inlet_count {
            let offset = (index as f32 + self.sample_number(0.2, 0.8)) / inlet_count as f32 * 2.0 - 1.0;
            let start = shore + along * (0.8 * half_length * offset);
            let (capsules, sign) = if index % 2 == gulf_parity { (&mut gulfs, -1.0) } else { (&mut masses, 1.0) };
            let end =
                start + (seaward * sign + along * self.sample_number(-0.6, 0.6)) * self.sample_number(90.0, 220.0);
            let (start_radius, end_radius) = (self.sample_number(35.0, 80.0), self.sample_number(15.0, 65.0));
            capsules.push(Capsule { start, start_radius, end, end_radius });
        }
        self.add_offshore_islands(&mut masses);
        (masses, gulfs)
    }
}

#[inline(never)]
fn compute_max_depth(capsules: &[Capsule], point: Point) -> f32 {
    capsules.iter().map(|capsule| capsule.compute_depth(point)).fold(-1000.0, f32::max)
}

/// A penalty that rises from 0 at `width` from an edge to 4 at the edge.
#[inline(never)]
fn compute_edge_falloff(edge_distance: f32, width: f32) -> f32 {
    let proximity = (1.0 - edge_distance / width).max(0.0);
    4.0 * proximity * proximity * proximity
}

impl Landform {
    pub fn new(shape: Shape, seed: u32, noise_seed: u64) -> Self {
        let mut sampler = Sampler(random::derive_rng(seed, random::hash_stream_id("landform"), shape as u32));
        let (land_fraction, (masses, gulfs)) = match shape {
            Shape::Island => (0.47, Default::default()),
            Shape::Continent => (sampler.sample_number(0.39, 0.46), sampler.sample_continent()),
            Shape::Archipelago => (sampler.sample_number(0.29, 0.33), (sampler.sample_archipelago(), Vec::new())),
            Shape::Coast => (sampler.sample_number(0.52, 0.64), sampler.sample_coast()),
        };
        Self { shape, noise_seed, land_fraction, masses, gulfs }
    }

    /// The height at `point`, relative to an arbitrary level.
    pub fn compute_height(&self, point: Point) -> f32 {
        let seed = self.noise_seed;
        let warped_point =
            point + create_point(point.sample_noise(150.0, seed + 1), point.sample_noise(150.0, seed + 2)) * 45.0;
        let sample_octaves = |amplitudes: [f32; 5]| -> f32 {
            let octaves = [210.0, 105.0, 52.0, 26.0, 12.0].into_iter().zip(amplitudes).zip(3..);
            octaves
                .map(|((wavelength, amplitude), offset)| {
                    warped_point.sample_noise(wavelength, seed + offset) * amplitude
                })
                .sum()
        };
        let edge_distance = point.get_edge_distance();
        if self.shape == Shape::Island {
            // A radial gradient, with a notch in the top left corner.
            let radius = create_point(2.0 * point.x / SIZE.x - 1.0, 2.0 * point.y / SIZE.y - 1.03).length();
            let notch_distance = create_point((point.x - 250.0).max(0.0), (point.y - 62.0).max(0.0)).length();
            return sample_octaves([0.5, 0.3, 0.17, 0.09, 0.04])
                - 1.15 * radius * radius
                - compute_edge_falloff(edge_distance.min(notch_distance + 12.0), 75.0);
        }
        let depth = compute_max_depth(&self.masses, warped_point).min(-compute_max_depth(&self.gulfs, warped_point));
        let height = depth / UNITS_PER_HEIGHT + sample_octaves([0.08, 0.18, 0.2, 0.14, 0.07]);
        match self.shape {
            Shape::Coast => height,
            Shape::Archipelago => {
                height - self.compute_strait_depth(warped_point) - compute_edge_falloff(edge_distance, 70.0)
            }
            _ => height - compute_edge_falloff(edge_distance, 70.0),
        }
    }

    /// A trench where the two nearest islands are about equally near, which prevents them from merging.
    fn compute_strait_depth(&self, point: Point) -> f32 {
        let select_top_two = |(first, second): (f32, f32), depth: f32| (first.max(depth), second.max(first.min(depth)));
        let depths = self.masses.iter().map(|mass| mass.compute_depth(point));
        let (first, second) = depths.fold((-1000.0, -1000.0), select_top_two);
        let proximity = (1.0 - (first - second) / 55.0).max(0.0);
        (0.4 + first.max(0.0) / UNITS_PER_HEIGHT) * proximity
    }
}
