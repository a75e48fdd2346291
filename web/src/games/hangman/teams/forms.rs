//! The forms in which a player names the whole word, and a host sets it.

use bukva_core::app::words::MAX_ENTRY_LENGTH;

use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WordFormProps {
    /// The text is cleared when this changes, so a refused word stays to be corrected.
    pub move_count: usize,
    pub is_enabled: bool,
    pub on_word: Callback<String>,
    /// The element that Escape focuses.
    pub board: NodeRef,
}

#[component]
pub fn WordForm(WordFormProps { move_count, is_enabled, on_word, board }: &WordFormProps) -> Html {
    let lang = use_host().lang;
    let text = use_state_eq(AttrValue::default);
    let on_input = ui::create_state_setter(&text);
    let on_clear = on_input.clone();
    use_effect_with(*move_count, move |_| on_clear.emit(AttrValue::default()));
    let (word, on_word, board) = (text.to_string(), on_word.clone(), board.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if !word.trim().is_empty() {
            on_word.emit(word.clone());
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            ui::focus_element(&board);
        }
    };
    let label = t!(lang, "teams-whole-word");
    html! {
        <form {onsubmit} {onkeydown}>
            { ui::render_text_field(label.clone(), (*text).clone(), label, on_input) }
            <button type="submit" class="button" disabled={!is_enabled}>{ t!(lang, "teams-name-it") }<kbd aria-hidden="true">{ "Enter" }</kbd></button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub struct HostFormProps {
    pub progress: AttrValue,
    /// Receives the word and its clue.
    pub on_word: Callback<(String, String)>,
    pub on_quit: Callback<()>,
}

#[component]
pub fn HostForm(HostFormProps { progress, on_word, on_quit }: &HostFormProps) -> Html {
    let lang = use_host().lang;
    let word = use_state(AttrValue::default);
    let clue = use_state(AttrValue::default);
    let is_visible = use_state(|| false);
    let has_error = use_state(|| false);
    let form = use_node_ref();
    let mounted_form = form.clone();
    use_effect_with((), move |()| ui::focus_descendant(&mounted_form, "input"));
    let entry = (word.trim().to_owned(), clue.trim().to_owned());
    let is_valid = entry.0.contains(char::is_alphabetic)
        && [&entry.0, &entry.1].iter().all(|text| text.chars().count() <= MAX_ENTRY_LENGTH);
    let (on_word, error_setter) = (on_word.clone(), has_error.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if is_valid { on_word.emit(entry.clone()) } else { error_setter.set(true) }
    };
    html! {
        <form class="teams-host stack" ref={form} {onsubmit}>
            <h2>{ progress.clone() }</h2>
            // A password field would disable input methods and non-Latin layouts.
            <div class={classes!((!*is_visible).then_some("teams-masked"))}>
                { ui::render_text_field(t!(lang, "teams-secret-word"), (*word).clone(), AttrValue::default(), ui::create_state_setter(&word)) }
            </div>
            { ui::render_text_field(t!(lang, "teams-clue"), (*clue).clone(), AttrValue::default(), ui::create_state_setter(&clue)) }
            { ui::render_checkbox(t!(lang, "teams-show-word"), *is_visible, ui::create_state_setter(&is_visible)) }
            if *has_error && !is_valid {
                { ui::render_error(t!(lang, "teams-invalid-word", max = MAX_ENTRY_LENGTH)) }
            }
            <div class="row">
                <button type="submit" class="button primary">{ t!(lang, "teams-start") }</button>
                { ui::render_button(t!(lang, "teams-new-round"), on_quit.clone()) }
            </div>
        </form>
    }
}
