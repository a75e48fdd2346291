//! The section of stored lists.

use bukva_protocol::requests::lists::SavedListInfo;

use super::saved_card::SavedCard;
use crate::platform::user_lists::{ListMetadata, StoredLists};
use crate::ui::prelude::*;

/// Renders a card per stored list. `just_saved` is the list that was saved last, if any.
pub fn render_saved_lists(
    lang: Lang,
    lists: StoredLists,
    just_saved: Option<&Rc<SavedListInfo>>,
    section: &NodeRef,
) -> Html {
    let render_card = |list: ListMetadata| {
        let key = list.id.clone();
        let just_saved = just_saved.cloned().filter(|just_saved| just_saved.id == list.id);
        html! { <SavedCard {key} {list} {just_saved} section={section.clone()} /> }
    };
    let content = match lists {
        None => html! { <p class="waiting"><span class="spinner" /></p> },
        Some(Err(failure)) => ui::render_failure(lang, &failure, None),
        Some(Ok(lists)) if lists.is_empty() => html! {
            <p class="muted">{ t!(lang, "lists-no-lists-yet") }</p>
        },
        Some(Ok(lists)) => html! { <ul class="stack saved-lists">{ for lists.into_iter().map(render_card) }</ul> },
    };
    html! {
        <section class="stack" ref={section.clone()} tabindex="-1">
            <h2>{ t!(lang, "lists-saved-lists") }</h2>
            { content }
        </section>
    }
}
