//! A source picker in which a pasted list takes effect only when it is applied.

use super::blend::includes_custom_source;
use super::pasted_list::update_options;
use super::sources::Sources;
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

/// A `source` setting, the pasted list and its parse options.
pub type Selection = (AttrValue, AttrValue, AttrValue);

#[derive(PartialEq, Properties)]
pub struct SourceFormProps {
    /// Has the applied `source` setting.
    pub view: View,
    pub pasted_list: AttrValue,
    /// The `ParseOptions` of `pasted_list`, as JSON.
    pub parse_options: AttrValue,
    /// In characters.
    pub max_list_length: usize,
    /// Whether the applied values may still be reverted by a failure, in which case the typed list is displayed again.
    pub is_busy: bool,
    /// Rendered after the source controls.
    pub action: Html,
    pub on_apply: Callback<Selection>,
}

#[component]
pub fn SourceForm(props: &SourceFormProps) -> Html {
    let SourceFormProps { view, pasted_list, parse_options, max_list_length, is_busy, action, on_apply } = props;
    let host = use_host();
    let lang = host.lang;
    let applied: Selection = (view.get_or("source", ""), pasted_list.clone(), parse_options.clone());
    // The applied selection on which the draft is based, and the draft.
    let draft = use_state_eq(|| None::<(Selection, Selection)>);
    let is_stale = draft.as_ref().is_some_and(|draft| draft.0 != applied);
    let setter = draft.setter();
    use_effect_with(is_stale && !is_busy, move |&should_discard| {
        if should_discard {
            setter.set(None);
        }
    });
    let selection = draft.as_ref().filter(|_| !is_stale).map_or(&applied, |draft| &draft.1).clone();
    let (source, list, options) = selection.clone();
    let has_draft = selection != applied;

    let set_draft = {
        let (applied, setter) = (applied.clone(), draft.setter());
        Callback::from(move |selection: Option<Selection>| setter.set(selection.map(|draft| (applied.clone(), draft))))
    };
    let on_change = {
        let (list, options, set_draft, on_apply) = (list.clone(), options.clone(), set_draft.clone(), on_apply.clone());
        Callback::from(move |changes: Changes| {
            let Some((_, Some(source))) = changes.into_iter().find(|change| change.0 == "source") else { return };
            let is_list_applied = !has_draft && includes_custom_source(&applied.0);
            if includes_custom_source(&source) && !is_list_applied {
                set_draft.emit(Some((source, list.clone(), options.clone())));
            } else {
                set_draft.emit(None);
                on_apply.emit((source, applied.1.clone(), applied.2.clone()));
            }
        })
    };
    let settings = view.settings.with_value("source", Some(source.clone()).filter(|source| !source.is_empty()));
    let draft_view = View { settings, on_change, ..view.clone() };
    let sources = Sources::new(&host, &draft_view, || list.clone()).with_pasted_options(options.clone());
    let on_options = {
        let (source, list) = (source.clone(), list.clone());
        set_draft.reform(move |options| Some((source.clone(), list.clone(), options)))
    };
    let old_list = list.clone();
    let on_list_input = set_draft.reform(move |list: AttrValue| {
        let options = update_options(options.clone(), &old_list, &list);
        Some((source.clone(), list, options))
    });
    let list_length = list.chars().count();
    let is_too_long = list_length > *max_list_length;
    let preview = if is_too_long { Html::default() } else { sources.render_preview(on_options) };
    let can_apply = has_draft && !is_too_long && !list.trim().is_empty();
    html! {
        <>
            { sources.render_controls(&draft_view, action.clone(), on_list_input, preview) }
            if sources.has_pasted_list() {
                if is_too_long {
                    { ui::render_error(t!(lang, "names-list-too-long", actual = list_length, max = *max_list_length)) }
                }
                <div class="row">
                    { ui::render_button(t!(lang, "names-apply-list"), can_apply.then(|| on_apply.reform(move |()| selection.clone()))) }
                    if has_draft {
                        { ui::render_button(t!(lang, "common-cancel"), set_draft.reform(|()| None)) }
                    }
                </div>
                if has_draft && list.trim().is_empty() {
                    { ui::render_aside(t!(lang, "names-paste-names-learn-from")) }
                }
            }
        </>
    }
}
