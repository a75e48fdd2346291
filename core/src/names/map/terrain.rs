//! Generates the positions of mountains, rivers, lakes, towns, roads and trees.

use rand::RngExt;

use super::point::{Point, create_point, iter_unit_vectors};
use super::relief::HeightMap;
use super::shape::{Landform, Shape};
use super::{MAP_HEIGHT, MAP_WIDTH};
use crate::random;

/// The minimum distance from a candidate point to the edge of the map, which a frame may cover.
const EDGE_MARGIN: f32 = 22.0;

/// A land and its features.
pub(super) struct Terrain {
    pub shape: Shape,
    /// The base seed of the noise. Each feature kind adds its own offset.
    pub noise_seed: u64,
    /// Random points on land, which are the candidate positions of features.
    pub land_points: Vec<Point>,
    pub height_map: HeightMap,
    pub coasts: Vec<Vec<Point>>,
    /// The peaks of each mountain range.
    pub ranges: Vec<Vec<Point>>,
    /// The points of each river, from source to mouth.
    pub rivers: Vec<Vec<Point>>,
    /// The shoreline of each lake.
    pub lakes: Vec<Vec<Point>>,
    /// The town positions; the capitals come first.
    pub towns: Vec<Point>,
    pub roads: Vec<Vec<Point>>,
    pub trees: Vec<Point>,
}

/// Returns the first of `items` with the maximum score.
pub(super) fn find_max_by_score<Item: Copy + Default>(items: &[Item], compute_score: impl Fn(Item) -> f32) -> Item {
    let select_higher =
        |maximum: (f32, Item), candidate: (f32, Item)| if candidate.0 > maximum.0 { candidate } else { maximum };
    items.iter().map(|&item| (compute_score(item), item)).fold((f32::NEG_INFINITY, Item::default()), select_higher).1
}

/// A candidate position for a town.
#[derive(Clone, Copy, Default)]
pub(super) struct TownSite {
    pub point: Point,
    water_distance: f32,
    coast_distance: f32,
    is_blocked: bool,
}

impl TownSite {
    pub fn compute_score(self, towns: &[Point], is_capital: bool) -> f32 {
        let location_bonus = if is_capital {
            self.coast_distance.min(45.0) - self.water_distance
        } else {
            -0.35 * self.water_distance.min(2.0 * self.coast_distance)
        };
        self.point.min_distance_to(towns).min(125.0) + location_bonus - if self.is_blocked { 1000.0 } else { 0.0 }
    }
}

impl Terrain {
    /// Generates the height map, the coasts and the candidate points. The result is identical on every platform and in
    /// every release, because links store only `shape` and `seed`.
    pub fn new(shape: Shape, seed: u32) -> Self {
        let mut generator = random::derive_rng(seed, random::hash_stream_id("land"), 0);
        let noise_seed = u64::from(seed) << 8;
        let height_map = HeightMap::new(&Landform::new(shape, seed, noise_seed));
        // An archipelago has less land, so it needs more samples for the same number of candidates.
        let sample_count = if shape == Shape::Archipelago { 10_000 } else { 6000 };
        let sample_point = |_| {
            create_point(generator.random::<f32>() * MAP_WIDTH as f32, generator.random::<f32>() * MAP_HEIGHT as f32)
        };
        Self {
            shape,
            noise_seed,
            land_points: (0..sample_count)
                .map(sample_point)
                .filter(|&point| height_map.get_coast_distance(point) > 7.0 && point.get_edge_distance() > EDGE_MARGIN)
                .collect(),
            coasts: height_map.trace_coasts(),
            height_map,
            ranges: Vec::new(),
            rivers: Vec::new(),
            lakes: Vec::new(),
            towns: Vec::new(),
            roads: Vec::new(),
            trees: Vec::new(),
        }
    }

    pub fn generate_mountains(&mut self, range_count: usize) {
        let land_points = &self.land_points;
        let seed = self.noise_seed + 20;
        let ridge_step = if self.shape == Shape::Archipelago { 4.5 } else { 9.0 };
        for _ in 0..range_count {
            let obstacle_points = self.ranges.concat();
            let compute_clearance = |point: Point| {
                self.height_map.get_inland_distance(point).min(85.0)
                    + 0.5 * point.min_distance_to(&obstacle_points).min(190.0)
            };
            let centre = find_max_by_score(land_points, compute_clearance);
            let direction =
                create_point(centre.sample_noise(1.0, seed), 0.7 * centre.sample_noise(1.0, seed + 1)).to_unit_vector();
            let compute_ridge_point = |offset: f32| {
                centre
                    + direction * offset
                    + direction.to_normal() * 22.0 * create_point(offset, centre.x).sample_noise(70.0, seed)
            };
            let ridge: Vec<Point> = (-8..=8).map(|offset| compute_ridge_point(offset as f32 * ridge_step)).collect();
            let mut peaks = vec![centre];
            for &point in land_points.iter().filter(|&&point| self.height_map.get_coast_distance(point) > 22.0) {
                let is_separated = |other: &Point| (point.x - other.x).abs() + 1.3 * (point.y - other.y).abs() > 25.0;
                if point.min_distance_to(&ridge) < 24.0 && peaks.iter().chain(&obstacle_points).all(is_separated) {
                    peaks.push(point);
                }
            }
            self.ranges.push(peaks);
        }
    }

    pub fn generate_rivers(&mut self, river_count: usize) {
        let land_points = &self.land_points[..700];
        let seed = self.noise_seed + 30;
        let peaks = self.ranges.concat();
        // Where courses are long, an unlimited reward for length would put every river into the same valley.
        let max_rewarded_length = if self.shape == Shape::Island { usize::MAX } else { 45 };
        let trace_course = self.height_map.build_drainage(&peaks, seed);
        for _ in 0..river_count {
            let obstacle_points: Vec<Point> =
                self.rivers.iter().flat_map(|river| river.iter().step_by(3)).copied().collect();
            let score_source = |source: Point| {
                let course = trace_course(source);
                let clearance =
                    course.iter().step_by(3).map(|point| point.min_distance_to(&obstacle_points)).fold(90.0, f32::min);
                5.0 * course.len().min(max_rewarded_length) as f32 + 4.0 * clearance
                    - 20.0 * (20.0 - source.min_distance_to(&peaks)).max(0.0)
            };
            let mut river = trace_course(find_max_by_score(land_points, score_source));
            // Displace the grid-aligned course with noise, attenuated near the mouth so that the mouth stays on the
            // coast.
            let point_count = river.len();
            for (index, point) in river.iter_mut().enumerate() {
                let compute_displacement =
                    |seed| 9.0 * point.sample_noise(27.0, seed) + 3.0 * point.sample_noise(11.0, seed);
                *point = *point
                    + create_point(compute_displacement(seed + 1), compute_displacement(seed + 2))
                        * ((point_count - 1 - index) as f32 / 8.0).min(1.0);
            }
            for _ in 0..2 {
                for index in 1..river.len().saturating_sub(1) {
                    river[index] = river[index].lerp(river[index - 1].lerp(river[index + 1], 0.5), 0.5);
                }
            }
            self.rivers.push(river);
        }
    }

    /// Places the first lake on the longest river, and the others at the points of maximum clearance.
    pub fn generate_lakes(&mut self, lake_count: usize) {
        let seed = self.noise_seed + 40;
        let grid: Vec<Point> = (0..60 * 40)
            .map(|cell_index| create_point((cell_index % 60) as f32, (cell_index / 60) as f32) * 15.0)
            .collect();
        for lake_index in 0..lake_count {
            let peaks = self.ranges.concat();
            let occupied_points = [peaks.clone(), self.rivers.concat(), self.lakes.concat()].concat();
            let (candidates, obstacle_points) =
                if lake_index == 0 { (&self.rivers[0], &peaks) } else { (&grid, &occupied_points) };
            let compute_clearance =
                |point: Point| self.height_map.get_inland_distance(point).min(point.min_distance_to(obstacle_points));
            let centre = find_max_by_score(candidates, compute_clearance);
            let radius = (0.42 * compute_clearance(centre)).clamp(7.0, 21.0);
            let compute_shore_point = |direction: Point| {
                let radius_noise = 0.35 * (centre + direction).sample_noise(0.9, seed)
                    + 0.12 * (centre + direction).sample_noise(0.3, seed);
                centre + create_point(direction.x * 1.3, direction.y * 0.85) * radius * (1.0 + radius_noise)
            };
            self.lakes.push(iter_unit_vectors(32).map(compute_shore_point).collect());
        }
    }

    pub fn list_town_sites(&self) -> Vec<TownSite> {
        let peaks = self.ranges.concat();
        let water_points = [self.rivers.concat(), self.lakes.concat()].concat();
        let centres: Vec<Point> = self.lakes.iter().map(|shore| compute_centroid(shore)).collect();
        let build_site = |&point: &Point| {
            let water_distance = point.min_distance_to(&water_points);
            let is_blocked =
                water_distance < 8.0 || point.min_distance_to(&peaks) < 30.0 || point.min_distance_to(&centres) < 40.0;
            TownSite { point, water_distance, coast_distance: self.height_map.get_coast_distance(point), is_blocked }
        };
        self.land_points[..1200].iter().map(build_site).collect()
    }

    /// Connects each town to its two nearest neighbours, unless the road would cross the sea or an obstacle.
    pub fn generate_roads(&mut self) {
        let seed = self.noise_seed + 50;
        let obstacles = [self.ranges.concat(), self.lakes.concat()].concat();
        let compute_neighbour_rank = |start: Point, end: Point| {
            self.towns.iter().filter(|town| town.distance(start) < end.distance(start)).count()
        };
        for (index, &start) in self.towns.iter().enumerate() {
            for &end in self.towns[..index]
                .iter()
                .filter(|&&end| compute_neighbour_rank(start, end).min(compute_neighbour_rank(end, start)) <= 2)
            {
                let compute_road_point = |segment_index: i32| {
                    let fraction = segment_index as f32 / 24.0;
                    let normal = (end - start).to_unit_vector().to_normal();
                    let point = start.lerp(end, fraction);
                    point + normal * point.sample_noise(45.0, seed) * 56.0 * fraction * (1.0 - fraction)
                };
                let road: Vec<Point> = (0..=24).map(compute_road_point).collect();
                if road.iter().all(|&point| {
                    self.height_map.get_coast_distance(point) > 0.0 && point.min_distance_to(&obstacles) > 13.0
                }) {
                    self.roads.push(road);
                }
            }
        }
    }

    pub fn generate_trees(&mut self) {
        let land_points = &self.land_points;
        let seed = self.noise_seed + 60;
        let linear_obstacles = [self.rivers.concat(), self.lakes.concat(), self.roads.concat()].concat();
        let mut area_obstacles = [self.ranges.concat(), self.towns.clone()].concat();
        area_obstacles.extend(self.lakes.iter().map(|shore| compute_centroid(shore)));
        for &point in land_points
            .iter()
            .filter(|&&point| point.sample_noise(75.0, seed) > 0.3 && self.height_map.get_coast_distance(point) > 14.0)
        {
            if point.min_distance_to(&self.trees) > 10.0
                && point.min_distance_to(&area_obstacles) > 26.0
                && point.min_distance_to(&linear_obstacles) > 10.0
            {
                self.trees.push(point);
            }
        }
    }
}

#[inline(never)]
pub(super) fn compute_centroid(points: &[Point]) -> Point {
    points.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / points.len() as f32)
}
