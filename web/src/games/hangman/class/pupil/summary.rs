//! A pupil's result, with controls to share it and to retry the missed words. A locked attempt displays neither
//! its words nor the retry button.

use bukva_core::hangman::class::Mark;

use super::create_attempt_updater;
use super::saves::{ATTEMPTS, SavedPupil};
use crate::games::hangman::class::result_batch::ResultBatch;
use crate::games::hangman::class::results::PupilResult;
use crate::games::hangman::class::{get_display_title, marks};
use crate::ui::Column;
use crate::ui::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct SummaryProps {
    pub view: View,
    pub pupil: SavedPupil,
    pub takes_focus: bool,
}

/// Formats the message that a pupil shares: a one-line summary of `result`, followed by its link.
pub fn format_share_message(lang: Lang, view: &View, result: &PupilResult) -> String {
    let score = t!(lang, "class-n-of", n = result.count_wins(), all = result.marks.len());
    let link = ResultBatch::from_result(result).build_link(view);
    format!("{} · {} · {score}\n{link}", result.name, get_display_title(lang, &result.title))
}

#[component]
pub fn Summary(SummaryProps { view, pupil, takes_focus }: &SummaryProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let heading = ui::use_focus(*takes_focus);
    let Some(result) = pupil.build_result() else { return Html::default() };
    let link = ResultBatch::from_result(&result).build_link(view);
    let missed_count = result.marks.iter().filter(|mark| mark.is_missed()).count();
    let score = t!(lang, "class-you-guessed", n = result.count_wins(), all = result.marks.len());
    let columns = [t!(lang, "hangman-word"), t!(lang, "lists-clue"), t!(lang, "hangman-play-result")];
    let build_row = |(mark, (_, clue)): (&Mark, &(String, String))| {
        let status_text = format!("{}\u{a0}{}", marks::get_symbol_and_class(mark).0, marks::format_status(lang, mark));
        vec![mark.word.clone().into(), clue.clone().into(), status_text.into()]
    };
    let rows = result.marks.iter().zip(&pupil.assignment.words).map(build_row).collect();
    let link_and_qr_code = html! {
        <>
            { ui::render_link_field(t!(lang, "class-result-link"), &link) }
            <ui::QrCode label={t!(lang, "class-result-qr")} text={link.clone()} />
        </>
    };
    html! {
        <section class="class-summary card stack">
            <h2 ref={heading} tabindex="-1">{ score.clone() }</h2>
            if result.count_retry_wins() > 0 {
                <p>{ t!(lang, "class-more-on-retry", n = result.count_retry_wins()) }</p>
            }
            <p>{ t!(lang, "class-teacher-sees-when-sent") }</p>
            <div class="row">
                { ui::render_share_button(t!(lang, "class-send-result"), format_share_message(lang, view, &result).into()) }
                if missed_count > 0 && !pupil.is_locked {
                    { ui::render_button(t!(lang, "class-retry-missed", n = missed_count), create_attempt_updater(&store.open(&ATTEMPTS), pupil, |attempt, ()| attempt.retry())) }
                }
            </div>
            { ui::render_collapsible(t!(lang, "class-link-and-qr"), link_and_qr_code) }
            if !pupil.is_locked {
                { ui::render_table(score, columns.map(Column::Text).into(), rows) }
            }
        </section>
    }
}
