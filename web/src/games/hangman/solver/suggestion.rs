//! The Solver's output: the suggested letter and the candidate words.

use bukva_core::app::hangman::{BLANK, Solution};
use bukva_core::hangman::Suggestion;

use crate::games::hangman::explanation;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SolutionProps {
    pub solution: Rc<Solution>,
}

pub fn format_suggestion(lang: Lang, pattern: &str, suggestion: &Suggestion) -> AttrValue {
    match suggestion.letter {
        Some(letter) => t!(lang, "hangman-solver-guess-letter", letter = lang.to_uppercase_letter(letter)),
        None if pattern.contains(BLANK) => t!(lang, "hangman-solver-no-letters-left-try"),
        None => t!(lang, "hangman-solver-the-word-is-complete"),
    }
}

pub fn render_best_letter(lang: Lang, pattern: &str, suggestion: &Suggestion) -> Html {
    html! {
        <div class="best-letter card">
            if let Some(letter) = suggestion.letter {
                <strong aria-hidden="true">{ lang.to_uppercase_letter(letter) }</strong>
            }
            <p><b>{ format_suggestion(lang, pattern, suggestion) }</b>{ " " }{ explanation::explain_suggestion(lang, suggestion) }</p>
        </div>
    }
}

#[component]
pub fn Candidates(SolutionProps { solution }: &SolutionProps) -> Html {
    let lang = use_host().lang;
    let Solution { candidates, omitted_count, pattern, misses, .. } = &**solution;
    html! {
        <>
            <div class="hangman-candidates" key={format!("{pattern} {misses}")}>
                <ui::WordList lines={candidates.clone()} initial_count=30 />
            </div>
            <p class="aside" key="withheld" hidden={*omitted_count == 0}>{ t!(lang, "hangman-solver-offensive-words-counted-but", n = omitted_count) }</p>
        </>
    }
}
