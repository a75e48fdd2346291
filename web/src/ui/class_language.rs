//! Renders a class's screen in the language that the teacher chose.

use super::prelude::*;

/// The setting that carries the language in a link. `static/js/prefetch.js` reads it too.
pub const CLASS_LANGUAGE_SETTING: &str = "lang";

#[derive(PartialEq, Properties)]
pub struct ClassLanguageProps {
    /// If no language has this tag, `children` keep that of the host.
    pub tag: AttrValue,
    pub children: Html,
}

/// Provides `children` with the language `tag`, once it is downloaded. If the download fails, they keep the host's
/// language, under the failure and its retry button.
#[component]
pub fn ClassLanguage(ClassLanguageProps { tag, children }: &ClassLanguageProps) -> Html {
    let host = use_host();
    let live_region = use_node_ref();
    let requested_lang = Lang::from_class_tag(tag).unwrap_or(host.lang);
    let pending_lang = Some(requested_lang).filter(|lang| !lang.is_catalogue_loaded());
    let task = ui::use_keyed_task(pending_lang, async |lang, _| lang.load_catalogue().await);
    let is_ready = pending_lang.is_none() || task.get_failure().is_some();
    let lang = if pending_lang.is_some() { host.lang } else { requested_lang };
    let content = html! { <ui::UndoArea>{ children.clone() }</ui::UndoArea> };
    html! {
        <div class="stack" lang={lang.tag()}>
            if pending_lang.is_some() {
                { task.render_result(|_| Html::default()) }
            }
            if is_ready {
                { Host { lang, live_region, ..host }.provide_context(content) }
            }
        </div>
    }
}
