//! Defers a view until the stored records that it reads are loaded.

use super::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WithRecordsProps {
    /// The first part of the collections' names.
    pub group: &'static str,
    /// Whether to render a progress indicator meanwhile.
    #[prop_or(true)]
    pub shows_status: bool,
    pub children: Html,
}

#[component]
pub fn WithRecords(WithRecordsProps { group, shows_status, children }: &WithRecordsProps) -> Html {
    let store = use_host().store;
    let prefix = format!("{group}/");
    let is_loaded = store.is_loaded(&prefix);
    let task = ui::use_keyed_task((!is_loaded).then_some(prefix), async move |prefix, _| {
        store.load_records(prefix).await;
        Ok(())
    });
    match (is_loaded, shows_status) {
        (true, _) => children.clone(),
        (false, true) => task.render_result(|_| Html::default()),
        (false, false) => Html::default(),
    }
}
