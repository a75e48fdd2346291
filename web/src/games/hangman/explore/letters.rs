//! Letter frequency order in a dictionary, by word length, and in running text.

use bukva_core::app::hangman::{CountLetters, LetterStatistics};
use bukva_core::hangman::LetterCount;
use bukva_core::words::Script;
use bukva_protocol::RunCommand;

use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

/// The maximum number of letters in a table row.
const MAX_LETTERS_PER_ROW: usize = 33;

struct RunningText {
    order: &'static str,
    attribution: Text,
}

fn get_running_text(overview: &LetterStatistics) -> Option<RunningText> {
    match overview.script {
        Script::Cyrillic => Some(RunningText {
            order: "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ",
            attribution: text!("hangman-explore-running-text-russian-from"),
        }),
        Script::Latin => Some(RunningText {
            order: "etaoinsrhldcumfpgwybvkxjqz",
            attribution: text!("hangman-explore-running-text-english-from"),
        }),
        _ => None,
    }
}

#[component]
pub fn LetterOrder(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let overview = use_query(Some(RunCommand::new(view.resolve_source(lang).into(), CountLetters)));
    let question = t!(lang, "hangman-explore-which-letters-should-guess");
    ui::render_finding(question, overview.render_result(|overview| render_results(lang, view, overview)))
}

fn join_letters(counts: &[LetterCount]) -> String {
    counts.iter().map(|count| count.letter).collect()
}

fn format_top_letters(lang: Lang, order: &str) -> AttrValue {
    lang.format_letter_list(&order.chars().take(5).collect::<Vec<_>>())
}

fn render_results(lang: Lang, view: &View, overview: &LetterStatistics) -> Html {
    let selected_length = overview.lengths.iter().find(|(count, _)| Some(count.length) == view.parse_setting("length"));
    let (word_count, counts) =
        selected_length.map_or((overview.word_count, &overview.letters), |(count, letters)| (count.words, letters));
    let running_text = get_running_text(overview);
    let top_letters = format_top_letters(lang, &join_letters(counts));
    let answer = match selected_length {
        Some((count, _)) => t!(lang, "hangman-explore-in-words-of-letters", n = count.length, first = top_letters),
        None => t!(lang, "hangman-explore-in-this-dictionary", first = top_letters),
    };
    let comparison_text = running_text.as_ref().map(|text| {
        t!(lang, "hangman-explore-running-text-would-suggest", first = format_top_letters(lang, text.order))
    });
    let build_bar = |(rank, count): (usize, &LetterCount)| {
        Bar::new(lang.to_uppercase_letter(count.letter), count.words as f64 / word_count as f64, rank < 5)
    };
    let bars: Vec<Bar> = counts.iter().enumerate().map(build_bar).collect();
    let value_title = t!(lang, "hangman-explore-share-words-letter", n = word_count);
    let mut choices = ui::build_number_choices(lang, &mut super::iter_lengths(overview));
    choices.insert(0, (AttrValue::default(), t!(lang, "hangman-explore-any")));
    let attribution = running_text.as_ref().map(|text| lang.translate(&text.attribution)).unwrap_or_default();
    let length = selected_length.map(|(count, _)| count.length.to_string()).unwrap_or_default();
    html! {
        <>
            { ui::render_answer(format!("{answer}{}", comparison_text.unwrap_or_default()).into()) }
            <div class="controls">{ ui::render_select(lang.translate(&super::LENGTH.label), &length, &choices, view.create_setter("length")) }</div>
            { charts::render_ranked_column_chart(lang, Labels::new(value_title, Unit::Percent(1)), bars) }
            { ui::render_table_section(render_table(lang, overview, running_text.as_ref())) }
            { ui::render_aside(format!("{}{attribution}", t!(lang, "hangman-explore-word-counts-once-letter")).into()) }
        </>
    }
}

/// Renders `order` with `top_letters` in bold. Adjacent letters share a node, since one element per letter is slow to
/// render.
fn render_letter_order(lang: Lang, order: &str, top_letters: &str) -> Html {
    let letters: Vec<char> = order.chars().take(MAX_LETTERS_PER_ROW).collect();
    let render_run = |run: &[char]| {
        let text = lang.to_uppercase(&String::from_iter(run));
        if top_letters.contains(run[0]) {
            html! { <b>{ text }</b> }
        } else {
            text.into()
        }
    };
    letters
        .chunk_by(|&previous, &next| top_letters.contains(previous) == top_letters.contains(next))
        .map(render_run)
        .collect()
}

fn render_table(lang: Lang, overview: &LetterStatistics, text: Option<&RunningText>) -> Html {
    let top_letters: String = overview.letters.iter().take(5).map(|count| count.letter).collect();
    let render_row = |title: AttrValue, order: &str| {
        html! { <tr><th scope="row">{ title }</th><td class="letter-order">{ render_letter_order(lang, order, &top_letters) }</td></tr> }
    };
    let common_lengths = overview.lengths.iter().filter(|(count, _)| super::is_common_length(overview, count.words));
    let mut rows = Vec::from_iter(text.map(|text| render_row(t!(lang, "hangman-explore-running-text"), text.order)));
    rows.push(render_row(t!(lang, "hangman-explore-dictionary"), &join_letters(&overview.letters)));
    for (count, letters) in common_lengths {
        rows.push(render_row(t!(lang, "hangman-explore-n-letters", n = count.length), &join_letters(letters)));
    }
    let caption = t!(lang, "hangman-explore-letters-commonest-first");
    ui::render_scroll_area(
        caption.clone(),
        html! {
            <table class="letter-orders">
                <thead><tr><th scope="col">{ t!(lang, "hangman-explore-where") }</th><th scope="col">{ caption }</th></tr></thead>
                <tbody>{ ui::limit_rendered_rows(rows) }</tbody>
            </table>
        },
    )
}
