//! The Solver mode: suggests replies for a game played outside the app.

mod auto_mark;
mod replies;
mod used;

use bukva_core::app::chain::{GetAdvice, ListProfile};
use bukva_core::chain::{AdviceOptions, Identity};
use bukva_protocol::RunCommand;

use self::auto_mark::use_auto_mark_used;
use self::used::{create_mark_used_callback, render_used_words, use_undoable_clearing};
use super::entry_kind::EntryKind;
use super::setup::{
    build_setup, render_dictionary_picker, render_flag_checkbox, render_rule_fields, render_skip_field, use_dictionary,
    use_pinned_dictionary,
};
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

/// Up to this list size, the default opponent is assumed to know every entry.
const MAX_FULLY_KNOWN_LIST_SIZE: usize = 1_000;

const OPPONENTS: [(&str, Text); 2] =
    [("person", text!("chain-solver-a-person")), ("perfect", text!("chain-solver-a-perfect-player"))];

pub const OPPONENT_ATTRIBUTE: Attribute =
    Attribute::new_choice("opponent", text!("chain-opponent"), |lang| ui::translate_choices(lang, &OPPONENTS));
pub const AFTER_ATTRIBUTE: Attribute = Attribute::new_text("after", text!("chain-solver-last-word-or-letter"));

#[component]
pub fn Solver(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let (view, profile, load_failure) = use_dictionary(view);
    let kind = EntryKind::from_profile(profile.as_deref()).as_selector();
    let last_word = view.get_or("after", "");
    let is_blank = last_word.trim().is_empty();
    use_pinned_dictionary(&view, !is_blank || !view.get_list("used").is_empty());
    let undoable_view = use_undoable_clearing(&view, kind);
    let opponent = view.get_or(
        "opponent",
        if profile.as_ref().is_some_and(|list_profile| list_profile.entry_count <= MAX_FULLY_KNOWN_LIST_SIZE) {
            "perfect"
        } else {
            "person"
        },
    );
    let is_opponent_perfect = opponent == "perfect";
    let advice_task = use_query((!is_blank && load_failure.is_none()).then(|| {
        let options = AdviceOptions::default()
            .with_after(last_word.as_str())
            .with_used(view.get_list("used"))
            .with_obscure(view.get_flag("obscure", false))
            .with_perfect_opponent(is_opponent_perfect);
        RunCommand::new(build_setup(&view), GetAdvice(options))
    }));

    // The opponent's word in the list's spelling, or `None` if it is unlisted or already used.
    let unmarked_word = advice_task.get_fresh_value().and_then(|advice| match &advice.identity {
        Identity::Listed { word, is_used: false, .. } => Some(word.clone()),
        _ => None,
    });
    // The input that was last seen unused. Marking it as used does not make it a repetition.
    let unused_input = use_mut_ref(|| None::<AttrValue>);
    unused_input.replace_with(|input| {
        (unmarked_word.is_some() || input.as_ref() == Some(&last_word)).then(|| last_word.clone())
    });
    let can_be_repetition = unused_input.borrow().is_none();
    let (tracking_view, on_correct) = use_auto_mark_used(&undoable_view, unmarked_word.clone());
    let on_mark_used = create_mark_used_callback(&host, &view);
    let opponent_word = unmarked_word.clone();
    let on_pick =
        on_mark_used.reform(move |reply: AttrValue| opponent_word.iter().cloned().chain([reply.to_string()]).collect());
    let is_markable = unmarked_word.is_some();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(word) = &unmarked_word {
            on_mark_used.emit(vec![word.clone()]);
        }
    };
    let renderer = replies::AdviceRenderer { lang, kind, is_opponent_perfect, can_be_repetition, on_pick, on_correct };
    html! {
        <div class="stack">
            <form class="controls chain-entry" {onsubmit}>
                { ui::render_text_field(t!(lang, "chain-solver-last-name", kind = kind), last_word, "".into(), tracking_view.create_setter(AFTER_ATTRIBUTE.name)) }
                <button class="button" type="submit" disabled={!is_markable}>{ t!(lang, "chain-solver-mark-as-used") }</button>
                { render_dictionary_picker(&host, &tracking_view) }
            </form>
            <div class="chain-options">
                { render_options(lang, &view, profile.as_deref(), &opponent) }
                { render_used_words(lang, &tracking_view, kind) }
            </div>
            if let Some(load_failure) = load_failure {
                { load_failure }
            } else if is_blank {
                { ui::render_answer(t!(lang, "chain-solver-stuck-type-what-opponent", kind = kind)) }
            } else {
                { advice_task.render_result(|advice| renderer.render_advice(advice)) }
            }
        </div>
    }
}

fn render_options(lang: Lang, view: &View, profile: Option<&ListProfile>, opponent: &str) -> Html {
    let opponents = ui::translate_choices(lang, &OPPONENTS);
    ui::render_collapsible(
        t!(lang, "chain-solver-opponent-and-house-rules"),
        html! {
            <div class="controls">
                { ui::render_segmented_control(lang.translate(&OPPONENT_ATTRIBUTE.label), opponent, &opponents, view.create_setter("opponent")) }
                { render_skip_field(lang, view, profile) }
                { render_rule_fields(lang, view, profile) }
                { render_flag_checkbox(view, "obscure", t!(lang, "chain-solver-little-known-words-too")) }
            </div>
        },
    )
}
