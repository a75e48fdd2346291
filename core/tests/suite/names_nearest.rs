use bukva_core::names::{NameModel, Training};

use crate::reference::load_list;

#[test]
fn nearest_matches_levenshtein_distance_for_long_queries() {
    let towns = load_list("towns-ie.txt");
    let model = NameModel::train(&towns, Training::default()).unwrap();
    for name in ["дублин".repeat(33), "дублин".repeat(34), "корк".repeat(100), "щ".repeat(700) + "голуэй"]
    {
        let min_distance = towns.entries().map(|town| strsim::levenshtein(&name, town.key())).min();
        assert_eq!(Some(model.nearest(&name).edits), min_distance, "{} letters", name.chars().count());
    }
}
