//! Builds the geography of a world, and names its places.

use std::cell::RefCell;

use bukva_core::app::names::{Geography, NameWorldPlaces, WorldLayout, with_temperature};
use bukva_core::names::NameModel;
use bukva_core::names::map::world::Culture;
use bukva_core::words::Dictionary;
use bukva_protocol::requests::world::{BuildGeography, CultureSpec, NameWorld, NamedWorld};
use bukva_protocol::{Failure, Source};

use super::LoadTarget;
use crate::{Context, Handler};

impl Handler for BuildGeography {
    async fn handle_request(self, context: &Context) -> Result<Geography, Failure> {
        load_geography(context, self.0).await
    }
}

impl Handler for NameWorld {
    async fn handle_request(self, context: &Context) -> Result<NamedWorld, Failure> {
        let places = load_geography(context, self.layout).await?.merge_places(&self.previous_places);
        let mut cultures = Vec::new();
        let mut failures = Vec::new();
        for (culture_index, spec) in self.cultures.iter().enumerate() {
            // A fully named culture is not loaded: the recipient of a link may not have its sources.
            let has_unnamed_place = places.iter().any(|place| place.culture == culture_index && place.name.is_empty());
            let Some(spec) = spec.as_ref().filter(|_| has_unnamed_place) else { continue };
            match load_culture(context, spec).await {
                Ok(culture) => cultures.push((
                    culture_index,
                    with_temperature(culture.with_invent(self.invents_people), self.temperature),
                )),
                Err(failure) if failure.is_transient() => return Err(failure),
                Err(failure) => failures.push((culture_index, failure)),
            }
        }
        let command = NameWorldPlaces { places, seed: self.seed, excluded_names: self.excluded_names };
        Ok(NamedWorld { places: context.run_command(command, &cultures).await?, failures })
    }
}

async fn load_culture(context: &Context, spec: &CultureSpec) -> Result<Culture, Failure> {
    let mut culture = Culture::new(NameModel::load_target(context, &spec.model).await?);
    culture.given = load_optional_dictionary(context, spec.given.as_ref()).await?;
    culture.family = load_optional_dictionary(context, spec.family.as_ref()).await?;
    Ok(culture)
}

async fn load_optional_dictionary(context: &Context, source: Option<&Source>) -> Result<Option<Dictionary>, Failure> {
    let Some(source) = source else { return Ok(None) };
    Dictionary::load_target(context, source).await.map(Some)
}

/// Caches the most recent geography, because most requests change only the names.
async fn load_geography(context: &Context, layout: WorldLayout) -> Result<Geography, Failure> {
    thread_local!(static GEOGRAPHY_CACHE: RefCell<Option<(WorldLayout, Geography)>> = const { RefCell::new(None) });
    if let Some((_, geography)) = GEOGRAPHY_CACHE.with_borrow(Clone::clone).filter(|entry| entry.0 == layout) {
        return Ok(geography);
    }
    let plan = layout.plan;
    let geography = context.run_job(layout.build_geography()?).await;
    // The next request for this geography fixes all of its settlements.
    let completed_layout = WorldLayout::new(plan, &geography.merge_places(&[]));
    GEOGRAPHY_CACHE.set(Some((completed_layout, geography.clone())));
    Ok(geography)
}
