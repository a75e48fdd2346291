//! Manages the used words, which are stored in the `used` setting.

use crate::platform::settings::Changes;
use crate::ui::prelude::*;

fn build_used_setting(used_words: &[String]) -> (&'static str, Option<AttrValue>) {
    ("used", (!used_words.is_empty()).then(|| used_words.join(",").into()))
}

pub fn append_used_words(view: &View, words: &[String]) -> (&'static str, Option<AttrValue>) {
    let mut used_words = view.get_list("used");
    // Strip commas: they delimit the setting's words and are ignored in name matching.
    for word in words.iter().map(|word| word.replace(',', "")) {
        if !used_words.contains(&word) {
            used_words.push(word);
        }
    }
    build_used_setting(&used_words)
}

/// Creates a callback that marks words as used and announces the last one.
pub fn create_mark_used_callback(host: &Host, view: &View) -> Callback<Vec<String>> {
    let host = host.clone();
    let original_view = view.clone();
    view.on_change.reform(move |words: Vec<String>| {
        if let Some(word) = words.last() {
            host.announce_message(&t!(host.lang, "chain-solver-is-marked-as-used", word = word));
        }
        vec![append_used_words(&original_view, &words)]
    })
}

/// Wraps `view` to offer undo for any change that clears the used words: Clear, or a dictionary change.
#[hook]
pub fn use_undoable_clearing(view: &View, kind: &'static str) -> View {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let latest_view = use_mut_ref(|| view.clone());
    latest_view.replace(view.clone());
    let original_view = view.clone();
    let on_change = view.on_change.reform(move |changes: Changes| {
        if !original_view.get_list("used").is_empty() && changes.contains(&("used", None)) {
            let applied_changes = changes.clone();
            let previous_view = original_view.clone();
            let latest_view = latest_view.clone();
            let on_undo = original_view.on_change.reform(move |()| {
                let latest_view = latest_view.borrow();
                // A setting that was changed again keeps its later value.
                let is_unchanged = |(name, value): &&(&str, _)| *name != "used" && latest_view.get(name) == *value;
                let inverse_changes =
                    applied_changes.iter().filter(is_unchanged).map(|&(name, _)| (name, previous_view.get(name)));
                inverse_changes.chain([append_used_words(&previous_view, &latest_view.get_list("used"))]).collect()
            });
            undo.show_prompt(t!(lang, "chain-solver-used-words-cleared", kind = kind), on_undo);
        }
        changes
    });
    View { on_change, ..view.clone() }
}

pub fn render_used_words(lang: Lang, view: &View, kind: &'static str) -> Html {
    let used_words = view.get_list("used");
    let on_clear = view.on_change.reform(|()| vec![("used", None)]);
    let marked_words = used_words.clone();
    let on_unmark = view.on_change.reform(move |word: AttrValue| {
        vec![build_used_setting(&marked_words.iter().filter(|&other| word != *other).cloned().collect::<Vec<_>>())]
    });
    ui::render_collapsible(
        t!(lang, "chain-solver-used-words", n = used_words.len(), kind = kind),
        html! {
            <div class="stack chain-used">
                <ui::WordList lines={used_words.join("\n")} on_pick={on_unmark} />
                <div class="row">
                    { ui::render_aside(t!(lang, "chain-solver-tap-word-put-back", kind = kind)) }
                    { ui::render_button(t!(lang, "common-clear"), (!used_words.is_empty()).then_some(on_clear)) }
                </div>
            </div>
        },
    )
}
