//! The language picker of a stored list, which saves a copy in the selected language.

use bukva_core::app::words::ListSummary;
use bukva_core::words::ParseOptions;
use bukva_protocol::requests::lists::{ExportList, PreviewList, SaveList, SavedListInfo};

use crate::platform::user_lists::ListMetadata;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SavedLanguageProps {
    pub list: ListMetadata,
    pub summary: Rc<ListSummary>,
}

/// Saves a copy instead of modifying the list, since saved games and links depend on its letters.
#[component]
pub fn SavedLanguage(SavedLanguageProps { list, summary }: &SavedLanguageProps) -> Html {
    let lang = use_host().lang;
    let current_tag = AttrValue::from(summary.language.clone().unwrap_or_default());
    let selected_tag = use_state(|| current_tag.clone());
    let copy_task = use_task::<SavedListInfo>();

    let on_choose = {
        let selected_tag = selected_tag.setter();
        let copy_task = copy_task.clone();
        Callback::from(move |tag| {
            copy_task.clear();
            selected_tag.set(tag);
        })
    };
    let on_copy = {
        let language = if selected_tag.is_empty() {
            t!(lang, "letters-no-language")
        } else {
            lang.get_language_name(&selected_tag)
        };
        let name = format!("{} ({language})", list.name);
        let options = ParseOptions::default().with_language(selected_tag.as_str());
        let id = list.id.clone();
        let copy_task = copy_task.clone();
        Callback::from(move |()| {
            let id = id.clone();
            let name = name.clone();
            let options = options.clone();
            copy_task.start(async move |engine| {
                let input = engine.send_request(&ExportList(id.clone())).await?;
                let parse_result = engine.send_request(&PreviewList { input, options: options.clone() }).await?;
                let entry_count = parse_result.summary.health.size;
                engine.send_request(&SaveList { content: parse_result.content, name: name.clone(), entry_count }).await
            });
        })
    };
    html! {
        <div class="stack">
            { ui::render_language_picker(lang, &selected_tag, summary.suggested_language.as_deref(), on_choose) }
            if *selected_tag != current_tag {
                <div>{ ui::render_button(t!(lang, "letters-save-copy"), on_copy) }</div>
            }
            { copy_task.render_result(|saved_list| ui::render_notice(t!(lang, "letters-copy-saved", name = saved_list.name))) }
        </div>
    }
}
