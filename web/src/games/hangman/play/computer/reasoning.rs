//! Explains the computer's guess, or lists the remaining candidates after it loses.

use bukva_core::app::hangman::Solution;

use crate::games::hangman::explanation;
use crate::games::hangman::play::results::Outcome;
use crate::ui::prelude::*;

const MAX_CHART_LETTERS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct ReasoningProps {
    pub solution: Rc<Solution>,
    pub outcome: Option<Outcome>,
}

#[component]
pub fn Reasoning(ReasoningProps { solution, outcome }: &ReasoningProps) -> Html {
    let lang = use_host().lang;
    let Solution { suggestion, candidates, .. } = &**solution;
    let candidate_list = html! { <ui::WordList lines={candidates.clone()} /> };
    match outcome {
        None => html! {
            <section class="hangman-reasoning card split">
                <div class="stack">
                    <h2>{ t!(lang, "hangman-play-my-reasoning") }</h2>
                    <p>{ explanation::explain_suggestion(lang, suggestion) }</p>
                    { candidate_list }
                </div>
                { explanation::render_letter_chart(lang, suggestion, MAX_CHART_LETTERS) }
            </section>
        },
        Some(Outcome { won: true, .. }) if !candidates.is_empty() => html! {
            <section class="hangman-reasoning card stack">
                <h2>{ t!(lang, "hangman-play-one-these") }</h2>
                { candidate_list }
            </section>
        },
        Some(_) => Html::default(),
    }
}
