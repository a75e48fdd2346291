use super::*;

fn create_city(name: &str, country: &str, population: u32, position: (f32, f32)) -> City {
    City {
        name: name.into(),
        country: Some(country.into()),
        population: Some(population),
        position: Some(position),
        game_id: 1,
    }
}

fn create_cities() -> Vec<City> {
    vec![
        create_city("Лондон", "GB", 8_961_989, (51.5, -0.1)),
        create_city("Вестминстер", "GB", 255_324, (51.5, -0.1)),
        create_city("Лондон", "CA", 422_324, (43.0, -81.2)),
    ]
}

#[test]
fn add_cities_deduplicates_translations_and_keeps_distinct_cities_with_same_name() {
    let store = Store::default();
    assert_eq!(add_cities(&store, create_cities()), create_cities());
    let duplicates = vec![
        create_city("London", "GB", 8_961_989, (51.5, -0.1)),
        create_city("Лондон", "GB", 9_000_000, (51.5, -0.1)),
    ];
    assert_eq!(add_cities(&store, [duplicates, create_cities()].concat()), []);
    assert_eq!(list_cities(&store.open(&ATLAS)), create_cities());
}

#[test]
fn totals_follow_additions_incrementally_and_other_changes_by_listing() {
    let store = Store::default();
    let get_totals = || count_cities_and_countries(&store.open(&ATLAS));
    assert_eq!(get_totals(), (0, 0));
    add_cities(&store, create_cities());
    assert!(CACHED_TOTALS.with_borrow(|cache| cache.as_ref().is_some_and(|(atlas, _)| *atlas == store.open(&ATLAS))));
    assert_eq!(get_totals(), (3, 2));

    remove_cities(&store, &create_cities()[1..]);
    add_cities(&store, vec![create_city("Лидс", "GB", 536_280, (53.8, -1.5))]);
    assert_eq!(get_totals(), (2, 1));
}
