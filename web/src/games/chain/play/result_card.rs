//! Shows a finished game's statistics and a button for the next level.

use bukva_core::chain::{HintCount, Move, State, Summary};

use super::atlas::{ATLAS, count_new_cities};
use super::bird::{Mood, render_bird};
use super::game_settings;
use super::ladder::create_select_level_callback;
use super::levels::LevelInfo;
use super::participants::Participants;
use super::saves::{RESULTS, find_max_length_excluding};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub view: View,
    pub participants: Participants,
    pub summary: Summary,
    pub moves: Vec<Move>,
    /// The stored game's id.
    pub game_id: Option<u32>,
}

#[component]
pub fn ResultCard(ResultCardProps { view, participants, summary, moves, game_id }: &ResultCardProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let dependencies = (use_records(&RESULTS), *game_id, game_settings::get_list_id(view));
    let best_length =
        *use_memo(dependencies, |(results, game_id, list)| find_max_length_excluding(&results.list(), *game_id, list));
    let atlas = use_records(&ATLAS);
    let new_city_count = game_id.map_or(0, |game_id| count_new_cities(&atlas, moves, game_id));
    let kind = participants.entry_kind.as_selector();

    let record_row = match best_length {
        Some(best_length) if summary.length > best_length => {
            html! { <p><span class="badge good">{ t!(lang, "chain-play-new-best", n = best_length) }</span></p> }
        }
        Some(best_length) => {
            render_statistic(t!(lang, "chain-play-your-best"), participants.entry_kind.format_count(lang, best_length))
        }
        None => render_statistic(t!(lang, "chain-play-your-best"), t!(lang, "chain-play-first-chain")),
    };
    let rarest = summary.rarest.as_ref().map(|rarest| {
        let label = t!(lang, "chain-play-rarest", kind = kind);
        render_statistic(label, t!(lang, "chain-play-word-and-rank", word = rarest.word, n = rarest.rank))
    });
    let missed_words_row = (!summary.could_have_said.is_empty())
        .then(|| render_statistic(t!(lang, "chain-play-could-have-said"), summary.could_have_said.join(", ").into()));
    let atlas_row = (new_city_count > 0)
        .then(|| render_statistic(t!(lang, "chain-play-new-in-atlas"), lang.format_count(new_city_count)));
    let next_level_banner = summary.next_level.map(LevelInfo::from_level).map(|level_info| {
        let label = t!(lang, "chain-play-next-opponent", name = lang.translate(&level_info.name));
        html! {
            <div class="banner success chain-next">
                { render_bird(level_info.level, Mood::Calm) }
                { ui::render_primary_button(label, create_select_level_callback(&store, view, level_info)) }
            </div>
        }
    });
    html! {
        <div class="stack chain-ending">
            <ul class="chain-figures">
                for (statistic, unit) in format_statistics(participants, summary) {
                    <li><b>{ statistic }</b>{ " " }{ unit }</li>
                }
            </ul>
            <div>
                { record_row }
                { rarest.unwrap_or_default() }
                { missed_words_row.unwrap_or_default() }
                { render_statistic(t!(lang, "chain-play-hints"), format_hint_count(lang, summary.hints)) }
                { atlas_row.unwrap_or_default() }
            </div>
            { next_level_banner.unwrap_or_default() }
        </div>
    }
}

fn render_statistic(label: AttrValue, value: AttrValue) -> Html {
    html! { <p><span class="muted">{ label }{ ": " }</span>{ value }</p> }
}

/// Formats each non-zero statistic as a pair of value and unit.
fn format_statistics(participants: &Participants, summary: &Summary) -> Vec<(AttrValue, AttrValue)> {
    let lang = participants.lang;
    let country_count = summary.countries.len();
    let kilometres = summary.kilometres as usize;
    let statistics = [
        (
            summary.length,
            t!(lang, "chain-play-unit-of-length", kind = participants.entry_kind.as_selector(), n = summary.length),
        ),
        (country_count, t!(lang, "chain-play-unit-countries", n = country_count)),
        (kilometres, t!(lang, "chain-play-unit-km")),
    ];
    statistics
        .into_iter()
        .filter(|statistic| statistic.0 > 0)
        .map(|(number, unit)| (lang.format_count(number), unit))
        .collect()
}

fn format_hint_count(lang: Lang, hints: HintCount) -> AttrValue {
    match (hints.clues, hints.names) {
        (0, _) => t!(lang, "chain-play-no-hints"),
        (clue_count, 0) => lang.format_count(clue_count as usize),
        (clue_count, answer_count) => t!(lang, "chain-play-hints-with-answers", n = clue_count, answers = answer_count),
    }
}

/// Formats the result for sharing, with a link to a game against the same opponent.
pub fn format_share_text(view: &View, participants: &Participants, state: &State, summary: &Summary) -> AttrValue {
    let lang = participants.lang;
    let outcome = match participants.get_local_index() {
        Some(local_index) => {
            let mut name = participants.get_player_name(state, 1 - local_index);
            if participants.has_computer() {
                name = LevelInfo::from_level(state.level).format_full_name(lang);
            }
            if participants.has_won(state) {
                t!(lang, "chain-play-shared-win", name = name)
            } else {
                t!(lang, "chain-play-shared-loss", name = name)
            }
        }
        None => participants.format_headline(state),
    };
    let statistics: Vec<_> = format_statistics(participants, summary)
        .iter()
        .map(|(statistic, unit)| format!("{statistic} {unit}"))
        .collect();
    let rarest_label = t!(lang, "chain-play-rarest", kind = participants.entry_kind.as_selector());
    let lines = [
        Some(format!("{}. {outcome}", t!(lang, "chain-word-chain"))),
        Some(statistics.join(" · ")),
        summary.rarest.as_ref().map(|rarest| format!("{rarest_label}: {}", rarest.word)),
        Some(format!("{}: {}", t!(lang, "chain-play-hints"), format_hint_count(lang, summary.hints))),
        Some(game_settings::build_invitation_link(view)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n").into()
}
