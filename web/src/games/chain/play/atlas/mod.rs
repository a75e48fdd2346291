//! The atlas: every city played by a local player.

mod cell;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;
use std::collections::BTreeSet;

use bukva_core::chain::{Move, State};

use self::cell::AtlasCell;
pub use self::cell::{ATLAS, City};
pub use self::view::AtlasView;
use super::participants::Participants;
use crate::platform::store::{Records, Store};

type Atlas = Records<AtlasCell>;

#[derive(Clone, Default)]
struct AtlasTotals {
    city_count: usize,
    countries: BTreeSet<String>,
}

impl AtlasTotals {
    fn add_cities(&mut self, cities: &[City]) {
        self.city_count += cities.len();
        self.countries.extend(cities.iter().filter_map(|city| city.country.clone()));
    }
}

thread_local! {
    /// The totals, and the state of the atlas for which they are valid. A move updates them without listing the atlas.
    static CACHED_TOTALS: RefCell<Option<(Atlas, AtlasTotals)>> = RefCell::default();
}

/// Returns the numbers of cities and of countries.
fn count_cities_and_countries(atlas: &Atlas) -> (usize, usize) {
    CACHED_TOTALS.with_borrow_mut(|cache| {
        cache.take_if(|(counted_atlas, _)| counted_atlas != atlas);
        let (_, totals) = cache.get_or_insert_with(|| {
            let mut totals = AtlasTotals::default();
            totals.add_cities(&list_cities(atlas));
            (atlas.clone(), totals)
        });
        (totals.city_count, totals.countries.len())
    })
}

pub fn list_cities(atlas: &Atlas) -> Vec<City> {
    atlas.list().iter().flat_map(|cell| cell.0.clone()).collect()
}

/// Adds `cities` to the atlas, and returns those that it did not have.
fn add_cities(store: &Store, mut cities: Vec<City>) -> Vec<City> {
    let atlas = store.open(&ATLAS);
    cities.retain(|city| atlas.merge(AtlasCell(vec![city.clone()])));
    CACHED_TOTALS.with_borrow_mut(|cache| {
        if let Some((counted_atlas, totals)) = cache.as_mut().filter(|(counted_atlas, _)| *counted_atlas == atlas) {
            totals.add_cities(&cities);
            *counted_atlas = store.open(&ATLAS);
        }
    });
    cities
}

/// Adds the cities that local players have played in `state`, and returns those that the atlas did not have.
pub fn record_played_cities(store: &Store, participants: &Participants, state: &State, game_id: u32) -> Vec<City> {
    let local_moves = state.moves.iter().filter(|game_move| participants.is_local(game_move.player));
    add_cities(store, local_moves.filter_map(|game_move| City::from_move(game_move, game_id)).collect())
}

pub fn remove_cities(store: &Store, cities: &[City]) {
    let atlas = store.open(&ATLAS);
    for city in cities {
        let key = city.build_cell_key();
        let Some(cell) = atlas.get(&key) else { continue };
        let other_cities: Vec<_> = cell.0.iter().filter(|&other| other != city).cloned().collect();
        if other_cities.is_empty() {
            atlas.remove(&key);
        } else {
            atlas.put(AtlasCell(other_cities));
        }
    }
}

/// Counts the cities of `moves` that were first played in the game `game_id`.
pub fn count_new_cities(atlas: &Atlas, moves: &[Move], game_id: u32) -> usize {
    let is_new = |city: &City| {
        let cell = atlas.get(&city.build_cell_key());
        cell.is_some_and(|cell| cell.0.iter().any(|stored| stored.game_id == game_id && stored.is_same_city(city)))
    };
    moves.iter().filter_map(|game_move| City::from_move(game_move, game_id)).filter(is_new).count()
}
