//! The editor of a set's title, words and settings. Every change is stored immediately.

use web_sys::{File, FileList};

use super::file_import::FileImport;
use super::list_import::ListImport;
use super::{Step, create_set_updater, get_title_error};
use crate::games::hangman::class::sets::WordSet;
use crate::games::hangman::options::{self, LIVES};
use crate::games::hangman::picture::{PICTURE, PICTURES};
use crate::games::hangman::word_lines::{self, Screen, use_parsed_words};
use crate::platform::generate_seed;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub set: WordSet,
}

#[component]
pub fn Editor(EditorProps { set }: &EditorProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let parse_task = use_parsed_words(&set.text, &set.parse_options);
    let parse_result = parse_task.get_value();
    let form = use_node_ref();
    let focus_target = form.clone();
    let is_blank = set.is_blank();
    use_effect_with((), move |()| {
        if is_blank {
            ui::focus_descendant(&focus_target, "input");
        }
    });

    let is_saved = use_state_eq(|| true);
    let (commit_store, setter) = (store.clone(), is_saved.setter());
    use_effect_with(set.clone(), move |_| {
        wasm_bindgen_futures::spawn_local(async move { setter.set(commit_store.commit().await.is_ok()) });
    });

    let create_text_updater = |mutate: fn(&mut WordSet, AttrValue)| create_set_updater(&store, set.id, mutate);
    let on_title = create_text_updater(|set, title| set.title = title.to_string());
    let on_text = create_text_updater(|set, text| set.set_text(&text));
    let on_language = create_text_updater(|set, tag| set.language = tag.to_string());
    let on_screen_language = create_text_updater(|set, tag| set.screen_language = tag.to_string());
    let on_picture = create_text_updater(|set, slug| set.picture = slug.to_string());
    let on_lives = create_text_updater(|set, lives| set.lives = lives.parse().unwrap_or(set.lives));
    let on_parse_state = create_set_updater(&store, set.id, WordSet::set_parse_state);
    let on_articles = create_set_updater(&store, set.id, |set, is_checked| set.shows_articles = is_checked);
    // The key resets the preview's options for each file.
    let keyed_file = use_state(|| None::<(u32, File)>);
    let set_file = keyed_file.setter();
    let on_file = Callback::from(move |file: Option<File>| set_file.set(file.map(|file| (generate_seed(), file))));
    let editor = form.clone();
    let on_close = on_file.reform(move |()| {
        ui::focus_descendant(&editor, "input[type=file]");
        None
    });

    let lives_choices = LIVES.choices.map(|build_choices| build_choices(lang)).unwrap_or_default();
    let suggested_language = parse_result.as_ref().and_then(|parsed_words| parsed_words.suggested_language.as_deref());
    let word_count = parse_result.as_ref().map_or(0, |parsed_words| parsed_words.iter_playable_lines().count());
    html! {
        <div class="split" ref={form}>
            <ui::DropArea class="class-editor stack" on_drop={on_file.reform(|files: FileList| files.get(0))}>
                { ui::render_text_field(t!(lang, "class-title"), set.title.clone().into(), t!(lang, "class-title-example"), on_title) }
                { get_title_error(lang, set).map(ui::render_error).unwrap_or_default() }
                { word_lines::render_words_input(lang, &set.text, on_text) }
                <div class="row">
                    { ui::render_file_button(t!(lang, "class-from-a-file"), on_file.reform(Some)) }
                    { ui::render_aside(t!(lang, "lists-or-drop-it-here")) }
                </div>
                if let Some((key, file)) = (*keyed_file).clone() {
                    <FileImport {key} set_id={set.id} {file} {word_count} {on_close} />
                }
                { ui::render_collapsible(t!(lang, "class-from-my-lists"), html! { <ListImport set_id={set.id} {word_count} /> }) }
                { ui::render_language_picker(lang, &set.language, suggested_language, on_language) }
                { ui::render_checkbox(t!(lang, "class-show-articles"), set.shows_articles, on_articles) }
                <div class="controls">
                    { ui::render_select(lang.translate(&PICTURE.label), &set.picture, &options::build_choices(lang, &PICTURES), on_picture) }
                    { ui::render_select(lang.translate(&LIVES.label), &set.lives.to_string(), &lives_choices, on_lives) }
                </div>
                { render_screen_language_picker(lang, &set.screen_language, on_screen_language) }
                <div class="row">
                    <a class="button primary" href={Step::Link.build_href(set.id)}>{ t!(lang, "class-get-the-link") }</a>
                    if *is_saved {
                        { ui::render_aside(t!(lang, "class-saved-as-you-type")) }
                    }
                </div>
            </ui::DropArea>
            { word_lines::render_preview(lang, &parse_task, set.get_parse_state(), on_parse_state, Screen::SetEditor) }
        </div>
    }
}

fn render_screen_language_picker(lang: Lang, tag: &str, on_change: Callback<AttrValue>) -> Html {
    let mut choices = vec![(AttrValue::default(), t!(lang, "class-screen-language-of-device"))];
    choices.extend(Lang::iter_for_class().map(|choice| (choice.tag().into(), choice.name().into())));
    html! {
        <>
            <div class="controls">{ ui::render_select(t!(lang, "class-screen-language"), tag, &choices, on_change) }</div>
            if Lang::from_class_tag(tag).is_some_and(Lang::is_partial) {
                { ui::render_aside(t!(lang, "class-screen-language-model-written")) }
            }
        </>
    }
}
