//! The list of all word sets, including those for which only results are stored.

use std::collections::BTreeMap;

use super::Step;
use super::paste_form::PasteForm;
use crate::games::hangman::class::results::{PupilResult, RESULTS};
use crate::games::hangman::class::sets::{SETS, WordSet};
use crate::games::hangman::class::{build_key_prefix, get_display_title};
use crate::platform::generate_seed;
use crate::platform::store::{Records, Removed, Store};
use crate::ui::prelude::*;

const SETS_PER_PAGE: usize = 30;

/// A row of the overview list.
#[derive(Clone)]
struct SetEntry {
    id: u32,
    title: String,
    set: Option<Rc<WordSet>>,
    result_count: usize,
}

#[component]
pub fn Overview(ViewProps { view }: &ViewProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let undo = ui::use_undo();
    let sets = use_records(&SETS);
    let results = use_records(&RESULTS);
    let entries = use_memo((sets.clone(), results), |(sets, results)| build_entries(sets, results));
    let (visible_count, show_more_button) = ui::use_paging(entries.len(), SETS_PER_PAGE, SETS_PER_PAGE);

    let view = view.clone();
    let on_add = Callback::from(move |set: WordSet| {
        let id = set.id;
        sets.merge(set);
        Step::Words.open_page(&view, id);
    });
    let mut sets_without_results =
        entries.iter().filter(|entry| entry.result_count == 0).filter_map(|entry| entry.set.as_deref());
    let blank_set = sets_without_results.find(|set| set.is_blank()).cloned();
    let on_new = on_add.reform(move |()| blank_set.clone().unwrap_or_else(|| WordSet::new(generate_seed())));
    let on_delete = Callback::from(move |entry: SetEntry| {
        let message = t!(lang, "class-set-deleted", title = get_display_title(lang, &entry.title));
        undo.show_prompt(message, delete_set(&store, entry.id));
    });
    html! {
        <div class="stack">
            <h2>{ t!(lang, "class-for-a-class") }</h2>
            { ui::render_answer(t!(lang, "class-how-it-works")) }
            <div class="row">{ ui::render_primary_button(t!(lang, "class-new-set"), on_new) }</div>
            if !entries.is_empty() {
                <ul class="class-list">{ for entries[..visible_count].iter().map(|entry| render_entry(lang, entry, &on_add, &on_delete)) }</ul>
                { show_more_button }
            }
            <PasteForm />
            <p class="aside">{ t!(lang, "class-kept-in-browser") }{ " " }<a href="#/lists">{ t!(lang, "class-backup-in-lists") }</a></p>
        </div>
    }
}

/// Lists the stored sets, then the sets that have only results, each newest first. Results are counted by their keys,
/// so at most one per set is decoded.
fn build_entries(sets: &Records<WordSet>, results: &Records<PupilResult>) -> Vec<SetEntry> {
    let build_entry =
        |set: Rc<WordSet>| SetEntry { id: set.id, title: set.title.clone(), set: Some(set), result_count: 0 };
    let mut entries: Vec<_> = sets.list().into_iter().rev().map(build_entry).collect();
    let mut indexes: BTreeMap<_, _> =
        entries.iter().enumerate().map(|(index, entry)| (build_key_prefix(entry.id), index)).collect();
    for key in results.list_keys("").iter().rev() {
        if let Some(&index) = key.split_inclusive('/').next().and_then(|prefix| indexes.get(prefix)) {
            entries[index].result_count += 1;
        } else if let Some(result) = results.get(key) {
            indexes.insert(build_key_prefix(result.set_id), entries.len());
            entries.push(SetEntry { id: result.set_id, title: result.title.clone(), set: None, result_count: 1 });
        }
    }
    entries
}

fn render_entry(lang: Lang, entry: &SetEntry, on_add: &Callback<WordSet>, on_delete: &Callback<SetEntry>) -> Html {
    let first_step = if entry.set.is_some() { Step::Words } else { Step::Results };
    let title = get_display_title(lang, &entry.title);
    let copy_title = t!(lang, "class-copy-of", title = title).to_string();
    let on_copy = entry.set.clone().map(|set| {
        on_add.reform(move |()| WordSet { id: generate_seed(), title: copy_title.clone(), ..WordSet::clone(&set) })
    });
    let entry_to_delete = entry.clone();
    html! {
        <li key={entry.id} class="row">
            <p>
                <a class="class-set-title" dir="auto" href={first_step.build_href(entry.id)}>{ title }</a>
                if entry.result_count > 0 {
                    <a class="aside" href={Step::Results.build_href(entry.id)}>{ t!(lang, "class-n-results", n = entry.result_count) }</a>
                }
            </p>
            if let Some(on_copy) = on_copy {
                { ui::render_button(t!(lang, "class-make-a-copy"), on_copy) }
            }
            { ui::render_button(t!(lang, "class-delete"), on_delete.reform(move |()| entry_to_delete.clone())) }
        </li>
    }
}

/// Deletes a set and its results, and returns the undo callback.
fn delete_set(store: &Store, id: u32) -> Callback<()> {
    let results = store.open(&RESULTS);
    let mut removals: Vec<_> = results.list_keys(&build_key_prefix(id)).iter().map(|key| results.remove(key)).collect();
    removals.push(store.open(&SETS).remove(&id.to_string()));
    Callback::from(move |()| removals.iter().for_each(Removed::restore))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::class::results::tests::create_result;

    #[test]
    fn deletion_and_its_undo_affect_only_one_set() {
        let store = Store::default();
        let (sets, results) = (store.open(&SETS), store.open(&RESULTS));
        let count_results = || -> Vec<_> {
            build_entries(&sets, &results).iter().map(|entry| (entry.id, entry.result_count)).collect()
        };
        sets.put(WordSet::new(7));
        sets.put(WordSet::new(8));
        for (id, set_id) in (0..).zip([7, 77, 7, 9, 77, 77]) {
            results.put(PupilResult { set_id, ..create_result(id, "A/B", 0) });
        }
        assert_eq!(count_results(), [(8, 0), (7, 2), (77, 3), (9, 1)]);
        let on_undo = delete_set(&store, 7);
        assert_eq!(count_results(), [(8, 0), (77, 3), (9, 1)]);
        on_undo.emit(());
        assert_eq!(count_results(), [(8, 0), (7, 2), (77, 3), (9, 1)]);
    }
}
