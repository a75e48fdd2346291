//! Stores the results of links, and reports them once they are committed.

use std::collections::BTreeMap;

use super::Step;
use crate::games::hangman::class::get_display_title;
use crate::games::hangman::class::result_batch::ResultBatch;
use crate::games::hangman::class::results::RESULTS;
use crate::platform::codec::{DecodeError, decode_link};
use crate::platform::store::{Category, Record, Store};
use crate::ui::prelude::*;

/// The limits of one paste or file. A year of a busy teacher is about 900 results, in 100 KB.
pub const MAX_TEXT_BYTES: usize = 4 << 20;
const MAX_IMPORTED_RESULTS: usize = 20_000;
const MAX_TABLE_LINKS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum MergeStatus {
    Added,
    /// The result has more retries than the stored result of the same attempt, and replaced it.
    Updated,
    Unchanged,
}

#[derive(Default)]
pub struct ImportReport {
    /// The pupil's name and the status of each result.
    statuses: Vec<(String, MergeStatus)>,
    /// The title of each set that the results belong to, by id.
    pub titles: BTreeMap<u32, String>,
    decode_errors: Vec<DecodeError>,
    /// Whether the input exceeded a limit, so that nothing was stored.
    is_oversized: bool,
    is_unsaved: bool,
}

/// Decodes `payloads`, and merges their results into `store`.
pub fn import_payloads(store: &Store, payloads: &[&str]) -> ImportReport {
    let mut report = ImportReport::default();
    let mut decoded_results = Vec::new();
    for payload in payloads {
        match decode_link::<ResultBatch>(payload) {
            Ok(batch) => decoded_results.extend(batch.iter_results()),
            Err(error) => report.decode_errors.push(error),
        }
        if decoded_results.len() > MAX_IMPORTED_RESULTS {
            return ImportReport::new_oversized();
        }
    }
    let results = store.open(&RESULTS);
    for result in decoded_results {
        report.titles.insert(result.set_id, result.title.clone());
        let name = result.name.clone();
        let status = match (results.get(&result.get_key()), results.merge(result)) {
            (_, false) => MergeStatus::Unchanged,
            (Some(_), true) => MergeStatus::Updated,
            (None, true) => MergeStatus::Added,
        };
        report.statuses.push((name, status));
    }
    report
}

impl ImportReport {
    pub fn new_oversized() -> Self {
        Self { is_oversized: true, ..Self::default() }
    }

    /// Waits for the commit of the imported results, and records whether it failed.
    pub async fn commit(self, store: &Store) -> Self {
        // Importing the same links after a failure writes nothing new.
        let is_unsaved = store.retry_commit().await.is_err_and(|unsaved| unsaved.0.contains(&Category::Results));
        Self { is_unsaved, ..self }
    }

    /// Whether there was at least one link, and every result is stored.
    pub fn is_success(&self) -> bool {
        !self.statuses.is_empty() && self.decode_errors.is_empty() && !self.is_unsaved
    }

    fn format_statuses(&self, lang: Lang) -> AttrValue {
        let count_status = |status| self.statuses.iter().filter(|(_, other)| *other == status).count();
        match &self.statuses[..] {
            [(name, MergeStatus::Added)] => t!(lang, "class-result-added", name = name),
            [(name, MergeStatus::Updated)] => t!(lang, "class-result-updated", name = name),
            [(name, MergeStatus::Unchanged)] => t!(lang, "class-result-known", name = name),
            _ => t!(
                lang,
                "class-results-collected",
                added = count_status(MergeStatus::Added),
                updated = count_status(MergeStatus::Updated),
                known = count_status(MergeStatus::Unchanged),
            ),
        }
    }

    fn format_error(&self, lang: Lang) -> Option<AttrValue> {
        match &self.decode_errors[..] {
            [] if self.is_oversized => {
                Some(t!(lang, "class-import-too-large", results = MAX_IMPORTED_RESULTS, size = MAX_TEXT_BYTES >> 20))
            }
            [] => self.statuses.is_empty().then(|| t!(lang, "class-no-result-links")),
            [error] if self.statuses.is_empty() => Some(error.format_message(lang)),
            errors @ [error, ..] => Some(
                format!("{} {}", t!(lang, "class-links-not-read", n = errors.len()), error.format_message(lang)).into(),
            ),
        }
    }

    /// Renders the outcome, with links to the tables of the sets other than `current_set_id`.
    pub fn render_banners(&self, lang: Lang, current_set_id: Option<u32>) -> Html {
        let render_table_link = |(id, title): (&u32, &String)| {
            html! { <a href={Step::Results.build_href(*id)}>{ t!(lang, "class-results-of", title = get_display_title(lang, title)) }</a> }
        };
        let other_sets = self.titles.iter().filter(|(id, _)| Some(**id) != current_set_id).take(MAX_TABLE_LINKS);
        html! {
            <>
                if !self.statuses.is_empty() {
                    if self.is_unsaved {
                        { ui::render_error(t!(lang, "class-results-unsaved")) }
                    } else {
                        <div class="banner success" role="status">
                            <p>{ self.format_statuses(lang) }</p>
                            <>{ for other_sets.map(render_table_link) }</>
                        </div>
                    }
                }
                { self.format_error(lang).map(ui::render_error).unwrap_or_default() }
            </>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::class::result_batch::{MAX_RESULTS, extract_payloads};
    use crate::games::hangman::class::results::tests::create_result;
    use crate::platform::codec::encode_link;

    #[test]
    fn chat_log_gives_one_result_per_attempt_with_most_retries() {
        let [first, retried, stale, second] = [(1, 0), (1, 2), (1, 1), (2, 0)]
            .map(|(id, retries)| encode_link(&ResultBatch::from_result(&create_result(id, "Ana", retries))));
        let prefix = "https://a.example/#/hangman/class?result=";
        let chat = format!(
            "[9:02] Ana: hola {prefix}{first}&v=1!\n({prefix}{retried}). {prefix}{stale} {prefix}{second} {prefix}{}",
            &second[..40]
        );
        let store = Store::default();
        let report = import_payloads(&store, &extract_payloads(&chat));
        assert_eq!(
            report.statuses.iter().map(|(_, status)| *status).collect::<Vec<_>>(),
            [MergeStatus::Added, MergeStatus::Updated, MergeStatus::Unchanged, MergeStatus::Added]
        );
        assert_eq!(report.decode_errors, [DecodeError::Corrupt]);
        assert_eq!(store.open(&RESULTS).list(), [create_result(1, "Ana", 2), create_result(2, "Ana", 0)].map(Rc::new));
    }

    #[test]
    fn oversized_import_stores_nothing() {
        let batches = ResultBatch::pack_results((0..MAX_RESULTS as u32).map(|id| create_result(id, "Ana", 0)));
        let payload = encode_link(&batches[0]);
        let store = Store::default();
        assert!(import_payloads(&store, &[payload.as_str(); MAX_IMPORTED_RESULTS / MAX_RESULTS + 1]).is_oversized);
        assert_eq!(store.open(&RESULTS).list(), []);
    }
}
