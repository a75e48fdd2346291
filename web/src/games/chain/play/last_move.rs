//! Shows the details of the last move, or the rules if there is no move yet.

use bukva_core::app::chain::ListProfile;
use bukva_core::chain::{Move, State};
use bukva_core::words::Script;

use super::participants::Participants;
use crate::games::chain::entry_kind::EntryKind;
use crate::ui::prelude::*;

pub fn collect_move_details(lang: Lang, game_move: &Move) -> Vec<String> {
    let unlisted_label = game_move.insisted.then(|| t!(lang, "chain-play-not-in-the-list").to_string());
    let country = game_move.country.as_ref().map(|code| lang.get_country_name(code).to_string());
    [game_move.alias_of.clone(), game_move.written.clone(), country, unlisted_label].into_iter().flatten().collect()
}

fn render_wikipedia_link(lang: Lang, game_move: &Move, profile: Option<&ListProfile>) -> Option<Html> {
    let profile = profile.filter(|profile| profile.has_places || game_move.position.is_some())?;
    // Validate the list's language tag: it is user input and becomes part of a hostname.
    let is_language_code =
        |code: &&str| (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_lowercase());
    let fallback_edition = if profile.script == Script::Cyrillic { "ru" } else { "en" };
    let edition = profile.language.as_deref().filter(is_language_code).unwrap_or(fallback_edition);
    let name = String::from(js_sys::encode_uri_component(game_move.alias_of.as_ref().unwrap_or(&game_move.word)));
    let href = format!("https://{edition}.wikipedia.org/w/index.php?search={name}");
    Some(ui::render_external_link(href, t!(lang, "common-wikipedia")))
}

pub fn render_move_card(participants: &Participants, state: &State, profile: Option<&ListProfile>) -> Html {
    let lang = participants.lang;
    let Some(game_move) = state.moves.last() else {
        let rule = if participants.entry_kind == EntryKind::City {
            t!(lang, "chain-play-take-turns-name-cities")
        } else {
            t!(lang, "chain-play-take-turns-name-words")
        };
        return ui::render_paragraph("chain-last muted", rule);
    };
    let population = game_move.population.filter(|&n| n > 0);
    let population_label = population.map(|n| t!(lang, "chain-play-n-people", n = n).to_string());
    let details = collect_move_details(lang, game_move)
        .into_iter()
        .chain(population_label)
        .map(Html::from)
        .chain(render_wikipedia_link(lang, game_move, profile));
    let name = participants.get_player_name(state, game_move.player);
    let previous_word = state.moves.len().checked_sub(2).map(|index| &state.moves[index].word);
    let byline =
        previous_word.map_or(name.clone(), |word| t!(lang, "chain-play-name-answers", name = name, word = word));
    html! {
        <div class="chain-last" dir={lang.get_list_direction()}>
            { ui::render_aside(byline) }
            { ui::render_paragraph("chain-word", game_move.word.clone().into()) }
            <p class="chain-facts">for detail in details { <span>{ detail }</span> }</p>
        </div>
    }
}
