//! A printable worksheet: each clue with one box per letter.

use bukva_core::app::sort_cold_by_key;
use bukva_core::app::words::{is_letter, is_right_to_left};
use bukva_core::words::Orthography;

use crate::games::hangman::class::assignment::Assignment;
use crate::games::hangman::class::get_display_title;
use crate::ui::prelude::*;

pub fn render_worksheet(lang: Lang, view: &View, assignment: &Assignment, screen_language: &str) -> Html {
    // Enable the word bank by default if any word lacks a clue, since that word could not be solved otherwise.
    let has_word_bank = view.get_flag("bank", assignment.words.iter().any(|(_, clue)| clue.is_empty()));
    let has_answers = view.get_flag("answers", false);
    let has_qr_code = view.get_flag("qr", true);
    // Ignore the error: it means that the browser does not support printing.
    let on_print = Callback::from(|()| _ = gloo::utils::window().print());
    let qr_link = has_qr_code.then(|| assignment.build_link(view, screen_language));
    html! {
        <>
            <div class="controls screen-only">
                { ui::render_primary_button(t!(lang, "class-print"), on_print) }
                { ui::render_checkbox(t!(lang, "class-word-bank"), has_word_bank, view.create_setter("bank")) }
                { ui::render_checkbox(t!(lang, "class-qr-code"), has_qr_code, view.create_setter("qr")) }
                { ui::render_checkbox(t!(lang, "class-answers-page"), has_answers, view.create_setter("answers")) }
            </div>
            <ui::ClassLanguage tag={screen_language.to_owned()}>
                <Sheets assignment={assignment.clone()} {has_word_bank} {has_answers} {qr_link} />
            </ui::ClassLanguage>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SheetsProps {
    assignment: Assignment,
    has_word_bank: bool,
    has_answers: bool,
    qr_link: Option<String>,
}

#[component]
fn Sheets(&SheetsProps { ref assignment, has_word_bank, has_answers, ref qr_link }: &SheetsProps) -> Html {
    let lang = use_host().lang;
    let title = get_display_title(lang, &assignment.title);
    let iter_words = || assignment.words.iter().map(|(word, _)| word.as_str());
    let render_item = |word: &str| html! { <li dir="auto">{ word }</li> };
    let mut word_bank: Vec<&str> = iter_words().collect();
    sort_cold_by_key(&mut word_bank, |word| Orthography::default().compute_key(word));
    html! {
        <>
            <article class="worksheet stack">
                <h3 dir="auto">{ title.clone() }</h3>
                <p class="worksheet-blanks"><span>{ t!(lang, "class-name") }</span><span>{ t!(lang, "class-date") }</span></p>
                <p>{ t!(lang, "class-write-a-letter-in-each-box") }</p>
                if has_word_bank {
                    <ul class="worksheet-bank" aria-label={t!(lang, "class-word-bank")}>{ for word_bank.into_iter().map(render_item) }</ul>
                }
                <ol class="worksheet-tasks">{ for assignment.words.iter().map(|(word, clue)| render_exercise(lang, assignment, word, clue)) }</ol>
                if let Some(link) = qr_link {
                    <div class="worksheet-code">
                        <ui::QrCode label={t!(lang, "class-pupils-qr")} text={link.clone()} caption={t!(lang, "class-scan-to-play")} />
                    </div>
                }
            </article>
            if has_answers {
                <article class="worksheet stack">
                    <h3>{ t!(lang, "class-answers-to", title = title) }</h3>
                    <ol>{ for iter_words().map(render_item) }</ol>
                </article>
            }
        </>
    }
}

/// Renders `clue` and the letter boxes of `word`. If `clue` is empty, the first letter is revealed.
fn render_exercise(lang: Lang, assignment: &Assignment, word: &str, clue: &str) -> Html {
    let orthography = Orthography::from_tag(&assignment.language);
    let article = if assignment.shows_articles { orthography.find_article(word) } else { "" };
    let cells: Vec<(usize, String)> = orthography.split_cells(word).into_iter().enumerate().collect();
    let letter_indices: Vec<usize> = cells
        .iter()
        .skip(article.chars().count())
        .filter(|(_, text)| text.starts_with(is_letter))
        .map(|cell| cell.0)
        .collect();
    let revealed_index = letter_indices.first().filter(|_| clue.is_empty() && letter_indices.len() > 1);
    let render_cell = |(index, text): &(usize, String)| {
        if letter_indices.contains(index) {
            html! { <span class="box">{ (revealed_index == Some(index)).then(|| orthography.to_uppercase(text)) }</span> }
        } else {
            html! { <span>{ text.clone() }</span> }
        }
    };
    let render_word_part = |part: &[(usize, String)]| html! { <span>{ for part.iter().map(render_cell) }</span> };
    let dir = if is_right_to_left(word) { "rtl" } else { "ltr" };
    html! {
        <li>
            if !clue.is_empty() {
                <p dir="auto">{ clue }</p>
            }
            <div class="worksheet-word" {dir} role="img" aria-label={t!(lang, "class-n-letters", n = letter_indices.len())}>
                { for cells.split(|(_, text)| text == " ").map(render_word_part) }
            </div>
        </li>
    }
}
