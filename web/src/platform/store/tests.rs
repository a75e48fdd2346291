use std::task::{Context, Poll, Waker};

use futures::FutureExt;
use futures::future::{LocalBoxFuture, poll_fn};
use serde_json::json;

use super::sync::{Conflict, Write, get_revision};
use super::*;
use crate::platform::codec::{DecodeError, Format, check_text};

/// One browser's IndexedDB. Tests call `commit` themselves.
#[derive(Default)]
struct Browser {
    records: RefCell<BTreeMap<String, RawRecord>>,
    is_full: Cell<bool>,
    /// Whether a transaction is applied without its reply being delivered, as when the tab closes.
    drops_replies: Cell<bool>,
    /// The number of writes in each committed transaction.
    transaction_sizes: RefCell<Vec<usize>>,
}

impl Backend for Rc<Browser> {
    fn read_records(&self, prefixes: &[String]) -> LocalBoxFuture<'_, Option<Vec<RawRecord>>> {
        let mut raws: Vec<_> = self.records.borrow().values().cloned().collect();
        raws.retain(|raw| prefixes.iter().any(|prefix| raw.path.starts_with(prefix)));
        Box::pin(async { Some(raws) })
    }

    fn commit_writes(&self, writes: &[Write]) -> LocalBoxFuture<'_, Option<Vec<Conflict>>> {
        let mut records = self.records.borrow_mut();
        let conflicts: Vec<_> = writes
            .iter()
            .filter(|write| !write.expected.contains(&get_revision(records.get(&write.path))))
            .map(|write| (write.path.clone(), records.get(&write.path).cloned()))
            .collect();
        let is_refused = self.is_full.get() && writes.iter().any(|write| write.record.is_some());
        if conflicts.is_empty() && !is_refused {
            self.transaction_sizes.borrow_mut().push(writes.len());
            for Write { path, record, .. } in writes {
                records.remove(path);
                records.extend(record.as_deref().map(|raw| (path.clone(), raw.clone())));
            }
        }
        let reply = (!is_refused).then_some(conflicts);
        Box::pin(poll_fn(move |_| if self.drops_replies.get() { Poll::Pending } else { Poll::Ready(reply.clone()) }))
    }

    fn schedule_commit(&self, _: Store) {}

    fn get_time_ms(&self) -> f64 {
        1e12 + self.transaction_sizes.borrow().len() as f64
    }
}

fn run<T>(future: impl Future<Output = T>) -> T {
    future.now_or_never().expect("the future should not wait")
}

impl Browser {
    fn open_tab(self: &Rc<Self>) -> Store {
        let store = Store(Rc::new(StoreState { backend: Some(Box::new(self.clone())), ..StoreState::default() }));
        run(store.load_records(""));
        store
    }

    fn insert_raw(&self, path: &str, version: u32, data: &str) {
        let raw = RawRecord { path: path.into(), version, revision: 1, data: data.into(), ..RawRecord::default() };
        self.records.borrow_mut().insert(path.into(), raw);
    }

    fn list_quarantined_data(&self) -> Vec<String> {
        let records = self.records.borrow();
        records.values().filter(|raw| raw.path.starts_with(QUARANTINE_PREFIX)).map(|raw| raw.data.clone()).collect()
    }
}

/// A key and a text. Both versions are kept in a conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Note(String, String);

impl Format for Note {
    fn validate(&self) -> Result<(), DecodeError> {
        check_text("text", &self.1, 10)
    }
}

impl Record for Note {
    fn get_key(&self) -> String {
        self.0.clone()
    }

    fn reconcile(&self, Self(key, text): Self) -> Option<Self> {
        Some(Self(format!("{key} {text}"), text))
    }
}

static NOTES: Collection<Note> = Collection::new("test/notes", Category::Worlds);
static DRAFT: Collection<Draft> = Collection::new("test/draft", Category::Other);
static REGISTRATIONS: &[Registration] =
    &[register(&NOTES).with_legacy_slot("notes", split_array), register(&DRAFT).with_legacy_slot("draft", wrap_value)];

fn put_note(store: &Store, key: &str, text: &str) -> bool {
    store.open(&NOTES).put(Note(key.into(), text.into()))
}

fn list_texts(store: &Store) -> Vec<String> {
    store.open(&NOTES).list().iter().map(|note| note.1.clone()).collect()
}

fn get_last_error(store: &Store) -> Option<StorageError> {
    store.0.last_error.borrow().clone()
}

fn import_notes(store: &Store, notes: serde_json::Value) -> Result<(), Unsaved> {
    let slots = [("notes".into(), json!({ "version": 1, "data": notes }).to_string())];
    run(store.import_local_storage(REGISTRATIONS, &slots, &[]))
}

/// Closes `store` during its commit, which reaches the database if `is_applied`, and returns its journal.
fn close_tab(browser: &Browser, store: &Store, is_applied: bool) -> String {
    browser.drops_replies.set(true);
    if is_applied {
        let _ = std::pin::pin!(store.commit()).poll(&mut Context::from_waker(Waker::noop()));
    }
    browser.drops_replies.set(false);
    serde_json::to_string(&store.build_journal()).unwrap()
}

#[test]
fn write_commits_only_the_changed_records_in_one_transaction() {
    let browser = Rc::<Browser>::default();
    let tab = browser.open_tab();
    (0..100).for_each(|index| _ = put_note(&tab, &index.to_string(), "a"));
    run(tab.commit()).unwrap();
    assert_eq!(["a", "b", "c"].map(|text| put_note(&tab, "7", text)), [false, true, true]);
    run(tab.commit()).unwrap();
    assert_eq!(*browser.transaction_sizes.borrow(), [100, 1]);
    assert_eq!(browser.open_tab().open(&NOTES).list_recent()[0].1, "c");
}

#[test]
fn stale_tab_neither_overwrites_nor_deletes_a_later_write() {
    let browser = Rc::<Browser>::default();
    browser.insert_raw("test/notes/x", 1, r#"["x","old"]"#);
    let tabs = [(); 3].map(|()| browser.open_tab());
    put_note(&tabs[0], "x", "first");
    put_note(&tabs[1], "x", "second");
    tabs[2].open(&NOTES).remove("x");
    tabs.iter().for_each(|tab| run(tab.commit()).unwrap());
    assert_eq!(list_texts(&browser.open_tab()), ["first", "second"]);
}

#[test]
fn refresh_adopts_other_tabs_changes_and_keeps_uncommitted_writes() {
    let browser = Rc::<Browser>::default();
    browser.insert_raw("test/notes/x", 1, r#"["x","old"]"#);
    let [first, second] = [(); 2].map(|()| browser.open_tab());
    put_note(&first, "y", "mine");
    second.open(&NOTES).remove("x");
    run(second.commit()).unwrap();
    put_note(&second, "z", "theirs");
    run(second.commit()).unwrap();
    let handle = first.open(&NOTES);
    run(first.refresh_records(vec!["test/".into()]));
    assert_eq!(list_texts(&first), ["mine", "theirs"]);
    assert!(handle != first.open(&NOTES));
    let handle = first.open(&NOTES);
    run(first.refresh_records(vec!["test/".into()]));
    assert!(handle == first.open(&NOTES));
}

#[test]
fn failed_write_is_named_exported_and_retried() {
    let browser = Rc::<Browser>::default();
    browser.insert_raw("test/notes/x", 1, r#"["x","old"]"#);
    let tab = browser.open_tab();
    browser.is_full.set(true);
    put_note(&tab, "y", "new");
    assert_eq!(run(tab.commit()), Err(Unsaved(vec![Category::Worlds])));
    assert_eq!(run(tab.export_records()).len(), 2);
    tab.open(&NOTES).remove("x");
    assert!(run(tab.commit()).is_err());
    assert!(browser.records.borrow().is_empty(), "a failed write must not block a deletion");

    browser.is_full.set(false);
    tab.open(&DRAFT).put(Draft("owl".into()));
    assert_eq!((run(tab.commit()), get_last_error(&tab)), (Ok(()), None));
    assert_eq!(list_texts(&browser.open_tab()), ["new"]);
}

#[test]
fn invalid_write_leaves_the_old_value() {
    let tab = Store::default();
    put_note(&tab, "x", "short");
    assert!(!put_note(&tab, "x", "much too long"));
    assert_eq!(list_texts(&tab), ["short"]);
}

#[test]
fn restoring_a_removed_record_keeps_its_position_and_a_later_record() {
    let tab = Store::default();
    for key in ["b", "a"] {
        put_note(&tab, key, key);
    }
    let removed = tab.open(&NOTES).remove("b");
    put_note(&tab, "b", "later");
    removed.restore();
    assert_eq!(list_texts(&tab), ["b", "a", "later"]);
}

#[test]
fn unreadable_record_is_quarantined_and_hides_no_other() {
    let browser = Rc::<Browser>::default();
    browser.insert_raw("test/notes/a", 1, r#"["a","much too long"]"#);
    browser.insert_raw("test/notes/b", 1, r#"["b","#);
    browser.insert_raw("test/notes/c", 1, r#"["c","valid"]"#);
    browser.insert_raw("test/notes/d", 2, "{}");
    let tab = browser.open_tab();
    assert_eq!(list_texts(&tab), ["valid"]);
    run(tab.commit()).unwrap();
    assert_eq!(browser.list_quarantined_data(), [r#"["a","much too long"]"#, r#"["b","#]);
    assert_eq!(browser.records.borrow()["test/notes/d"].version, 2, "a later release still reads its record");

    put_note(&tab, "d", "new");
    run(tab.commit()).unwrap();
    assert_eq!(browser.list_quarantined_data()[2], "{}");
    let next_tab = browser.open_tab();
    assert_eq!((list_texts(&next_tab).len(), get_last_error(&next_tab)), (2, None));
}

#[test]
fn restore_counts_only_what_is_stored_and_is_idempotent() {
    let source = Store::default();
    put_note(&source, "x", "theirs");
    source.open(&DRAFT).put(Draft("theirs".into()));
    let mut raws: Vec<_> = run(source.export_records()).into_iter().map(Rc::unwrap_or_clone).collect();
    raws.push(RawRecord { path: "later/collection/x".into(), ..raws[0].clone() });
    let restore = |tab: &Store| run(tab.restore_backup(REGISTRATIONS, raws.clone(), &[]));

    let browser = Rc::<Browser>::default();
    let tab = browser.open_tab();
    put_note(&tab, "x", "mine");
    tab.open(&DRAFT).put(Draft("mine".into()));
    assert_eq!(restore(&tab), RestoreReport { added: vec![Category::Worlds], refused_count: 1, unsaved: None });
    assert_eq!(restore(&tab).added, []);
    assert_eq!((list_texts(&tab), tab.open(&DRAFT).get_text()), (vec!["theirs".into(), "mine".into()], "mine".into()));

    let full_browser = Rc::new(Browser { is_full: true.into(), ..Browser::default() });
    let report = restore(&full_browser.open_tab());
    assert_eq!((report.added, report.unsaved), (vec![], Some(Unsaved(vec![Category::Other, Category::Worlds]))));
}

#[test]
fn migration_is_one_transaction_that_can_be_repeated() {
    let browser = Rc::new(Browser { is_full: true.into(), ..Browser::default() });
    let notes = json!([["y", "first"], ["x", "second"], ["z", "much too long"]]);
    assert!(import_notes(&browser.open_tab(), notes.clone()).is_err());
    browser.is_full.set(false);
    for _ in 0..2 {
        import_notes(&browser.open_tab(), notes.clone()).unwrap();
    }
    assert_eq!(browser.transaction_sizes.borrow().len(), 1);
    assert_eq!(list_texts(&browser.open_tab()), ["first", "second"]);
    assert_eq!(browser.list_quarantined_data(), [r#"["z","much too long"]"#]);
}

#[test]
fn migration_merges_only_what_an_earlier_release_changed_since() {
    let tab = Rc::<Browser>::default().open_tab();
    import_notes(&tab, json!([["a", "a0"], ["b", "b0"], ["c", "c0"], ["d", "d0"]])).unwrap();
    put_note(&tab, "b", "b-new");
    put_note(&tab, "c", "c-new");
    tab.open(&NOTES).remove("d");
    import_notes(&tab, json!([["a", "a-old"], ["b", "b0"], ["c", "c-old"], ["d", "d0"], ["e", "e-old"]])).unwrap();
    assert_eq!(list_texts(&tab), ["a-old", "b-new", "c-new", "c-old", "e-old"]);
}

#[test]
fn journal_holds_the_last_write_whether_or_not_the_transaction_was_applied() {
    for is_applied in [false, true] {
        let browser = Rc::<Browser>::default();
        let tab = browser.open_tab();
        put_note(&tab, "x", "first");
        close_tab(&browser, &tab, is_applied);
        put_note(&tab, "x", "second");
        let journals = [close_tab(&browser, &tab, false)];
        for _ in 0..2 {
            run(browser.open_tab().import_local_storage(REGISTRATIONS, &[], &journals)).unwrap();
        }
        assert_eq!(list_texts(&browser.open_tab()), ["second"]);
    }
}

#[test]
fn cancelled_commit_leaves_its_writes_queued() {
    let browser = Rc::new(Browser { is_full: true.into(), drops_replies: true.into(), ..Browser::default() });
    let tab = browser.open_tab();
    put_note(&tab, "x", "first");
    assert!(tab.commit().now_or_never().is_none());
    browser.is_full.set(false);
    browser.drops_replies.set(false);
    run(tab.commit()).unwrap();
    assert_eq!(list_texts(&browser.open_tab()), ["first"]);
}

/// The model: a text may disappear only when a tab that has read it replaces or removes it.
#[test]
fn random_tabs_never_lose_a_write() {
    for seed in 0..300_u64 {
        let mut draw_count = 0;
        let mut draw_index = |bound: usize| {
            draw_count += 1;
            BuildHasherDefault::<DefaultHasher>::default().hash_one((seed, draw_count)) as usize % bound
        };
        let browser = Rc::<Browser>::default();
        let mut tabs = [(); 3].map(|()| browser.open_tab());
        let mut journals = Vec::new();
        let mut expected_texts = Vec::new();
        for step in 0..60 {
            let tab = &mut tabs[draw_index(3)];
            let key = draw_index(3).to_string();
            match draw_index(8) {
                action @ 0..=2 => {
                    let replaced_note = tab.open(&NOTES).get(&key);
                    expected_texts.retain(|text| replaced_note.as_ref().is_none_or(|note| note.1 != *text));
                    if action == 0 {
                        tab.open(&NOTES).remove(&key);
                    } else {
                        put_note(tab, &key, &step.to_string());
                        expected_texts.push(step.to_string());
                    }
                }
                3 => run(tab.refresh_records(vec![String::new()])),
                4 => browser.is_full.set(draw_index(3) == 0),
                5 => {
                    journals.push(close_tab(&browser, tab, draw_index(2) == 0));
                    *tab = browser.open_tab();
                    if run(tab.import_local_storage(REGISTRATIONS, &[], &journals)).is_ok() {
                        journals.clear();
                    }
                }
                _ => _ = run(tab.commit()),
            }
        }
        browser.is_full.set(false);
        journals.extend(tabs.iter().map(|tab| close_tab(&browser, tab, false)));
        run(browser.open_tab().import_local_storage(REGISTRATIONS, &[], &journals)).unwrap();
        let stored_texts = list_texts(&browser.open_tab());
        expected_texts.retain(|text| !stored_texts.contains(text));
        assert_eq!(expected_texts, [""; 0], "seed {seed}");
    }
}
