//! The atlas as a map and a list by country.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bukva_core::app::sort_cold_by_key;

use super::{ATLAS, Atlas, City, count_cities_and_countries, list_cities};
use crate::games::chain::entry_kind::EntryKind;
use crate::games::chain::play::map::{Map, MapMode, Place};
use crate::platform::export::write_csv;
use crate::platform::store::{Record, Removed};
use crate::ui::prelude::*;

#[component]
pub fn AtlasView() -> Html {
    let lang = use_host().lang;
    let atlas = use_records(&ATLAS);
    let (city_count, country_count) = count_cities_and_countries(&atlas);
    if city_count == 0 {
        return Html::default();
    }
    let title =
        t!(lang, "chain-play-atlas", cities = EntryKind::City.format_count(lang, city_count), n = country_count);
    ui::render_collapsible(title, html! { <AtlasContent {atlas} /> })
}

#[derive(PartialEq, Properties)]
struct AtlasContentProps {
    atlas: Atlas,
}

#[component]
fn AtlasContent(AtlasContentProps { atlas }: &AtlasContentProps) -> Html {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let cities = use_memo(atlas.clone(), list_cities);
    let mut cities_by_population: Vec<_> = cities.iter().collect();
    sort_cold_by_key(&mut cities_by_population, |city| city.population);
    let to_map_place = |city: &&City| Some(Place { name: city.name.clone().into(), position: city.position? });
    let places: Rc<[Place]> = cities_by_population.iter().filter_map(to_map_place).collect();
    let label = t!(lang, "chain-play-map-of-atlas");

    let export_snapshot = cities.clone();
    let build_csv = Callback::from(move |()| write_atlas_csv(lang, &export_snapshot));
    let atlas = atlas.clone();
    let on_clear = Callback::from(move |()| {
        let removed_cells: Vec<_> = atlas.list().iter().map(|cell| atlas.remove(&cell.get_key())).collect();
        let on_undo = Callback::from(move |()| removed_cells.iter().for_each(Removed::restore));
        undo.show_prompt(t!(lang, "chain-play-atlas-cleared"), on_undo);
    });
    html! {
        <div class="stack chain-atlas">
            <Map {places} mode={MapMode::Collection} {label} />
            <dl>
                for (country, names) in group_by_country(lang, &cities) {
                    <div>
                        <dt>{ country }{ " " }<span class="badge">{ lang.format_count(names.len()) }</span></dt>
                        <dd>{ names.join(", ") }</dd>
                    </div>
                }
            </dl>
            <div class="row">
                { ui::render_download_button(t!(lang, "common-download-csv"), "atlas.csv".into(), build_csv) }
                { ui::render_button(t!(lang, "chain-play-clear-atlas"), on_clear) }
            </div>
        </div>
    }
}

/// Groups the city names by country, in descending order of city count.
fn group_by_country(lang: Lang, atlas: &[City]) -> Vec<(AttrValue, Vec<&str>)> {
    let mut names = BTreeMap::<Option<&str>, Vec<&str>>::new();
    for city in atlas {
        names.entry(city.country.as_deref()).or_default().push(&city.name);
    }
    let format_country = |code: Option<&str>| {
        code.map_or_else(|| t!(lang, "chain-play-other-places"), |code| lang.get_country_name(code))
    };
    let mut countries: Vec<_> = names.into_iter().map(|(code, names)| (format_country(code), names)).collect();
    sort_cold_by_key(&mut countries, |(title, names)| (Reverse(names.len()), title.to_string()));
    countries
}

fn write_atlas_csv(lang: Lang, atlas: &[City]) -> String {
    let headers = [t!(lang, "chain-play-city"), t!(lang, "chain-country"), t!(lang, "chain-play-population")];
    let build_row = |city: &City| {
        let country = city.country.as_ref().map(|code| lang.get_country_name(code).to_string());
        let population = city.population.map(|count| count.to_string());
        vec![city.name.clone(), country.unwrap_or_default(), population.unwrap_or_default()]
    };
    let mut rows = vec![headers.iter().map(AttrValue::to_string).collect()];
    rows.extend(atlas.iter().map(build_row));
    write_csv(&rows)
}
