//! The pasted list of Generate and Explore, with its parse options, and the preview of any pasted list.

use bukva_core::words::Role;
use bukva_protocol::requests::lists::GetReport;

use crate::platform::store::{Category, Collection, Draft, Store};
use crate::ui::parse_preview::{ParsePreview, ParseState, is_edit};
use crate::ui::prelude::*;

pub static PASTED_LIST: Collection<Draft> = Collection::new("names/pasted", Category::Other);
/// `ParseOptions` as JSON, which only the preview and the reader decode, so that the first screen links neither. A list
/// from release 069b0dd has none, and is read like a `words` setting until it is edited.
pub static PASTED_OPTIONS: Collection<Draft> = Collection::new("names/pasted-options", Category::Other);

const DEFAULT_OPTIONS: &str = "{}";

/// Returns the options of a list whose text changes. They are reset unless `new_text` is an edit of `old_text`.
pub fn update_options(options: AttrValue, old_text: &str, new_text: &str) -> AttrValue {
    if new_text.trim().is_empty() {
        AttrValue::default()
    } else if new_text != old_text && (options.is_empty() || !is_edit(old_text, new_text)) {
        DEFAULT_OPTIONS.into()
    } else {
        options
    }
}

/// Creates a callback that stores the list's text, and updates its options.
pub fn create_text_setter(store: &Store) -> Callback<AttrValue> {
    let (list, stored_options) = (store.open(&PASTED_LIST), store.open(&PASTED_OPTIONS));
    Callback::from(move |text: AttrValue| {
        let options = update_options(stored_options.get_text(), &list.get_text(), &text);
        if options.is_empty() {
            stored_options.remove("");
        } else {
            stored_options.put(Draft(options.to_string()));
        }
        list.put(Draft(text.to_string()));
    })
}

/// Renders the preview of the pasted `source`, and emits its new options, as JSON, to `on_options`.
pub fn render_preview(source: Source, on_options: Callback<AttrValue>) -> Html {
    render_lazy_component!(names_paste, Preview, PreviewProps { source, on_options })
}

#[derive(Clone, PartialEq, Properties)]
struct PreviewProps {
    source: Source,
    on_options: Callback<AttrValue>,
}

#[component]
fn Preview(PreviewProps { source, on_options }: &PreviewProps) -> Html {
    // The report comes from the dictionary that trains the model.
    let query = use_query(Some(GetReport(source.clone())));
    let options_json = if let Source::Pasted(_, json) = source { json } else { "" };
    let options = serde_json::from_str(options_json).unwrap_or_default();
    let on_change =
        on_options.reform(|state: ParseState| serde_json::to_string(&state.options).unwrap_or_default().into());
    let roles: &[Role] = &[Role::Word];
    html! {
        <ParsePreview report={query.get_value()} failure={query.get_failure()} {on_change} {roles} is_compact=true
            state={ParseState { options, is_confirmed: false }} />
    }
}
