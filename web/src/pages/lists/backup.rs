//! Backup and restore of all lists, records and preferences, as one file.

use bukva_protocol::requests::lists::{Backup, CreateBackup, JsPayload, RestoreBackup, RestoreSummary};
use bukva_protocol::{from_js, to_js};

use crate::pages::list_collections;
use crate::platform::preferences::Preferences;
use crate::platform::save_file;
use crate::platform::store::{Category, RestoreReport};
use crate::ui::prelude::*;

enum BackupResult {
    Saved(Backup),
    Restored(RestoreSummary, RestoreReport),
}

#[component]
pub fn BackupSection() -> Html {
    let Host { lang, store, .. } = use_host();
    let task = use_task::<BackupResult>();

    let task_handle = task.clone();
    let backup_store = store.clone();
    let on_backup = Callback::from(move |()| {
        let store = backup_store.clone();
        task_handle.start(async move |engine| {
            let records = JsPayload(to_js(store.export_records().await.as_slice())?);
            let request = CreateBackup { records, preferences: JsPayload(to_js(&Preferences::load())?) };
            let backup = engine.send_request(&request).await?;
            save_file(&format!("bukva-backup-{}.json", format_current_date()), "application/json", &backup.file.0);
            Ok(BackupResult::Saved(backup))
        });
    });
    let task_handle = task.clone();
    let on_restore = Callback::from(move |file: web_sys::File| {
        let request = RestoreBackup(JsPayload(file.into()));
        let store = store.clone();
        task_handle.start(async move |engine| {
            let summary = engine.send_request(&request).await?;
            Preferences::load().with_defaults(Preferences::parse_js(summary.preferences.0.clone())).save();
            let records = from_js(summary.records.0.clone())?;
            let report = store.restore_backup(&list_collections(), records, &summary.slots).await;
            Ok(BackupResult::Restored(summary, report))
        });
    });

    html! {
        <section class="stack">
            <h2>{ t!(lang, "lists-backup") }</h2>
            <p>
                { t!(lang, "lists-clearing-browser-data-erases") }
            </p>
            <div class="row">
                { ui::render_button(t!(lang, "lists-save-a-backup"), on_backup) }
                { ui::render_file_button(t!(lang, "lists-restore-from-a-file"), on_restore) }
            </div>
            { task.render_status() }
            { task.get_fresh_value().map(|result| render_result(lang, &result)).unwrap_or_default() }
        </section>
    }
}

fn format_current_date() -> String {
    let now = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

fn render_result(lang: Lang, result: &BackupResult) -> Html {
    let (content, corrupt_lists) = match result {
        BackupResult::Saved(Backup { lists, corrupt, .. }) => {
            (render_success(t!(lang, "lists-backup-holds-lists-favourites", n = lists)), corrupt)
        }
        BackupResult::Restored(summary, report) => (render_restore_result(lang, summary, report), &summary.corrupt),
    };
    html! {
        <>
            { content }
            if !corrupt_lists.is_empty() {
                { ui::render_error(t!(lang, "lists-left-out-as-damaged", names = corrupt_lists.join(", "))) }
            }
        </>
    }
}

fn render_success(message: AttrValue) -> Html {
    html! { <p class="banner success" role="status">{ message }</p> }
}

/// The counts include only what was stored, and are shown as a success only if everything was.
fn render_restore_result(lang: Lang, summary: &RestoreSummary, report: &RestoreReport) -> Html {
    let [favourites, results, games, sets, worlds] =
        [Category::Favourites, Category::Results, Category::Games, Category::Sets, Category::Worlds]
            .map(|category| report.added.iter().filter(|&&other| other == category).count());
    let messages = [
        Some(t!(lang, "lists-the-backup-was-read", added = summary.added, known = summary.known)),
        Some(t!(lang, "lists-backup-brought", favourites = favourites, results = results, games = games)),
        (sets > 0).then(|| t!(lang, "class-sets-restored", n = sets)),
        (worlds > 0).then(|| t!(lang, "names-world-n-restored", n = worlds)),
    ];
    let counts = messages.iter().flatten().map(AttrValue::as_str).collect::<Vec<_>>().join(" ").into();
    let is_saved = report.unsaved.is_none() && summary.unsaved.is_empty();
    html! {
        <>
            { if is_saved { render_success(counts) } else { ui::render_notice(counts) } }
            if let Some(unsaved) = &report.unsaved {
                { ui::render_error(unsaved.format_message(lang)) }
            }
            if !summary.unsaved.is_empty() {
                { ui::render_error(t!(lang, "lists-browser-storage-full-or", names = summary.unsaved.join(", "))) }
            }
            if report.refused_count > 0 {
                { ui::render_error(t!(lang, "lists-backup-unreadable-records", n = report.refused_count)) }
            }
        </>
    }
}
