//! The status display of a running, stopped or finished import.

use super::wiki_import::{CategoryImport, ImportError};
use crate::ui::prelude::*;

/// Callbacks for the buttons of a stopped or finished import.
pub struct Actions {
    pub on_resume: Callback<CategoryImport>,
    pub on_use_titles: Callback<CategoryImport>,
    pub on_discard: Callback<CategoryImport>,
}

pub fn render_import_status(lang: Lang, import: &CategoryImport, actions: &Actions) -> Html {
    if import.is_running() {
        render_running_import(lang, import)
    } else if import.is_finished() {
        render_finished_import(lang, import, actions)
    } else {
        render_stopped_import(lang, import, actions)
    }
}

fn render_action_button(label: AttrValue, import: &CategoryImport, action: &Callback<CategoryImport>) -> Html {
    let import = import.clone();
    ui::render_button(label, action.reform(move |()| import.clone()))
}

fn format_title_count(lang: Lang, import: &CategoryImport) -> AttrValue {
    t!(lang, "wiki-titles-so-far", n = import.count())
}

fn render_running_import(lang: Lang, import: &CategoryImport) -> Html {
    let seconds = import.wait_seconds();
    let retry_message = (seconds > 0).then(|| t!(lang, "wiki-wiki-not-answering-trying", n = seconds));
    let progress_value = ((import.fraction() * 1000.0) as u32).to_string();
    html! {
        <div class="working">
            <progress aria-label={t!(lang, "common-progress")} max="1000" value={progress_value} />
            <span>{ format_title_count(lang, import) }</span>
            { render_action_button(t!(lang, "common-cancel"), import, &Callback::from(|import: CategoryImport| import.stop())) }
            <span role="status">{ retry_message }</span>
        </div>
    }
}

fn render_finished_import(lang: Lang, import: &CategoryImport, actions: &Actions) -> Html {
    html! {
        <div class="banner" role="status">
            <p>{ t!(lang, "wiki-import-finished", name = import.name(), n = import.count()) }</p>
            <div class="row">
                { render_action_button(t!(lang, "wiki-check-and-save"), import, &actions.on_use_titles) }
                { render_action_button(t!(lang, "wiki-discard"), import, &actions.on_discard) }
            </div>
        </div>
    }
}

fn render_stopped_import(lang: Lang, import: &CategoryImport, actions: &Actions) -> Html {
    let error = ImportError::from_import(import);
    let has_titles = import.count() > 0;
    let sentences = [
        (has_titles || error.is_none()).then(|| t!(lang, "wiki-import-stopped", name = import.name())),
        error.as_ref().map(|error| error.format_message(lang)),
        has_titles.then(|| format_title_count(lang, import)),
    ];
    let sentences: Vec<_> = sentences.iter().flatten().map(AttrValue::as_str).collect();
    html! {
        <div class={classes!("banner", error.is_some().then_some("problem"))} role="alert">
            <p>{ sentences.join(" ") }</p>
            <div class="row">
                if error.as_ref().is_none_or(ImportError::can_resume) {
                    { render_action_button(t!(lang, "wiki-resume"), import, &actions.on_resume) }
                }
                if has_titles {
                    { render_action_button(t!(lang, "wiki-use-these-titles"), import, &actions.on_use_titles) }
                }
                { render_action_button(t!(lang, "wiki-discard"), import, &actions.on_discard) }
            </div>
        </div>
    }
}
