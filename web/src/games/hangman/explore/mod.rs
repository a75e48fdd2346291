//! Explore mode: hangman statistics for a dictionary.

mod compare;
mod equilibrium;
mod hardest_words;
mod letters;
mod optimum;
mod ranking;
mod replay;
mod seats;

use bukva_core::app::hangman::LetterStatistics;

use crate::ui::game::{Attribute, Chart};
use crate::ui::prelude::*;

pub const LENGTH: Attribute = Attribute::new_text("length", text!("hangman-explore-word-length"));
pub const SEATS: Attribute = Attribute::new_text("seats", text!("hangman-seats-players"));
pub const WORD: Attribute = Attribute::new_text("word", text!("hangman-explore-word-or-phrase"));

pub static CHARTS: [Chart; 8] = [
    Chart {
        slug: "letters",
        title: text!("hangman-explore-letter-order"),
        render: |view| html! { <letters::LetterOrder {view} /> },
    },
    Chart {
        slug: "hardest",
        title: text!("hangman-explore-hardest-words"),
        render: |view| html! { <hardest_words::HardestWords {view} /> },
    },
    Chart {
        slug: "strategies",
        title: text!("hangman-explore-strategies-by-length"),
        render: |view| html! { <compare::Comparison {view} x_axis={compare::XAxis::Lengths} /> },
    },
    Chart {
        slug: "lives",
        title: text!("hangman-explore-strategies-by-lives"),
        render: |view| html! { <compare::Comparison {view} x_axis={compare::XAxis::Lives} /> },
    },
    Chart {
        slug: "optimum",
        title: text!("hangman-explore-perfect-play"),
        render: |view| html! { <optimum::PerfectPlay {view} /> },
    },
    Chart {
        slug: "equilibrium",
        title: text!("hangman-explore-equilibrium"),
        render: |view| html! { <equilibrium::Equilibrium {view} /> },
    },
    Chart {
        slug: "seats",
        title: text!("hangman-seats-first-seat"),
        render: |view| html! { <seats::FirstSeat {view} /> },
    },
    Chart { slug: "word", title: text!("common-your-word"), render: |view| html! { <replay::WordReplay {view} /> } },
];

#[component]
pub fn Explore(ViewProps { view }: &ViewProps) -> Html {
    ui::render_explore(view, &CHARTS, ui::render_list_picker(&use_host(), view))
}

/// Whether a length that has `word_count` words is at least 0.5% of the list. A smaller sample is not representative.
fn is_common_length(overview: &LetterStatistics, word_count: usize) -> bool {
    word_count * 200 >= overview.word_count
}

fn iter_lengths(overview: &LetterStatistics) -> impl Iterator<Item = usize> {
    overview.lengths.iter().map(|(count, _)| count.length)
}

/// Returns the dictionary's word length that is nearest to the `length` setting, or to `default` if that is unset.
fn resolve_length(view: &View, overview: &LetterStatistics, default: usize) -> usize {
    let requested_length = view.parse_setting("length").unwrap_or(default);
    iter_lengths(overview).min_by_key(|length| length.abs_diff(requested_length)).unwrap_or(requested_length)
}

fn render_length_picker(lang: Lang, view: &View, overview: &LetterStatistics, length: usize) -> Html {
    let choices = ui::build_number_choices(lang, &mut iter_lengths(overview));
    ui::render_select(lang.translate(&LENGTH.label), &length.to_string(), &choices, view.create_setter(LENGTH.name))
}

/// Formats `words` as a quoted, comma-separated list.
fn format_word_list<'a>(lang: Lang, words: impl Iterator<Item = &'a str>) -> String {
    words.map(|word| t!(lang, "hangman-explore-word", word = word).to_string()).collect::<Vec<_>>().join(", ")
}
