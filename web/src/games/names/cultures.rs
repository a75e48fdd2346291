//! The bundled cultures and lists of people, as `static/lists/cultures.json` declares them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::ui::prelude::*;

#[derive(Deserialize)]
struct Manifest {
    cultures: Vec<Culture>,
    /// The tags of the languages that have personal names in their own script, separated by spaces.
    languages: String,
    people: Vec<People>,
}

/// A historical or fantasy culture. It has towns and people in both scripts.
#[derive(Deserialize)]
struct Culture {
    name: String,
    /// Keyed by language tag.
    title: BTreeMap<String, String>,
}

/// The lists of personal names of some countries.
#[derive(Deserialize)]
struct People {
    /// Country codes, separated by spaces.
    countries: String,
    language: String,
    latin: String,
    ru: Option<String>,
}

static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../static/lists/cultures.json")).expect("cultures.json should be valid")
});

/// Returns the culture `name`, which may have a script suffix.
fn find_culture(name: &str) -> Option<&'static Culture> {
    MANIFEST.cultures.iter().find(|culture| name.split('-').next() == Some(&culture.name))
}

/// Whether `id`, such as `norse` or `norse-ru`, names a culture rather than a country.
pub fn is_culture(id: &str) -> bool {
    find_culture(id).is_some()
}

pub fn find_culture_title(lang: Lang, id: &str) -> Option<AttrValue> {
    let titles = &find_culture(id)?.title;
    titles.get(lang.tag()).or_else(|| titles.get(Lang::DEFAULT.tag())).map(|title| AttrValue::Static(title))
}

/// Returns the id of the personal names that fit the source `source_id`, in its script.
pub fn find_people_id(source_id: &str) -> Option<&str> {
    let (code, script) = source_id.split_once('-')?;
    let people = MANIFEST.people.iter().find(|people| people.countries.split(' ').any(|country| country == code));
    match (people, script) {
        (Some(people), "latin") => Some(&people.latin),
        (Some(people), "ru") => people.ru.as_deref(),
        (None, "latin" | "ru") => is_culture(code).then_some(source_id),
        _ => None,
    }
}

/// Returns the id of every bundled pair of given and family names.
pub fn list_people_ids() -> Vec<String> {
    let mut ids: Vec<String> = MANIFEST.languages.split(' ').map(Into::into).collect();
    let country_ids = MANIFEST.people.iter().flat_map(|people| [&people.latin].into_iter().chain(&people.ru));
    ids.extend(country_ids.filter(|id| id.contains('-')).cloned());
    ids.extend(
        MANIFEST.cultures.iter().flat_map(|Culture { name, .. }| [format!("{name}-latin"), format!("{name}-ru")]),
    );
    ids
}

/// Returns the language tag of the personal names `id`, such as `irish-ru`.
pub fn find_people_language(id: &str) -> Option<&'static str> {
    let has_id = |people: &&People| people.latin == id || people.ru.as_deref() == Some(id);
    MANIFEST.people.iter().find(has_id).map(|people| people.language.as_str())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use bukva_core::app::words::DictionaryExt;
    use bukva_core::words::Dictionary;

    use super::*;

    const LISTS_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../static/lists");

    #[test]
    fn default_people_exist_and_have_the_script_of_their_towns() {
        let get_script = |name: &str| {
            let text = fs::read_to_string(format!("{LISTS_DIRECTORY}/{name}.tsv")).unwrap();
            Dictionary::from_list(&text).unwrap().alphabet().script()
        };
        for file in fs::read_dir(LISTS_DIRECTORY).unwrap() {
            let file = file.unwrap().file_name().into_string().unwrap();
            let Some(id) = file.strip_prefix("towns-").and_then(|name| name.strip_suffix(".tsv")) else { continue };
            assert_eq!(is_culture(id), id.find('-') != Some(2), "{id}");
            let Some(people_id) = find_people_id(id) else {
                assert!(id.ends_with("-latin") && !is_culture(id), "{id}");
                continue;
            };
            for part in ["given", "family"] {
                assert_eq!(
                    get_script(&format!("people-{people_id}-{part}")),
                    get_script(&format!("towns-{id}")),
                    "{id}"
                );
            }
        }
    }

    #[test]
    fn manifest_lists_every_people_file() {
        let files = fs::read_dir(LISTS_DIRECTORY).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let ids = files.filter_map(|file| Some(file.strip_prefix("people-")?.strip_suffix("-given.tsv")?.to_owned()));
        assert_eq!(ids.collect::<BTreeSet<_>>(), list_people_ids().into_iter().collect());
    }

    #[test]
    fn people_follow_the_country_or_the_culture() {
        let people_ids =
            ["ie-latin", "at-ru", "fr-latin", "norse-ru", "th-latin", "own", "my:a-ru"].map(find_people_id);
        assert_eq!(
            people_ids,
            [Some("irish-latin"), Some("german-ru"), Some("fr"), Some("norse-ru"), None, None, None]
        );
    }
}
