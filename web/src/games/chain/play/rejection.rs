//! Shows why a name was rejected, with spelling suggestions and an override button.

use bukva_core::app::chain::Action;
use bukva_protocol::requests::chain::MoveRefusal;

use crate::ui::prelude::*;

pub fn render_rejection(lang: Lang, rejection: &MoveRefusal, on_action: &Callback<Action>) -> Html {
    let render_action_button =
        |label: AttrValue, action: Action| ui::render_button(label, on_action.reform(move |()| action.clone()));
    let render_suggestion = |word: &String| render_action_button(word.clone().into(), Action::PlayWord(word.clone()));
    let render_insist_button =
        |word: &String| render_action_button(t!(lang, "chain-play-insist-it-exists"), Action::Insist(word.clone()));
    html! {
        <div class="banner problem" role="alert">
            <p>{ lang.format_failure(&rejection.reason) }</p>
            <div class="row">
                if !rejection.suggestions.is_empty() {
                    <span>{ t!(lang, "chain-play-did-you-mean") }</span>
                }
                <>{ for rejection.suggestions.iter().map(render_suggestion) }</>
                { rejection.insistable_name.as_ref().map(render_insist_button).unwrap_or_default() }
            </div>
        </div>
    }
}
