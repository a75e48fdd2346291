//! The pupil page: name entry, the round of words, and the result summary.

mod history;
mod name_form;
mod round;
mod saves;
mod send_all;
mod summary;

use bukva_core::hangman::class::Attempt;

pub use self::saves::ATTEMPTS;
use self::saves::{SavedPupil, build_attempt_key};
use super::assignment;
use super::{build_key_prefix, get_display_title};
use crate::platform::store::{Record, Records};
use crate::ui::prelude::*;

/// The URL setting that holds the current pupil's id, so that a reload resumes, whereas the teacher's link always
/// prompts for a name.
const PUPIL_SETTING: &str = "pupil";

#[component]
pub fn PupilPage(ViewProps { view }: &ViewProps) -> Html {
    html! {
        <ui::ClassLanguage tag={view.get_or(ui::CLASS_LANGUAGE_SETTING, "")}>
            <ui::WithRecords group="pupil"><PupilScreen view={view.clone()} /></ui::WithRecords>
        </ui::ClassLanguage>
    }
}

#[component]
fn PupilScreen(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let attempts = use_records(&ATTEMPTS);
    let decoded_payload = assignment::use_assignment(view);
    let assignment = decoded_payload.as_ref().as_ref().and_then(|decode_result| decode_result.as_ref().ok());
    let set_id = assignment.map(|assignment| assignment.id);
    let attempt_key = use_memo((set_id, view.parse_setting::<u32>(PUPIL_SETTING)), |&(set_id, attempt_id)| {
        find_attempt_key(&attempts, set_id, attempt_id?)
    });
    let pupil = attempt_key.as_deref().and_then(|key| attempts.get(key));
    let pupil = pupil.as_deref();

    let screen_key = pupil.map(|pupil| (pupil.id, pupil.get_position()));
    let initial_screen_key = *use_state(|| screen_key);
    let has_screen_changed = use_mut_ref(|| false);
    *has_screen_changed.borrow_mut() |= screen_key != initial_screen_key;
    let takes_focus = *has_screen_changed.borrow();

    let content = match (pupil, &*decoded_payload) {
        (Some(pupil), _) if pupil.can_continue() => round::render_round(lang, &attempts, pupil, takes_focus),
        (Some(pupil), _) => {
            let props = summary::SummaryProps { view: view.clone(), pupil: pupil.clone(), takes_focus };
            render_lazy_component!(hangman_result, summary::Summary, props)
        }
        (None, Some(Ok(assignment))) => {
            html! { <name_form::NameForm view={view.clone()} assignment={assignment.clone()} {takes_focus} /> }
        }
        (None, Some(Err(error))) => ui::render_error(error.format_message(lang)),
        (None, None) => ui::render_notice(t!(lang, "class-open-teachers-link")),
    };
    let title = pupil.map(|pupil| &pupil.assignment).or(assignment).map(|assignment| assignment.title.as_str());
    let history = pupil.is_none().then(|| render_history(lang, view, &attempts, set_id));
    let on_next_pupil = view.on_change.reform(move |()| {
        if let Some(key) = attempt_key.as_deref() {
            attempts.update(key, SavedPupil::lock);
        }
        vec![(PUPIL_SETTING, None)]
    });
    html! {
        <div class="class-pupil stack">
            <div class="class-pupil-head">
                <h1 dir="auto">{ title.map_or_else(|| t!(lang, "hangman-hangman"), |title| get_display_title(lang, title)) }</h1>
                if let Some(pupil) = pupil {
                    <p dir="auto">{ pupil.name.clone() }</p>
                    { ui::render_button(t!(lang, "class-next-pupil"), on_next_pupil) }
                }
            </div>
            <div><div class="stack" key={format!("{screen_key:?}")}>{ content }</div></div>
            { history.unwrap_or_default() }
        </div>
    }
}

/// Returns the key of the attempt `attempt_id`. The keys are searched only if the URL names no set.
fn find_attempt_key(attempts: &Records<SavedPupil>, set_id: Option<u32>, attempt_id: u32) -> Option<String> {
    set_id.map(|set_id| build_attempt_key(set_id, attempt_id)).or_else(|| {
        let suffix = format!("/{attempt_id}");
        attempts.list_keys("").into_iter().find(|key| key.ends_with(&suffix))
    })
}

/// Renders the collapsed list of the attempts at `set_id`, or at every set if it is `None`.
fn render_history(lang: Lang, view: &View, attempts: &Records<SavedPupil>, set_id: Option<u32>) -> Html {
    let keys = attempts.list_keys(&set_id.map(build_key_prefix).unwrap_or_default());
    if keys.is_empty() {
        return Html::default();
    }
    let summary = t!(lang, "class-earlier-on-device", n = keys.len());
    let props = history::PupilHistoryProps { view: view.clone(), attempts: attempts.clone(), keys: keys.into() };
    ui::render_collapsible(summary, render_lazy_component!(hangman_result, history::PupilHistory, props))
}

/// Creates a callback that applies `mutate` to the stored attempt of the pupil in `snapshot`.
fn create_attempt_updater<T: 'static>(
    attempts: &Records<SavedPupil>,
    snapshot: &SavedPupil,
    mutate: fn(&mut Attempt, &T),
) -> Callback<T> {
    let (attempts, key, position) = (attempts.clone(), snapshot.get_key(), snapshot.get_position());
    Callback::from(move |input| {
        let now_ms = js_sys::Date::now() as u64;
        attempts.update(&key, |pupil| pupil.update_attempt(position, now_ms, |attempt| mutate(attempt, &input)));
    })
}

/// Creates a callback that displays the attempt of `pupil`, after locking it if `should_lock` and it is finished.
fn create_opener(view: &View, attempts: &Records<SavedPupil>, pupil: &SavedPupil, should_lock: bool) -> Callback<()> {
    let (attempts, key, id) = (attempts.clone(), pupil.get_key(), pupil.id);
    view.create_setter(PUPIL_SETTING).reform(move |()| {
        if should_lock {
            attempts.update(&key, SavedPupil::lock);
        }
        id
    })
}

fn format_progress(lang: Lang, SavedPupil { attempt, .. }: &SavedPupil) -> AttrValue {
    let (word_number, word_count) = (attempt.round_position() + 1, attempt.get_round_length());
    match attempt.retry_count() {
        0 => t!(lang, "hangman-play-word-of", n = word_number, all = word_count),
        _ => t!(lang, "class-retry-word-of", n = word_number, all = word_count),
    }
}
