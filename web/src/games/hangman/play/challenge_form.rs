//! The form that creates a challenge link.

use bukva_core::app::hangman::ParsedLines;

use super::challenge::{Challenge, ChallengeItem};
use crate::games::hangman::class::TEACHER_PAGE;
use crate::games::hangman::options;
use crate::games::hangman::picture::{PICTURE, Picture, render_picture_picker, use_picture};
use crate::games::hangman::reading_migration::convert_challenge_reading;
use crate::games::hangman::word_lines::{self, Screen, use_parsed_words};
use crate::platform::codec::{DecodeError, Format, Migration};
use crate::platform::settings::Settings;
use crate::platform::store::{Category, Collection, Draft, Record};
use crate::ui::parse_preview::{ParseState, is_edit, render_question, validate_parse_options};
use crate::ui::prelude::*;

/// The input text. It is stored here rather than in the URL, which would reveal the words.
pub static DRAFT: Collection<Draft> = Collection::new("hangman/challenge-draft", Category::Other);
pub static DRAFT_PARSE_OPTIONS: Collection<ParseState> = Collection::new("hangman/challenge-reading", Category::Other);

impl Format for ParseState {
    const MIGRATIONS: &[Migration] = &[convert_challenge_reading];

    fn validate(&self) -> Result<(), DecodeError> {
        validate_parse_options(&self.options)
    }
}

impl Record for ParseState {}

#[component]
pub fn ChallengeForm(ViewProps { view }: &ViewProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let drafts = use_records(&DRAFT);
    let draft = drafts.get_text();
    let stored_state = use_records(&DRAFT_PARSE_OPTIONS);
    let state = Rc::unwrap_or_clone(stored_state.get_or_default());
    let parse_task = use_parsed_words(&draft, &state.options);
    let picture = use_picture(view);
    let on_input = {
        let (drafts, stored_state) = (drafts.clone(), stored_state.clone());
        drafts.create_setter().reform(move |text: AttrValue| {
            if !is_edit(&drafts.get_text(), &text) {
                stored_state.remove("");
            }
            text
        })
    };
    let on_change = Callback::from(move |state| _ = stored_state.put(state));
    let suggested_language = parse_task.get_value().and_then(|parsed_words| parsed_words.suggested_language.clone());
    // Without a language, letters such as n and ñ would be one key.
    let language = view.get("language").or(suggested_language.clone().map(AttrValue::from)).unwrap_or_default();
    let parsed_words = parse_task.get_value();
    let ambiguous_words = parsed_words.as_ref().filter(|parsed_words| state.needs_confirmation(&parsed_words.report));
    let question =
        ambiguous_words.map(|words| render_question(lang, &words.report, &state, &on_change, Callback::noop()));
    let items =
        parsed_words.as_ref().filter(|_| question.is_none()).map(|words| list_items(lang, words)).unwrap_or_default();
    let is_multiline = draft.contains('\n');
    let label = if is_multiline { t!(lang, "hangman-play-words-or-phrases-one") } else { t!(lang, "common-your-word") };
    let options = html! {
        <>
            { ui::render_aside(format!("{} {}", t!(lang, "hangman-play-one-word-a-line"), t!(lang, "hangman-play-give-clue-write-after")).into()) }
            { ui::render_language_picker(lang, &language, suggested_language.as_deref(), view.create_setter("language")) }
            <div class="controls">
                { options::render_lives_picker(lang, view, options::get_lives(view)) }
                { render_picture_picker(&host, view, picture) }
            </div>
            if !host.is_widget {
                <p><a href={format!("#/hangman/{TEACHER_PAGE}")}>{ t!(lang, "class-teaching-a-class") }</a></p>
            }
        </>
    };
    html! {
        <div class={classes!("hangman-invite", "stack", is_multiline.then_some("multiline"))}>
            { ui::render_answer(t!(lang, "hangman-play-send-own-words-friend")) }
            { ui::render_text_area(label, draft, t!(lang, "hangman-play-challenge-word-example"), on_input) }
            { question.unwrap_or_else(|| render_challenge_link(lang, view, picture, &language, items)) }
            { word_lines::render_preview(lang, &parse_task, state, on_change, Screen::Challenge) }
            { ui::render_collapsible(t!(lang, "hangman-play-more-words-settings"), options) }
        </div>
    }
}

/// Returns the words of the link, or none if `parsed_words` has an error.
fn list_items(lang: Lang, parsed_words: &ParsedLines) -> Vec<ChallengeItem> {
    let is_valid = word_lines::get_validation_error(lang, parsed_words).is_none();
    let lines = parsed_words.iter_playable_lines().filter(|_| is_valid);
    lines.map(|line| ChallengeItem { word: line.word.clone(), clue: line.clue.clone() }).collect()
}

/// Renders the button that shares the link, which is disabled while `items` is empty.
fn render_challenge_link(
    lang: Lang,
    view: &View,
    picture: Picture,
    language: &AttrValue,
    items: Vec<ChallengeItem>,
) -> Html {
    let button_label = t!(lang, "hangman-play-send-the-link");
    if items.is_empty() {
        return ui::render_primary_button(button_label, None);
    }
    let label = t!(lang, "hangman-play-the-link-with-words", n = items.len());
    let settings = Settings::default().with_changes(vec![
        ("challenge", Some(Challenge { items, lives: options::get_lives(view) }.to_code().into())),
        ("language", Some(language.clone()).filter(|tag| !tag.is_empty())),
        (PICTURE.name, Some(picture.to_slug().into())),
    ]);
    let link = view.build_share_link("play", &settings);
    ui::concat_nodes([
        ui::render_share_button(button_label, link.clone().into()),
        ui::render_link_field(label, &link),
        ui::render_external_link(link, t!(lang, "hangman-play-try-it-yourself")),
    ])
}
