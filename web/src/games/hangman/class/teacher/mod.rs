//! The teacher page: the list of sets and, for each set, its editor, link, worksheet and results.

mod appending;
mod editor;
mod file_import;
mod handout;
mod language;
mod list_import;
mod overview;
mod paste_form;
mod result_csv;
mod result_import;
mod result_rows;
mod result_table;
mod team_link;
mod worksheet;

pub use self::paste_form::PASTED_LINKS;
use self::result_import::{ImportReport, import_payloads};
pub use self::team_link::SetChooser;
use super::assignment::MAX_TITLE_LENGTH;
use super::results::{PupilResult, RESULTS};
use super::sets::{SETS, WordSet};
use super::{TEACHER_PAGE, build_key_prefix, get_display_title, result_batch};
use crate::games::hangman::word_lines::{self, Screen, use_parsed_words};
use crate::platform::settings::Settings;
use crate::platform::store::Store;
use crate::ui::parse_preview::render_question;
use crate::ui::prelude::*;

const SET_SETTING: &str = "set";
const STEP_SETTING: &str = "show";

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Words,
    Link,
    Worksheet,
    Results,
}

/// Indexed by `Step` discriminant.
const STEPS: [(Step, &str, Text); 4] = [
    (Step::Words, "words", text!("class-words")),
    (Step::Link, "link", text!("class-link")),
    (Step::Worksheet, "worksheet", text!("class-worksheet")),
    (Step::Results, "results", text!("class-results")),
];

impl Step {
    fn to_slug(self) -> &'static str {
        STEPS[self as usize].1
    }

    fn build_href(self, set_id: u32) -> String {
        format!("#/hangman/{TEACHER_PAGE}?{SET_SETTING}={set_id}&{STEP_SETTING}={}", self.to_slug())
    }

    fn open_page(self, view: &View, set_id: u32) {
        view.apply_changes(vec![
            (SET_SETTING, Some(set_id.to_string().into())),
            (STEP_SETTING, Some(self.to_slug().into())),
            (result_batch::SETTING_NAME, None),
        ]);
    }
}

#[component]
pub fn TeacherPage(ViewProps { view }: &ViewProps) -> Html {
    html! { <ui::WithRecords group="class"><TeacherScreen view={view.clone()} /></ui::WithRecords> }
}

#[component]
fn TeacherScreen(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let id = view.parse_setting::<u32>(SET_SETTING);
    let sets = use_records(&SETS);
    let set = id.and_then(|id| sets.get(&id.to_string())).map(Rc::unwrap_or_clone);
    let all_results = use_records(&RESULTS);
    let results = use_memo((all_results, id), |(results, id)| {
        id.map(|id| results.list_by_prefix(&build_key_prefix(id))).unwrap_or_default()
    });
    let report = use_link_import(view);
    let content = match id.filter(|_| set.is_some() || !results.is_empty()) {
        Some(id) => html! { <SetPage key={id} view={view.clone()} {id} {set} {results} /> },
        None => html! { <overview::Overview view={view.clone()} /> },
    };
    // A refused link stays in the URL. An accepted one is replaced by the id of its first set.
    let is_refused = view.get(result_batch::SETTING_NAME).is_some();
    let report =
        report.as_ref().filter(|report| report.titles.keys().next().map_or(is_refused, |&first| Some(first) == id));
    let notice = report.map(|report| report.render_banners(lang, id)).unwrap_or_default();
    html! { <div class="class-teacher stack">{ notice }<div>{ content }</div></div> }
}

/// Stores the results in the URL's `result` setting, and navigates to the table of their first set. Returns the report
/// once they are committed.
#[hook]
fn use_link_import(view: &View) -> UseStateHandle<Option<ImportReport>> {
    let store = use_host().store;
    let committed_report = use_state(|| None);
    let setter = committed_report.setter();
    let view = view.clone();
    use_effect_with(view.get(result_batch::SETTING_NAME), move |payload| {
        let Some(payload) = payload else { return };
        let report = import_payloads(&store, &[payload]);
        // A refusal is rendered at once, since the shell remembers a link whose view displays no error.
        let Some(&set_id) = report.titles.keys().next() else { return setter.set(Some(report)) };
        Step::Results.open_page(&view, set_id);
        wasm_bindgen_futures::spawn_local(async move { setter.set(Some(report.commit(&store).await)) });
    });
    committed_report
}

/// Creates a callback that applies `mutate` to the stored set `id`. It does nothing if another tab has deleted the set.
fn create_set_updater<T: 'static>(store: &Store, id: u32, mutate: fn(&mut WordSet, T)) -> Callback<T> {
    let sets = store.open(&SETS);
    Callback::from(move |input| _ = sets.update(&id.to_string(), |set| mutate(set, input)))
}

#[derive(PartialEq, Properties)]
struct SetPageProps {
    view: View,
    id: u32,
    /// `None` if only the set's results are stored on this device.
    set: Option<WordSet>,
    /// Oldest first.
    results: Rc<Vec<Rc<PupilResult>>>,
}

#[component]
fn SetPage(SetPageProps { view, id, set, results }: &SetPageProps) -> Html {
    let lang = use_host().lang;
    let requested_step = STEPS.iter().find(|(_, slug, _)| view.get(STEP_SETTING).is_some_and(|step| step == *slug));
    let step = if set.is_some() { requested_step.map_or(Step::Words, |&(step, ..)| step) } else { Step::Results };
    let render_tab = |&(tab_step, _, title): &(Step, &str, Text)| {
        html! { <a href={tab_step.build_href(*id)} aria-current={(tab_step == step).then_some("page")}>{ lang.translate(&title) }</a> }
    };
    let title = set.as_ref().map(|set| &set.title).or(results.last().map(|result| &result.title));
    let title = get_display_title(lang, title.map_or("", String::as_str));
    let content = match (set.clone(), step) {
        (Some(set), Step::Words) => html! { <editor::Editor {set} /> },
        (Some(set), Step::Link | Step::Worksheet) => html! { <Handout view={view.clone()} {set} {step} /> },
        _ => {
            html! { <result_table::Results set_id={*id} set={set.clone()} title={title.clone()} results={results.clone()} /> }
        }
    };
    html! {
        <div class="stack">
            <div class="class-set-head screen-only">
                // A URL without settings would restore the last view, which is this set.
                <a href={format!("#/hangman/{TEACHER_PAGE}?{STEP_SETTING}=sets")}>{ t!(lang, "class-all-sets") }</a>
                <h2 dir="auto">{ title }</h2>
                if let Some(set) = set {
                    <nav class="class-steps" aria-label={t!(lang, "class-steps")}>{ for STEPS.iter().map(render_tab) }</nav>
                    <team_link::TeamLink set={set.clone()} settings={Settings::from_query("projector=1")} label={t!(lang, "class-play-on-projector")} />
                } else {
                    { ui::render_aside(t!(lang, "class-set-not-here")) }
                }
            </div>
            <div class="stack">{ content }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HandoutProps {
    view: View,
    set: WordSet,
    step: Step,
}

/// Renders the link or the worksheet, or else the set's validation error or the question about its ambiguities.
#[component]
fn Handout(HandoutProps { view, set, step }: &HandoutProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let parse_task = use_parsed_words(&set.text, &set.parse_options);
    let state = set.get_parse_state();
    let on_change = create_set_updater(&store, set.id, WordSet::set_parse_state);
    if let Some(parsed_words) = parse_task.get_value().filter(|parsed| state.needs_confirmation(&parsed.report)) {
        return html! {
            <>
                { render_question(lang, &parsed_words.report, &state, &on_change, Callback::noop()) }
                { word_lines::render_preview(lang, &parse_task, state, on_change, Screen::Question) }
            </>
        };
    }
    parse_task.render_result(|parsed_words| {
        let assignment = set.build_assignment(&parsed_words.lines);
        let empty_set_error = assignment.words.is_empty().then(|| t!(lang, "class-no-words-yet"));
        match get_title_error(lang, set)
            .or_else(|| word_lines::get_validation_error(lang, parsed_words))
            .or(empty_set_error)
        {
            Some(error) => html! {
                <>
                    { ui::render_error(error) }
                    <p><a href={Step::Words.build_href(set.id)}>{ t!(lang, "class-go-to-words") }</a></p>
                </>
            },
            None => html! {
                <>
                    if language::depends_on_language(&assignment) {
                        { language::render_question(lang, &store, set, parsed_words) }
                    }
                    if language::is_resolved(set, &assignment) {
                        if *step == Step::Link {
                            { handout::render_link_and_qr_code(lang, view, &assignment, &set.screen_language) }
                        } else {
                            { worksheet::render_worksheet(lang, view, &assignment, &set.screen_language) }
                        }
                    }
                </>
            },
        }
    })
}

fn get_title_error(lang: Lang, set: &WordSet) -> Option<AttrValue> {
    (set.title.trim().chars().count() > MAX_TITLE_LENGTH)
        .then(|| t!(lang, "class-title-too-long", max = MAX_TITLE_LENGTH))
}
