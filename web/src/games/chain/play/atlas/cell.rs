//! The atlas's records. They are keyed by position, so that a city is compared only with those at its position.

use bukva_core::chain::Move;
use serde::{Deserialize, Serialize};

use crate::games::chain::play::saves::MAX_TEXT_LENGTH;
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text};
use crate::platform::store::{Category, Collection, Record};

pub static ATLAS: Collection<AtlasCell> = Collection::new("chain/atlas", Category::Progress);

const MAX_CITIES_PER_CELL: usize = 1_000;
const MAX_COORDINATE_DEGREES: f32 = 360.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct City {
    pub name: String,
    pub country: Option<String>,
    pub population: Option<u32>,
    /// Latitude and longitude, in degrees.
    pub position: Option<(f32, f32)>,
    /// The id of the game in which the city was first played.
    #[serde(rename = "game")]
    pub game_id: u32,
}

fn is_valid_position(&(latitude, longitude): &(f32, f32)) -> bool {
    latitude.abs() <= MAX_COORDINATE_DEGREES && longitude.abs() <= MAX_COORDINATE_DEGREES
}

impl City {
    /// Returns `None` if `game_move` has neither a country nor coordinates.
    pub(super) fn from_move(game_move: &Move, game_id: u32) -> Option<Self> {
        let Move { word, alias_of, country, population, position, .. } = game_move.clone();
        let name = alias_of.unwrap_or(word);
        let position = position.filter(is_valid_position);
        (country.is_some() || position.is_some()).then_some(Self { name, country, population, position, game_id })
    }

    /// The position in tenths of a degree or, if there is none, the name.
    pub fn build_cell_key(&self) -> String {
        let to_tenths = |degrees: f32| (degrees * 10.0).round() as i32;
        match self.position {
            Some((latitude, longitude)) => format!("{},{}", to_tenths(latitude), to_tenths(longitude)),
            None => format!("name/{}", self.name),
        }
    }

    /// Matches by name and country, or by position and population, so that Москва equals Moscow.
    pub(super) fn is_same_city(&self, other: &Self) -> bool {
        let has_position_and_population =
            self.position.is_some() && self.population.is_some_and(|population| population > 0);
        (self.name == other.name && self.country == other.country)
            || (has_position_and_population && self.position == other.position && self.population == other.population)
    }
}

/// The cities that have the same cell key, in order of first use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AtlasCell(pub(super) Vec<City>);

impl Format for AtlasCell {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("cities", self.0.len(), 1..=MAX_CITIES_PER_CELL)?;
        self.0.iter().try_for_each(|city| {
            check_text("name", &city.name, MAX_TEXT_LENGTH)?;
            check_text("country", city.country.as_deref().unwrap_or_default(), MAX_TEXT_LENGTH)?;
            check_invariant(
                city.position.as_ref().is_none_or(is_valid_position) && city.build_cell_key() == self.get_key(),
            )
        })
    }
}

impl Record for AtlasCell {
    fn get_key(&self) -> String {
        self.0.first().map(City::build_cell_key).unwrap_or_default()
    }

    fn reconcile(&self, Self(mut other_cities): Self) -> Option<Self> {
        other_cities.retain(|city| !self.0.iter().any(|stored| stored.is_same_city(city)));
        (!other_cities.is_empty()).then(|| Self([self.0.clone(), other_cities].concat()))
    }
}
