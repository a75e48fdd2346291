//! Lists the strongest moves during a game.

use bukva_core::app::chain::Action;
use bukva_core::chain::Suggestion;

use crate::games::chain::badge::render_outcome_badge;
use crate::games::chain::letters::format_answering_letters;
use crate::ui::prelude::*;

pub fn render_suggestions(lang: Lang, hints: &[Suggestion], is_proven: bool, on_action: &Callback<Action>) -> Html {
    let render_item = |hint: &Suggestion| {
        let action = Action::PlayWord(hint.word.clone());
        let reply_count = hint.replies;
        let letter = format_answering_letters(lang, hint.ends_on, hint.alternate);
        html! {
            <li class="row">
                { ui::render_button(hint.word.clone().into(), on_action.reform(move |()| action.clone())) }
                <span class="aside">
                    { t!(lang, "chain-play-replies-on", n = reply_count, letter = letter) }
                </span>
                { render_outcome_badge(lang, hint.outcome, is_proven) }
            </li>
        }
    };
    html! { <div role="status"><ul class="chain-hints">{ for hints.iter().map(render_item) }</ul></div> }
}
