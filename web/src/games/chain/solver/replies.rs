//! Renders the Solver's suggested replies.

use bukva_core::app::chain::{Advice, ReplyGroup};
use bukva_core::chain::{Identity, Suggestion};

use crate::games::chain::badge::{format_win_percent, render_estimate_badge, render_outcome_badge};
use crate::games::chain::letters::format_answering_letters;
use crate::ui::prelude::*;

const MAX_GROUPS: usize = 80;

pub struct AdviceRenderer {
    pub lang: Lang,
    /// The message selector: "city" or "word".
    pub kind: &'static str,
    pub is_opponent_perfect: bool,
    /// False if the input was marked as used only after it was typed.
    pub can_be_repetition: bool,
    /// Called with the reply that the user selects.
    pub on_pick: Callback<AttrValue>,
    /// Called with the spelling suggestion that the user selects.
    pub on_correct: Callback<AttrValue>,
}

impl AdviceRenderer {
    pub fn render_advice(&self, advice: &Advice) -> Html {
        let lang = self.lang;
        match &advice.identity {
            Identity::Fatal { word, .. } => ui::render_answer(t!(lang, "chain-solver-ends-in-n", word = word)),
            Identity::Unlisted { word, is_in_script: false, suggestions, .. } => {
                self.render_warning(t!(lang, "chain-solver-other-alphabet", word = word), suggestions)
            }
            Identity::Unlisted { word, suggestions, .. } => {
                let warning = self.render_warning(t!(lang, "chain-solver-not-in-list", word = word), suggestions);
                ui::concat_nodes([warning, self.render_replies(advice)])
            }
            Identity::Listed { word, is_used: true, .. } if self.can_be_repetition => {
                let warning = self.render_warning(t!(lang, "chain-solver-already-used", word = word), &[]);
                ui::concat_nodes([warning, self.render_replies(advice)])
            }
            _ => ui::concat_nodes([Html::default(), self.render_replies(advice)]),
        }
    }

    fn render_warning(&self, message: AttrValue, suggestions: &[String]) -> Html {
        let render_suggestion = |name: &String| {
            let name = AttrValue::from(name.clone());
            ui::render_button(name.clone(), self.on_correct.reform(move |()| name.clone()))
        };
        html! {
            <div class="banner chain-doubt" role="status">
                <p>{ message }</p>
                if !suggestions.is_empty() {
                    <div class="row"><span>{ t!(self.lang, "chain-solver-perhaps") }</span>{ for suggestions.iter().map(render_suggestion) }</div>
                }
            </div>
        }
    }

    fn render_recommendation(&self, best: &Suggestion) -> Html {
        let lang = self.lang;
        let letter = format_answering_letters(lang, best.ends_on, best.alternate);
        let sentence = t!(lang, "chain-solver-say-leaves-replies", word = best.word, n = best.replies, letter = letter);
        let estimate = best.chance.map(|win_percent| {
            t!(lang, "chain-solver-only-an-estimate", chance = format_win_percent(lang, win_percent))
        });
        ui::render_answer(estimate.map_or(sentence.clone(), |estimate| format!("{sentence} {estimate}").into()))
    }

    fn render_group(&self, ReplyGroup { first_reply: first, lines }: &ReplyGroup) -> Html {
        let lang = self.lang;
        html! {
            <li>
                <span class="chain-tile small">{ format!("…{}", lang.to_uppercase_letter(first.ends_on)) }</span>
                <p class="row">
                    <span class="muted">{ t!(lang, "chain-solver-n-replies", n = first.replies) }</span>
                    { render_outcome_badge(lang, first.outcome, true) }
                    { render_estimate_badge(lang, first.chance) }
                </p>
                <ui::WordList lines={lines.clone()} on_pick={self.on_pick.clone()} />
            </li>
        }
    }

    fn render_replies(&self, advice: &Advice) -> Html {
        let Self { lang, kind, .. } = *self;
        let Some(best) = &advice.best_reply else {
            return ui::render_answer(t!(lang, "chain-solver-list-no-reply-left"));
        };
        html! {
            <>
                { self.render_recommendation(best) }
                if !advice.best_known_lines.is_empty() {
                    <div class="chain-best-known" role="group" aria-label={t!(lang, "chain-solver-best-known")}>
                        <span class="field-label" aria-hidden="true">{ t!(lang, "chain-solver-best-known") }</span>
                        <ui::WordList lines={advice.best_known_lines.clone()} on_pick={self.on_pick.clone()} />
                    </div>
                }
                { ui::render_aside(if self.is_opponent_perfect {
                    t!(lang, "chain-solver-tap-word-mark-used", kind = kind)
                } else {
                    t!(lang, "chain-solver-tap-a-word-to-mark", kind = kind)
                }) }
                if advice.groups.iter().any(|group| group.first_reply.chance.is_some()) {
                    { ui::render_aside(t!(lang, "chain-estimates-explained")) }
                }
                <ol class="chain-replies">{ for advice.groups.iter().take(MAX_GROUPS).map(|group| self.render_group(group)) }</ol>
            </>
        }
    }
}
