//! Draft form input, persisted across navigation and reloads.

use serde::{Deserialize, Serialize};

use crate::platform::codec::{DecodeError, Format, check_text};
use crate::platform::store::{Category, Collection, Draft, Record, Store};
use crate::ui::prelude::*;

/// A field may hold the address of a wiki page.
const MAX_FIELD_LENGTH: usize = 10_000;

pub static PASTED_TEXT: Collection<Draft> = Collection::new("lists/pasted", Category::Other);
/// A paste that is too long for the paste box, while its preview is open.
pub static LONG_PASTE: Collection<Draft> = Collection::new("lists/long-paste", Category::Other);
pub static FORM_DRAFT: Collection<FormDraft> = Collection::new("lists/form", Category::Other);

/// A field is `None` until the user edits it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FormDraft {
    pub method: Option<String>,
    pub wiki: Option<String>,
    pub category: Option<String>,
    pub depth: Option<String>,
}

impl Format for FormDraft {
    fn validate(&self) -> Result<(), DecodeError> {
        let fields = [&self.method, &self.wiki, &self.category, &self.depth];
        fields.into_iter().flatten().try_for_each(|text| check_text("field", text, MAX_FIELD_LENGTH))
    }
}

impl Record for FormDraft {}

/// Creates a callback that writes its argument to `field` of the stored draft.
pub fn create_draft_setter(store: &Store, field: fn(&mut FormDraft) -> &mut Option<String>) -> Callback<AttrValue> {
    let drafts = store.open(&FORM_DRAFT);
    Callback::from(move |value: AttrValue| {
        let mut form = Rc::unwrap_or_clone(drafts.get_or_default());
        *field(&mut form) = Some(value.to_string());
        drafts.put(form);
    })
}

/// Clears the paste box if it still contains `text`.
pub fn clear_pasted_text(store: &Store, text: &str) {
    let drafts = store.open(&PASTED_TEXT);
    if drafts.get_text() == text {
        drafts.remove("");
    }
}

/// Prepends `text` to the current content of the paste box.
pub fn restore_pasted_text(store: &Store, text: &str) {
    let drafts = store.open(&PASTED_TEXT);
    let current_text = drafts.get_text();
    drafts.put(Draft(if current_text.is_empty() { text.into() } else { format!("{text}\n{current_text}") }));
}
