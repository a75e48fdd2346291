//! Links that play a set in teams.

use super::{Step, language};
use crate::games::hangman::class::sets::{SETS, WordSet};
use crate::games::hangman::class::{TEACHER_PAGE, get_display_title};
use crate::games::hangman::teams::build_set_route;
use crate::games::hangman::word_lines::{self, use_parsed_words};
use crate::platform::codec::Format;
use crate::platform::settings::Settings;
use crate::ui::prelude::*;

/// The words of each listed set are parsed, so the rest are left to the teacher's page.
const MAX_LISTED_SETS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct TeamLinkProps {
    pub set: WordSet,
    /// The other settings of the round.
    pub settings: Settings,
    pub label: AttrValue,
}

/// For a set that is not ready, the link leads to the step that names its error or asks its question.
#[component]
pub fn TeamLink(TeamLinkProps { set, settings, label }: &TeamLinkProps) -> Html {
    let lang = use_host().lang;
    let href = use_parsed_words(&set.text, &set.parse_options).get_value().map(|parsed_words| {
        let assignment = set.build_assignment(&parsed_words.lines);
        let is_ready = assignment.validate().is_ok()
            && !set.get_parse_state().needs_confirmation(&parsed_words.report)
            && word_lines::get_validation_error(lang, &parsed_words).is_none()
            && language::is_resolved(set, &assignment);
        if is_ready {
            build_set_route(settings, &assignment, &set.screen_language)
        } else {
            Step::Link.build_href(set.id)
        }
    });
    html! { <a class="button" dir="auto" {href}>{ label.clone() }</a> }
}

/// Lists the most recently edited sets, for the set-up of a round.
#[component]
pub fn SetChooser(ViewProps { view }: &ViewProps) -> Html {
    html! { <ui::WithRecords group="class"><SetLinks view={view.clone()} /></ui::WithRecords> }
}

#[component]
fn SetLinks(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let sets = use_records(&SETS).list_recent();
    let render_link = |set: &Rc<WordSet>| {
        html! { <TeamLink key={set.id} set={WordSet::clone(set)} settings={view.settings.clone()} label={get_display_title(lang, &set.title)} /> }
    };
    html! {
        <div class="row">
            <>{ for sets.iter().filter(|set| !set.is_blank()).take(MAX_LISTED_SETS).map(render_link) }</>
            <a href={format!("#/hangman/{TEACHER_PAGE}?{}=sets", super::STEP_SETTING)}>{ t!(lang, "class-all-sets") }</a>
        </div>
    }
}
