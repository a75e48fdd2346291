//! Sends all results of a shared device: as one link if it fits in a message, and otherwise as a file of links.

use super::saves::SavedPupil;
use crate::games::hangman::class::result_batch::{MAX_RESULTS, ResultBatch};
use crate::ui::prelude::*;

/// Telegram splits a message of this length, and with it the link.
const MESSAGE_LENGTH_LIMIT: usize = 4096;

/// Renders nothing unless at least two of `pupils` have finished.
pub fn render_send_all_button(lang: Lang, view: &View, mut pupils: Vec<Rc<SavedPupil>>) -> Html {
    pupils.retain(|pupil| pupil.ended_at_ms.is_some());
    let result_count = pupils.len();
    if result_count < 2 {
        return Html::default();
    }
    let view = view.clone();
    let build_links = move || -> Vec<String> {
        let batches = ResultBatch::pack_results(pupils.iter().filter_map(|pupil| pupil.build_result()));
        batches.iter().map(|batch| batch.build_link(&view)).collect()
    };
    if result_count <= MAX_RESULTS
        && let [link] = &build_links()[..]
        && link.len() < MESSAGE_LENGTH_LIMIT
    {
        let button = ui::render_share_button(t!(lang, "class-send-all", n = result_count), link.clone().into());
        return html! { <div class="row">{ button }</div> };
    }
    let build_file = Callback::from(move |()| {
        format!("{}\n\n{}\n", t!(lang, "class-file-instructions"), build_links().join("\n\n"))
    });
    html! {
        <div class="row">
            { ui::render_download_button(t!(lang, "class-save-all", n = result_count), "bukva-results.txt".into(), build_file) }
            { ui::render_aside(t!(lang, "class-too-many-for-link")) }
        </div>
    }
}
