//! Selection of entries by metadata or by name.

use serde::{Deserialize, Serialize};

use super::read::find_country_code;
use super::{Dictionary, Entry, to_lowercase_char};

/// Criteria for selecting entries. The default matches every entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct EntryFilter {
    /// ISO 3166-1 codes or country names, case-insensitive. An empty list matches every country.
    pub countries: Vec<String>,
    /// The minimum population, inclusive.
    pub min_population: u32,
    /// The required topic, case-insensitive.
    pub topic: Option<String>,
}

setters!(EntryFilter {
    with_countries(countries: items String),
    with_min_population(min_population: u32),
    with_topic(topic: some_into String),
});

impl EntryFilter {
    /// `countries` is `self.countries` with each recognised name replaced by its code.
    fn matches_entry(&self, entry: Entry<'_>, countries: &[&str]) -> bool {
        let details = entry.details();
        let is_listed = |country: &str| countries.iter().any(|filter_country| is_same_label(filter_country, country));
        let has_topic = |topic: &str| details.topic.is_some_and(|entry_topic| is_same_label(entry_topic, topic));
        (self.countries.is_empty() || details.country.is_some_and(is_listed))
            && details.population.unwrap_or(0) >= self.min_population
            && self.topic.as_deref().is_none_or(has_topic)
    }
}

/// Whether two labels are equal, ignoring case and surrounding whitespace.
pub(super) fn is_same_label(left: &str, right: &str) -> bool {
    left.trim().chars().map(to_lowercase_char).eq(right.trim().chars().map(to_lowercase_char))
}

impl Dictionary {
    /// Returns the entries that match `filter`, in order. Filtering precedes deduplication, so a name with several rows
    /// is selected if any of them matches.
    ///
    /// ```
    /// use bukva_core::words::{Dictionary, EntryFilter};
    ///
    /// let words = Dictionary::from_list("#bukva-list 1\nword\ttopic\nowl\tBirds\noak\tTrees")?;
    /// let filter = EntryFilter::default().with_topic("trees");
    /// assert!(words.select(&filter).words().eq(["oak"]));
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    pub fn select(&self, filter: &EntryFilter) -> Self {
        if *filter == EntryFilter::default() {
            return self.clone();
        }
        let countries: Vec<&str> =
            filter.countries.iter().map(|name| find_country_code(name).unwrap_or(name)).collect();
        self.filter_entries(|entry| filter.matches_entry(entry, &countries))
    }

    /// Finds an entry by its name, an alias or a common spelling variant, ignoring case, diacritics and separators.
    ///
    /// ```
    /// # use bukva_core::words::Dictionary;
    /// let cities = Dictionary::from_list("#bukva-list 1\nword\tcountry\taliases\nMumbai\tIN\tBombay")?;
    /// let city = cities.find("bombay").unwrap();
    /// assert_eq!((city.word(), city.details().country), ("Mumbai", Some("IN")));
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    pub fn find(&self, input: &str) -> Option<Entry<'_>> {
        let exact_index = self.find_index(&self.compute_key(input));
        let index = exact_index.or_else(|| Some(self.find_matches_or_variants(input).first()?.entry_index))?;
        Some(self.entry(index))
    }

    /// Returns the distinct topics, compared case-insensitively, in order of first occurrence.
    ///
    /// ```
    /// # use bukva_core::words::Dictionary;
    /// let words = Dictionary::from_list("#bukva-list 1\nword\ttopic\nowl\tBirds\noak\tTrees\nhen\tbirds")?;
    /// assert_eq!(words.topics(), ["Birds", "Trees"]);
    /// # Ok::<(), bukva_core::words::ListError>(())
    /// ```
    pub fn topics(&self) -> Vec<&str> {
        let mut seen_topics = hashbrown::HashSet::new();
        let topics = self.iter_unmerged().filter_map(|entry| entry.details().topic);
        topics.filter(|topic| seen_topics.insert(topic.chars().map(to_lowercase_char).collect::<String>())).collect()
    }
}
