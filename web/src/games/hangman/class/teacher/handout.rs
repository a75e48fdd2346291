//! The pupils' link to a set, and its QR code.

use crate::games::hangman::class::assignment::Assignment;
use crate::ui::prelude::*;

pub fn render_link_and_qr_code(lang: Lang, view: &View, assignment: &Assignment, screen_language: &str) -> Html {
    let link = assignment.build_link(view, screen_language);
    html! {
        <div class="split">
            <div class="stack">
                { ui::render_answer(t!(lang, "class-send-link-or-show-code", n = assignment.words.len())) }
                { ui::render_link_field(t!(lang, "class-pupils-link"), &link) }
                <div class="row">
                    { ui::render_share_button(t!(lang, "class-send-the-link"), link.clone().into()) }
                    { ui::render_external_link(link.clone(), t!(lang, "hangman-play-try-it-yourself")) }
                </div>
                { ui::render_aside(t!(lang, "class-link-holds-the-words")) }
            </div>
            <div class="class-code stack">
                <ui::QrCode label={t!(lang, "class-pupils-qr")} text={link} file_name="qr-code.svg" />
            </div>
        </div>
    }
}
