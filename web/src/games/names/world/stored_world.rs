//! The format of a world in the store, in backups and in links.

use bukva_core::app::names::{MAP_HEIGHT, MAP_WIDTH, WorldLayout, WorldPlan};
use bukva_core::names::map::Feature;
use bukva_core::names::map::world::{Place, Shape};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::model_settings::ModelSettings;
use crate::games::names::blend::{MAX_SOURCE_ID_LENGTH, includes_custom_source, validate_source_setting};
use crate::platform::codec::{DecodeError, Format, Migration, check_invariant, check_range, check_text, encode_link};
use crate::platform::store::{Category, Collection, Record};
use crate::ui::parse_preview::validate_parse_options;

pub static WORLDS: Collection<World> = Collection::new("names/worlds", Category::Worlds);

const MAX_PLACES: usize = 400;
/// The limit of a stored name or title, in characters.
pub const MAX_TEXT_LENGTH: usize = 240;
/// The limit of one culture's pasted list, in characters.
pub const MAX_LIST_LENGTH: usize = 50_000;
const MAX_PARSE_OPTIONS_LENGTH: usize = 4000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub id: u32,
    /// Empty until the user sets a title.
    pub title: String,
    pub plan: WorldPlan,
    pub cultures: Vec<CultureSources>,
    pub invents_people: bool,
    #[serde(default, skip_serializing_if = "ModelSettings::is_empty")]
    pub model: ModelSettings,
    pub places: Vec<Place>,
    /// Set if `places` may not match `plan`: in a world that is being created, or that version 1 stored during naming.
    pub pending: Option<PendingNaming>,
    /// Set by the migration from version 1, in which all cultures used the pasted list of Generate.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uses_shared_list: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CultureSources {
    /// A blend, in the format of the `source` setting.
    pub source: String,
    /// The text of the source `own`.
    #[serde(default, rename = "list", skip_serializing_if = "String::is_empty")]
    pub pasted_list: String,
    /// The `ParseOptions` of `pasted_list` as JSON, or empty if it is read like a `words` setting.
    #[serde(default, rename = "reading", skip_serializing_if = "String::is_empty")]
    pub parse_options: String,
    /// See [`people`](super::people).
    #[serde(rename = "given")]
    pub given_name_list: String,
    #[serde(rename = "family")]
    pub family_name_list: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingNaming {
    pub seed: u32,
    /// The names that were cleared, in the order of their places.
    pub avoid: Vec<String>,
}

fn add_island_shape(mut world: Value) -> Option<Value> {
    world.get_mut("plan")?.as_object_mut()?.insert("shape".into(), "island".into());
    Some(world)
}

fn add_first_setting(mut world: Value) -> Option<Value> {
    if let Some(model) = world.get_mut("model") {
        model.as_array_mut()?.push("".into());
    }
    Some(world)
}

impl Format for World {
    /// Version 2 adds pasted lists, and draws the map around the stored positions of the settlements. Version 3
    /// adds the shape, the model's settings and the lists' parse options. Version 4 adds `first` to those settings.
    const MIGRATIONS: &[Migration] = &[Some, add_island_shape, add_first_setting];

    fn validate(&self) -> Result<(), DecodeError> {
        let WorldPlan { cultures: culture_count, towns: town_count, people: person_count, .. } = self.plan;
        check_range("cultures", culture_count, WorldPlan::CULTURE_COUNT_RANGE)?;
        check_range("towns", town_count, WorldPlan::TOWN_COUNT_RANGE)?;
        check_range("people", person_count, WorldPlan::PERSON_COUNT_RANGE)?;
        check_invariant(!self.plan.is_sparse || self.plan.shape == Shape::Island)?;
        self.model.validate()?;
        check_text("title", &self.title, MAX_TEXT_LENGTH)?;
        check_invariant(self.cultures.len() == culture_count as usize)?;
        for culture in &self.cultures {
            validate_source_setting(&culture.source)?;
            check_text("list", &culture.pasted_list, MAX_LIST_LENGTH)?;
            check_text("reading", &culture.parse_options, MAX_PARSE_OPTIONS_LENGTH)?;
            validate_parse_options(&serde_json::from_str(&culture.parse_options).unwrap_or_default())?;
            check_text("given", &culture.given_name_list, MAX_SOURCE_ID_LENGTH)?;
            check_text("family", &culture.family_name_list, MAX_SOURCE_ID_LENGTH)?;
        }
        check_range("places", self.places.len(), 0..=MAX_PLACES)?;
        let max_culture_count =
            if self.pending.is_some() { *WorldPlan::CULTURE_COUNT_RANGE.end() } else { culture_count };
        for place in &self.places {
            check_text("name", &place.name, MAX_TEXT_LENGTH)?;
            check_range("culture", place.culture, 0..=max_culture_count as usize - 1)?;
            check_range("x", place.x.into(), 0..=MAP_WIDTH)?;
            check_range("y", place.y.into(), 0..=MAP_HEIGHT)?;
        }
        if let Some(PendingNaming { avoid, .. }) = &self.pending {
            check_range("avoid", avoid.len(), 0..=MAX_PLACES)?;
            return avoid.iter().try_for_each(|name| check_text("avoid", name, MAX_TEXT_LENGTH));
        }
        let iter_cultures_of =
            |feature| self.places.iter().filter(move |place| place.feature == feature).map(|place| place.culture);
        check_invariant(iter_cultures_of(Feature::Realm).eq(0..self.cultures.len()))?;
        check_invariant(iter_cultures_of(Feature::Capital).eq(0..self.cultures.len()))?;
        check_invariant(iter_cultures_of(Feature::Town).count() == (town_count - culture_count) as usize)
    }
}

impl Record for World {
    fn get_key(&self) -> String {
        self.id.to_string()
    }

    /// Keeps both versions. The id of the other is the FNV-1a hash of its JSON.
    fn reconcile(&self, other: Self) -> Option<Self> {
        let json = serde_json::to_vec(&other).ok()?;
        let id = json.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Some(Self { id, ..other })
    }
}

impl World {
    /// Creates a world without places, which [`Operation::Finish`](super::operation::Operation::Finish) adds.
    pub fn new(seed: u32, sources: Vec<String>, town_count: u32) -> Self {
        let cultures: Vec<_> =
            sources.into_iter().map(|source| CultureSources { source, ..CultureSources::default() }).collect();
        Self {
            id: 0,
            title: String::new(),
            plan: WorldPlan::new(seed, cultures.len() as u32, town_count),
            cultures,
            invents_people: false,
            model: ModelSettings::default(),
            places: Vec::new(),
            pending: Some(PendingNaming { seed, avoid: Vec::new() }),
            uses_shared_list: false,
        }
    }

    /// Returns the name of the realm of `culture`, or an empty string if it has none.
    pub fn get_realm_name(&self, culture: usize) -> &str {
        let realm = self.places.iter().find(|place| place.feature == Feature::Realm && place.culture == culture);
        realm.map_or("", |realm| &realm.name)
    }

    pub fn get_layout(&self) -> WorldLayout {
        WorldLayout::new(self.plan, if self.pending.is_some() { &[] } else { &self.places })
    }

    /// Returns the number of settlements that cannot be removed: the capitals and the locked towns.
    pub fn get_min_town_count(&self) -> u32 {
        let locked_towns = self.places.iter().filter(|place| place.feature == Feature::Town && place.locked);
        (locked_towns.count() as u32 + self.plan.cultures).max(*WorldPlan::TOWN_COUNT_RANGE.start())
    }

    /// Copies the lines of `list` that fit within [`MAX_LIST_LENGTH`] to each culture with the source `own`.
    pub fn adopt_list(&mut self, list: &str) {
        let limit_offset = list.char_indices().nth(MAX_LIST_LENGTH).map(|(offset, _)| offset);
        let end_offset = limit_offset.map_or(list.len(), |offset| list[..offset].rfind('\n').unwrap_or(offset));
        for culture in self.cultures.iter_mut().filter(|culture| includes_custom_source(&culture.source)) {
            culture.pasted_list = list[..end_offset].into();
        }
        self.uses_shared_list = false;
    }

    /// Returns the world as a link holds it: without its id, and without pasted lists that are not in use.
    pub fn to_shared(&self) -> Self {
        let mut world = Self { id: 0, uses_shared_list: false, ..self.clone() };
        for culture in world.cultures.iter_mut().filter(|culture| !includes_custom_source(&culture.source)) {
            culture.pasted_list.clear();
            culture.parse_options.clear();
        }
        world
    }

    pub fn to_link(&self) -> String {
        encode_link(&self.to_shared())
    }
}
