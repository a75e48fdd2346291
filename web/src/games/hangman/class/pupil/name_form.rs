//! The form that prompts for the pupil's name.

use super::saves::{ATTEMPTS, SavedPupil};
use super::{PUPIL_SETTING, create_opener, format_progress};
use crate::games::hangman::class::assignment::Assignment;
use crate::games::hangman::class::build_key_prefix;
use crate::games::hangman::class::results::{MAX_NAME_LENGTH, compute_name_key};
use crate::games::hangman::picture::Picture;
use crate::platform::generate_seed;
use crate::platform::store::{Record, Records};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NameFormProps {
    pub view: View,
    pub assignment: Assignment,
    pub takes_focus: bool,
}

#[component]
pub fn NameForm(NameFormProps { view, assignment, takes_focus }: &NameFormProps) -> Html {
    let lang = use_host().lang;
    let attempts = use_records(&ATTEMPTS);
    let name_input = use_state(AttrValue::default);
    let was_submitted = use_state(|| false);
    // The key of the latest attempt under the submitted name.
    let earlier_key = use_state_eq(|| None::<String>);
    let earlier_pupil = earlier_key.as_deref().and_then(|key| attempts.get(key));
    let container = use_node_ref();
    let focus_target = container.clone();
    let focus_selector = if earlier_pupil.is_some() { Some(".banner button") } else { takes_focus.then_some("input") };
    use_effect_with(focus_selector, move |selector| {
        if let Some(selector) = selector {
            ui::focus_descendant(&focus_target, selector);
        }
    });
    let prefix = build_key_prefix(assignment.id);
    let latest_pupil = use_memo((attempts.clone(), prefix.clone()), |(attempts, prefix)| {
        attempts.get(attempts.list_keys(prefix).last()?)
    });

    let name = name_input.split_whitespace().collect::<Vec<_>>().join(" ");
    let validation_error = match name.chars().count() {
        0 => Some(t!(lang, "class-name-needed")),
        1..=MAX_NAME_LENGTH => None,
        _ => Some(t!(lang, "class-name-too-long", max = MAX_NAME_LENGTH)),
    };
    // The id is generated once per form, so that a double submit creates only one attempt.
    let id = *use_state(generate_seed);
    let name_key = compute_name_key(&name);
    let on_start = {
        let (attempts, assignment, latest_pupil) = (attempts.clone(), assignment.clone(), latest_pupil.clone());
        view.create_setter(PUPIL_SETTING).reform(move |()| {
            // The browser's Back button could otherwise return to the previous pupil's answers.
            if let Some(previous_pupil) = &*latest_pupil {
                attempts.update(&previous_pupil.get_key(), SavedPupil::lock);
            }
            attempts.merge(SavedPupil::new(id, name.clone(), assignment.clone()));
            id
        })
    };
    let onsubmit = {
        let (attempts, on_start, is_valid) = (attempts.clone(), on_start.clone(), validation_error.is_none());
        let (was_submitted, earlier_key) = (was_submitted.setter(), earlier_key.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            if !is_valid {
                return was_submitted.set(true);
            }
            let is_match = |pupil: &Rc<SavedPupil>| pupil.id != id && compute_name_key(&pupil.name) == name_key;
            match attempts.list_by_prefix(&prefix).into_iter().rfind(is_match) {
                Some(pupil) => earlier_key.set(Some(pupil.get_key())),
                None => on_start.emit(()),
            }
        }
    };
    let (name_setter, key_setter) = (name_input.setter(), earlier_key.setter());
    let on_input = Callback::from(move |text| {
        name_setter.set(text);
        key_setter.set(None);
    });
    let picture = Picture::from_slug(&assignment.picture).unwrap_or_default();
    html! {
        <div class="class-start stack" ref={container}>
            { picture.render_figure(lang, assignment.lives, assignment.lives, false) }
            { ui::render_answer(t!(lang, "class-words-to-guess", n = assignment.words.len())) }
            <form class="controls" {onsubmit}>
                { ui::render_text_field(t!(lang, "class-your-name"), (*name_input).clone(), AttrValue::default(), on_input) }
                <button type="submit" class="button primary">{ t!(lang, "common-start") }</button>
            </form>
            if let Some(validation_error) = validation_error.filter(|_| *was_submitted) {
                { ui::render_error(validation_error) }
            }
            if let Some(pupil) = earlier_pupil {
                { render_earlier_attempt_prompt(lang, view, &attempts, &pupil, on_start) }
            } else if let Some(pupil) = latest_pupil.as_deref().filter(|pupil| pupil.ended_at_ms.is_none()) {
                { ui::render_button(t!(lang, "class-continue-as", name = pupil.name), create_opener(view, &attempts, pupil, false)) }
            }
        </div>
    }
}

/// Asks whether to return to the attempt of `pupil`, whose name was submitted again, or to start another.
fn render_earlier_attempt_prompt(
    lang: Lang,
    view: &View,
    attempts: &Records<SavedPupil>,
    pupil: &SavedPupil,
    on_start: Callback<()>,
) -> Html {
    let (message, open_label) = if pupil.can_continue() {
        let message = t!(lang, "class-name-has-game", name = pupil.name, progress = format_progress(lang, pupil));
        (message, t!(lang, "class-continue-as", name = pupil.name))
    } else {
        (t!(lang, "class-name-has-result", name = pupil.name), t!(lang, "class-see-the-result"))
    };
    html! {
        <div class="banner" role="status">
            <p>{ message }{ " " }{ t!(lang, "class-add-surname") }</p>
            { ui::render_primary_button(open_label, create_opener(view, attempts, pupil, !pupil.can_continue())) }
            { ui::render_button(t!(lang, "common-start-again"), on_start) }
        </div>
    }
}
