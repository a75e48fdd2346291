//! The list of the pupils who have played on this device. It does not display their answers.

use super::saves::SavedPupil;
use super::send_all::render_send_all_button;
use super::{create_opener, format_progress, summary};
use crate::platform::store::{Record, Records};
use crate::ui::prelude::*;

const PUPILS_PER_PAGE: usize = 40;

#[derive(Clone, PartialEq, Properties)]
pub struct PupilHistoryProps {
    pub view: View,
    pub attempts: Records<SavedPupil>,
    /// The keys of the attempts to list, oldest first.
    pub keys: Rc<[String]>,
}

#[component]
pub fn PupilHistory(props @ PupilHistoryProps { view, attempts, keys }: &PupilHistoryProps) -> Html {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let (visible_count, show_more_button) = ui::use_paging(keys.len(), PUPILS_PER_PAGE, PUPILS_PER_PAGE);
    let send_all_button = use_memo((props.clone(), lang), |_| {
        render_send_all_button(lang, view, keys.iter().filter_map(|key| attempts.get(key)).collect())
    });
    let render_item = |pupil: Rc<SavedPupil>| {
        let message = pupil.build_result().map(|result| summary::format_share_message(lang, view, &result));
        let status_text = if message.is_some() { t!(lang, "class-finished") } else { format_progress(lang, &pupil) };
        let on_remove = {
            let (attempts, undo, pupil) = (attempts.clone(), undo.clone(), pupil.clone());
            Callback::from(move |()| {
                let removed = attempts.remove(&pupil.get_key());
                let on_undo = Callback::from(move |()| removed.restore());
                undo.show_prompt(t!(lang, "class-result-removed", name = pupil.name), on_undo);
            })
        };
        html! {
            <li key={pupil.get_key()} class="row">
                <p><b dir="auto">{ pupil.name.clone() }</b>{ " " }<span class="aside">{ status_text }</span></p>
                if let Some(message) = message {
                    { ui::render_share_button(t!(lang, "class-send"), message.into()) }
                }
                { ui::render_button(t!(lang, "class-open"), create_opener(view, attempts, &pupil, true)) }
                { ui::render_button(t!(lang, "class-remove"), on_remove) }
            </li>
        }
    };
    let visible_pupils = keys.iter().rev().take(visible_count).filter_map(|key| attempts.get(key));
    html! {
        <>
            { Html::clone(&send_all_button) }
            <ul class="class-list">{ for visible_pupils.map(render_item) }</ul>
            { show_more_button }
        </>
    }
}
