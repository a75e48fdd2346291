//! The height map on a grid, with its coastline and drainage.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::point::{Point, create_point};
use super::shape::Landform;
use super::{MAP_HEIGHT, MAP_WIDTH};

const CELL_SIZE: f32 = 5.0;
const COLUMN_COUNT: usize = MAP_WIDTH as usize / CELL_SIZE as usize + 1;
const ROW_COUNT: usize = MAP_HEIGHT as usize / CELL_SIZE as usize + 1;
const CELL_COUNT: usize = COLUMN_COUNT * ROW_COUNT;
/// Rivers avoid a strip of this width along the edges of the map.
const RIVER_EDGE_MARGIN: f32 = 25.0;

pub(super) struct HeightMap {
    /// The height of each cell; sea level is 0.
    heights: Vec<f32>,
    /// The signed distance from each cell to the coast, negative at sea.
    coast_distances: Vec<f32>,
}

fn cell_to_point(cell: usize) -> Point {
    create_point((cell % COLUMN_COUNT) as f32 * CELL_SIZE, (cell / COLUMN_COUNT) as f32 * CELL_SIZE)
}

fn is_edge_cell(cell: usize) -> bool {
    cell_to_point(cell).get_edge_distance() == 0.0
}

#[inline(never)]
fn point_to_cell(point: Point) -> usize {
    let round_to_cell =
        |coordinate: f32, cell_count: usize| ((coordinate / CELL_SIZE + 0.5) as usize).min(cell_count - 1);
    round_to_cell(point.y, ROW_COUNT) * COLUMN_COUNT + round_to_cell(point.x, COLUMN_COUNT)
}

/// Multi-source Dijkstra. Returns the minimum cost and the predecessor of each cell.
#[inline(never)]
fn find_shortest_paths(is_start: &dyn Fn(usize) -> bool, get_step_cost: &dyn Fn(usize) -> f32) -> Vec<(f32, usize)> {
    let mut shortest_paths: Vec<_> =
        (0..CELL_COUNT).map(|cell| (if is_start(cell) { 0.0 } else { f32::INFINITY }, cell)).collect();
    // The heap needs `Ord`, so it holds the bit pattern of each cost, which preserves the order of non-negative floats.
    let mut queue: BinaryHeap<_> =
        (0..CELL_COUNT).filter(|&cell| is_start(cell)).map(|cell| Reverse((0, cell))).collect();
    while let Some(Reverse((cost_bits, cell))) = queue.pop() {
        let column = cell % COLUMN_COUNT;
        let row = cell / COLUMN_COUNT;
        for y in row.saturating_sub(1)..(row + 2).min(ROW_COUNT) {
            for neighbour in (column.saturating_sub(1)..(column + 2).min(COLUMN_COUNT)).map(|x| y * COLUMN_COUNT + x) {
                let path_cost = f32::from_bits(cost_bits)
                    + cell_to_point(cell).distance(cell_to_point(neighbour)) * get_step_cost(neighbour);
                if path_cost < shortest_paths[neighbour].0 {
                    shortest_paths[neighbour] = (path_cost, cell);
                    queue.push(Reverse((path_cost.to_bits(), neighbour)));
                }
            }
        }
    }
    shortest_paths
}

/// One `f32` per grid cell.
pub(super) struct ScalarField(Vec<f32>);

impl ScalarField {
    pub fn new(compute_value: impl Fn(Point) -> f32) -> Self {
        Self((0..CELL_COUNT).map(cell_to_point).map(compute_value).collect())
    }

    pub fn get_value(&self, point: Point) -> f32 {
        self.0[point_to_cell(point)]
    }

    /// The minimum path cost from `start` to every cell, with this field as the cost per unit of distance.
    pub fn compute_travel_costs(&self, start: Point) -> Self {
        let start_cell = point_to_cell(start);
        let shortest_paths = find_shortest_paths(&|cell| cell == start_cell, &|cell| self.0[cell]);
        Self(shortest_paths.into_iter().map(|(cost, _)| cost).collect())
    }
}

/// The contours of the regions where `values` is positive, by marching squares. A region that reaches the edge of the
/// map is closed along it.
fn trace_contours(mut values: Vec<f32>) -> Vec<Vec<Point>> {
    (0..CELL_COUNT).filter(|&cell| is_edge_cell(cell)).for_each(|cell| values[cell] = values[cell].min(0.0));
    // Edge `2n` joins cell `n` to the next cell in its row, and edge `2n + 1` to the cell below.
    let mut next_edges = vec![None; 2 * CELL_COUNT];
    for cell in (0..CELL_COUNT - COLUMN_COUNT).filter(|cell| cell % COLUMN_COUNT < COLUMN_COUNT - 1) {
        let is_inside =
            [cell, cell + 1, cell + 1 + COLUMN_COUNT, cell + COLUMN_COUNT].map(|corner| values[corner] > 0.0);
        let edges = [2 * cell, 2 * cell + 3, 2 * (cell + COLUMN_COUNT), 2 * cell + 1];
        for exit_edge in (0..4).filter(|&edge| is_inside[edge] && !is_inside[(edge + 1) % 4]) {
            next_edges[edges[exit_edge]] =
                (exit_edge + 1..exit_edge + 4).find(|edge| is_inside[(edge + 1) % 4]).map(|edge| edges[edge % 4]);
        }
    }
    let interpolate_crossing = |edge: usize| {
        let from_cell = edge / 2;
        let to_cell = edge / 2 + [1, COLUMN_COUNT][edge % 2];
        cell_to_point(from_cell).lerp(cell_to_point(to_cell), values[from_cell] / (values[from_cell] - values[to_cell]))
    };
    let trace_contour = |first_edge: usize| {
        std::iter::successors(next_edges[first_edge].take(), |&edge| next_edges[edge].take())
            .map(interpolate_crossing)
            .collect::<Vec<_>>()
    };
    (0..2 * CELL_COUNT).map(trace_contour).filter(|outline| outline.len() > 7).collect()
}

impl HeightMap {
    pub fn new(landform: &Landform) -> Self {
        let mut heights: Vec<f32> = (0..CELL_COUNT).map(|cell| landform.compute_height(cell_to_point(cell))).collect();
        // Bisect for the sea level that gives `land_fraction`.
        let mut sea_level = 0.0;
        for iteration in 0..12 {
            let land_cell_count = heights.iter().filter(|&&height| height > sea_level).count();
            sea_level += if land_cell_count as f32 > landform.land_fraction * CELL_COUNT as f32 { 1.0 } else { -1.0 }
                / (1 << iteration) as f32;
        }
        heights.iter_mut().for_each(|height| *height -= sea_level);
        // Raise depressions that are not connected to the sea above sea level.
        let is_open_sea = |cell| is_edge_cell(cell) && heights[cell] <= 0.0;
        let flood_costs =
            find_shortest_paths(&is_open_sea, &|cell| if heights[cell] > 0.0 { f32::INFINITY } else { 1.0 });
        let unreachable_cells = heights.iter_mut().zip(flood_costs).filter(|(_, (cost, _))| cost.is_infinite());
        unreachable_cells.for_each(|(height, _)| *height = height.max(0.001));
        let path_to_sea = find_shortest_paths(&|cell| heights[cell] <= 0.0, &|_| 1.0);
        let path_to_land = find_shortest_paths(&|cell| heights[cell] > 0.0, &|_| 1.0);
        let coast_distances = path_to_sea
            .iter()
            .zip(path_to_land)
            .map(|(path_to_sea, path_to_land)| path_to_sea.0 - path_to_land.0)
            .collect();
        Self { heights, coast_distances }
    }

    /// The signed distance from `point` to the coast, negative at sea.
    pub fn get_coast_distance(&self, point: Point) -> f32 {
        self.coast_distances[point_to_cell(point)]
    }

    /// The distance from `point` to the coast or to the edge of the map, whichever is nearer; negative at sea.
    pub fn get_inland_distance(&self, point: Point) -> f32 {
        self.get_coast_distance(point).min(point.get_edge_distance())
    }

    /// The contour of each island.
    pub fn trace_coasts(&self) -> Vec<Vec<Point>> {
        trace_contours(self.heights.clone())
    }

    /// The contours of the land where `field` is positive. Its values must be approximately in distance units.
    pub fn trace_region(&self, field: &ScalarField) -> Vec<Vec<Point>> {
        // The scaled field is the minimum near its own zero contour; elsewhere the height is, so the contour follows
        // the coast.
        let clip_height =
            |(&height, &value): (&f32, &f32)| if value > 2.0 * CELL_SIZE { height } else { height.min(value * 0.001) };
        trace_contours(self.heights.iter().zip(&field.0).map(clip_height).collect())
    }

    /// Returns a function from a source point to its least-cost path to the sea, which avoids hills and `peaks`.
    pub fn build_drainage(&self, peaks: &[Point], seed: u64) -> impl Fn(Point) -> Vec<Point> + use<> {
        let compute_flow_cost = |point: Point| {
            let elevation_noise = 1.0 + point.sample_noise(34.0, seed);
            0.15 + elevation_noise * elevation_noise
                + (30.0 - point.min_distance_to(peaks)).max(0.0)
                + (RIVER_EDGE_MARGIN - point.get_edge_distance()).max(0.0)
        };
        let costs: Vec<f32> = (0..CELL_COUNT).map(cell_to_point).map(compute_flow_cost).collect();
        let shortest_paths = find_shortest_paths(&|cell| self.heights[cell] <= 0.0, &|cell| costs[cell]);
        move |source| {
            let get_downstream_cell =
                |&cell: &usize| Some(shortest_paths[cell].1).filter(|&next_cell| next_cell != cell);
            std::iter::successors(Some(point_to_cell(source)), get_downstream_cell).map(cell_to_point).collect()
        }
    }
}
