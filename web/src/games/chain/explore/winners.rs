//! Shows the perfect-play outcome for each letter, in PageRank order.

use bukva_core::chain::{LetterOutcome, LetterRank, Outcome, SolveOptions};
use bukva_protocol::RunCommand;

use super::context::{ChartContext, MAX_CHART_LETTERS};
use super::{LIST_SIZES, TOP_ATTRIBUTE};
use crate::ui::Column;
use crate::ui::prelude::*;

const LONG_SEARCH_EFFORT: u32 = 10;
/// The list size that is offered when a longer list is undecided.
const REDUCED_ENTRY_COUNT: usize = LIST_SIZES[LIST_SIZES.len() - 1];

fn format_outcome(lang: Lang, outcome: Outcome) -> AttrValue {
    match outcome {
        Outcome::Win => t!(lang, "chain-explore-wins"),
        Outcome::Loss => t!(lang, "chain-explore-loses"),
        Outcome::Unknown => t!(lang, "chain-explore-unknown"),
    }
}

fn render_outcome_tiles(lang: Lang, outcomes: &[(char, Outcome)]) -> Html {
    let render_tile = |&(letter, outcome): &(char, Outcome)| {
        let class = ["win", "unknown", "loss"][outcome as usize];
        html! { <li {class}><b>{ lang.to_uppercase_letter(letter) }</b><span>{ format_outcome(lang, outcome) }</span></li> }
    };
    let caption = t!(lang, "chain-explore-outcome-for-the-mover");
    let mut data = vec![vec![t!(lang, "chain-explore-letter").to_string(), caption.to_string()]];
    data.extend(outcomes.iter().map(|&(letter, outcome)| {
        vec![lang.to_uppercase_letter(letter).to_string(), format_outcome(lang, outcome).to_string()]
    }));
    let content = html! {
        <><figcaption>{ caption }</figcaption><ol class="chain-outcomes">{ for outcomes.iter().map(render_tile) }</ol></>
    };
    charts::render_figure("", data, content)
}

pub fn render_winners_chart(context: &ChartContext) -> Html {
    let effort = context.view.get_number("effort", 1..=100, 1);
    let options = SolveOptions::default().with_budget(SolveOptions::default().budget * u64::from(effort));
    context.render_query(RunCommand::new(context.setup.clone(), options), move |context, outcomes| {
        let lang = context.lang;
        let ranks = &context.overview.ranks;
        let find_outcome =
            |rank: &LetterRank| outcomes.get(outcomes.partition_point(|other| other.letter < rank.letter));
        let ranked_outcomes: Vec<&LetterOutcome> = ranks.iter().filter_map(find_outcome).collect();
        let filter_letters = |outcome| {
            ranked_outcomes
                .iter()
                .filter(|entry| entry.outcome == outcome)
                .map(|entry| entry.letter)
                .collect::<Vec<_>>()
        };
        let losing_letters = filter_letters(Outcome::Loss);
        let unknown_count = filter_letters(Outcome::Unknown).len();
        let mut sentence = t!(
            lang,
            "chain-explore-player-move-wins-from",
            n = filter_letters(Outcome::Win).len(),
            all = ranked_outcomes.len(),
        )
        .to_string();
        if !losing_letters.is_empty() {
            let letters = context.format_letters(&losing_letters);
            sentence += &t!(lang, "chain-explore-and-loses-from", letters = letters);
        }
        if unknown_count > 0 {
            sentence += &t!(lang, "chain-explore-search-ran-out-other", n = unknown_count);
        }

        let tile_outcomes = ranked_outcomes
            .iter()
            .take(MAX_CHART_LETTERS)
            .map(|letter_outcome| (letter_outcome.letter, letter_outcome.outcome))
            .collect();
        let build_row = |(index, letter_outcome): (usize, &&LetterOutcome)| {
            let word = letter_outcome.word.clone().unwrap_or_default().into();
            vec![
                lang.format_count(index + 1),
                lang.to_uppercase_letter(letter_outcome.letter),
                format_outcome(lang, letter_outcome.outcome),
                word,
            ]
        };
        let columns = vec![
            Column::Number(t!(lang, "common-rank")),
            Column::Text(t!(lang, "chain-explore-letter")),
            Column::Text(t!(lang, "chain-explore-to-move")),
            Column::Text(t!(lang, "chain-explore-a-winning-move")),
        ];
        let on_extend_search = context.view.create_setter("effort").reform(|()| LONG_SEARCH_EFFORT);
        let extend_search_button =
            ui::render_button(t!(lang, "chain-explore-search-ten-times-longer"), on_extend_search);
        let reduce_list_button = ui::render_button(
            t!(lang, "chain-explore-try-best-known", n = REDUCED_ENTRY_COUNT),
            context.view.create_setter(TOP_ATTRIBUTE.name).reform(|()| REDUCED_ENTRY_COUNT),
        );
        let can_reduce_list = unknown_count > 0 && context.overview.entry_count > REDUCED_ENTRY_COUNT;
        ui::concat_nodes([
            ui::render_answer((sentence + ".").into()),
            html! { <div hidden={!can_reduce_list}>{ reduce_list_button }</div> },
            ui::render_limited_rows(tile_outcomes, move |outcomes| render_outcome_tiles(lang, outcomes)),
            ui::render_aside(t!(lang, "chain-explore-deadliest-stand-first")),
            html! { <div hidden={unknown_count == 0 || effort >= LONG_SEARCH_EFFORT}>{ extend_search_button }</div> },
            ui::render_table(
                t!(lang, "chain-explore-outcomes-by-letter"),
                columns,
                ranked_outcomes.iter().enumerate().map(build_row).collect(),
            ),
        ])
    })
}
