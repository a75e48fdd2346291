//! A word list's language: the context provider and the picker.

use bukva_core::app::words::DescribeDictionary;
use bukva_core::words::Orthography;
use bukva_protocol::RunCommand;
use wasm_bindgen::JsCast;

use super::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ListLanguageProps {
    pub source: Source,
    pub children: Html,
}

/// Provides `children` with a `Lang` that has the orthography and text direction of `source`.
#[component]
pub fn ListLanguage(ListLanguageProps { source, children }: &ListLanguageProps) -> Html {
    let mut host = use_host();
    // Bundled lists use the defaults, and `DescribeDictionary` would download a list that the view may not use.
    let custom_source = Some(source.clone()).filter(|source| !matches!(source, Source::Bundled(_)));
    let query = use_query(custom_source.clone().map(|source| RunCommand::new(source, DescribeDictionary)));
    let list = query.get_fresh_value().filter(|_| custom_source.is_some());
    let language = list.as_ref().and_then(|list| list.language.as_deref());
    let is_right_to_left = list.as_ref().is_some_and(|list| list.is_right_to_left);
    host.lang = host.lang.with_list_language(language).with_right_to_left(is_right_to_left);
    html! { <ContextProvider<Host> context={host}>{ children.clone() }</ContextProvider<Host>> }
}

/// Renders a picker for a language tag, or `""` for none. While `value` is empty, a button offers `suggested_tag`.
pub fn render_language_picker(
    lang: Lang,
    value: &str,
    suggested_tag: Option<&str>,
    on_change: Callback<AttrValue>,
) -> Html {
    let build_choice = |tag: &'static str| {
        let name = lang.get_language_name(tag);
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        (AttrValue::Static(tag), AttrValue::from(initial.to_uppercase() + rest))
    };
    let mut choices: Vec<ui::Choice> =
        Orthography::iter_languages().filter_map(Orthography::tag).map(build_choice).collect();
    super::sort_choices(&mut choices);
    choices.insert(0, (AttrValue::default(), t!(lang, "letters-no-language")));
    let suggestion_button = suggested_tag.filter(|_| value.is_empty()).map(|tag| {
        let label = t!(lang, "letters-use-suggested", language = lang.get_language_name(tag));
        let tag = AttrValue::from(tag.to_owned());
        let on_change = on_change.clone();
        // The button is removed after the click, so move focus to the preceding select.
        let onclick = move |event: MouseEvent| {
            let menu = event.target_unchecked_into::<web_sys::Element>().previous_element_sibling();
            if let Some(label) = menu {
                let _ = label.unchecked_into::<web_sys::HtmlElement>().focus();
            }
            on_change.emit(tag.clone());
        };
        html! { <button type="button" class="button" {onclick}>{ label }</button> }
    });
    let selected_tag = Orthography::from_tag(value).tag().unwrap_or(value);
    html! {
        <div class="controls">
            { ui::render_select(t!(lang, "letters-language-of-words"), selected_tag, &choices, on_change) }
            { suggestion_button.unwrap_or_default() }
        </div>
    }
}
