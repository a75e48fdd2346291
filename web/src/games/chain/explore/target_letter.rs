//! Shows the best target letter against each of three opponent models.

use bukva_core::app::chain::{FindTargetLetters, SummarizeGraph, TargetLetters};
use bukva_core::app::sort_cold_by_key;
use bukva_core::chain::{LetterRank, Outcome};
use bukva_protocol::RunCommand;
use bukva_protocol::requests::chain::ChainSpec;

use super::LIST_SIZES;
use super::context::ChartContext;
use super::letters::{render_letter_table, render_rank_chart};
use crate::ui::prelude::*;

/// The vocabulary size assumed for a human opponent if the `vocabulary` setting is absent.
const DEFAULT_VOCABULARY_SIZE: usize = 1_000;
const MAX_LISTED_LETTERS: usize = 3;

pub fn render_target_letter(context: &ChartContext) -> Html {
    let size = context.overview.entry_count;
    let requested_size = context.view.parse_setting::<usize>("vocabulary").filter(|&requested_size| requested_size > 0);
    let vocabulary_size = requested_size.unwrap_or(DEFAULT_VOCABULARY_SIZE);
    let request = RunCommand::new(context.setup.clone(), FindTargetLetters { vocabulary: vocabulary_size });
    let answer = context.render_query(request, move |context, targets| {
        let lang = context.lang;
        let sentence = t!(
            lang,
            "chain-explore-which-letter-answer",
            person = lang.to_uppercase_letter(targets.against_human.letter),
            random = lang.to_uppercase_letter(context.overview.ranks[0].letter),
        );
        ui::concat_nodes([
            ui::render_answer(sentence),
            render_opponent_list(context, targets, vocabulary_size.min(size)),
        ])
    });
    let limited_setup = ChainSpec {
        max_entry_count: requested_size.into_iter().chain(context.setup.max_entry_count).min(),
        ..context.setup.clone()
    };
    let ranking =
        context.render_query(RunCommand::new(limited_setup, SummarizeGraph), move |context, limited_overview| {
            let lang = context.lang;
            let ranks = &limited_overview.ranks;
            let top_rank = ranks[0];
            let ranking = t!(
                lang,
                "chain-explore-games-most-likely-end",
                letter = lang.to_uppercase_letter(top_rank.letter),
                ends = top_rank.ends,
                starts = top_rank.starts,
                kind = context.get_entry_kind(),
            );
            let method_note =
                ui::render_aside(t!(lang, "chain-explore-each-word-link-from", kind = context.get_entry_kind()));
            ui::concat_nodes([
                ui::render_unless_bare(ui::render_paragraph("chain-ranking", ranking)),
                render_rank_chart(lang, ranks, &|letter| letter == top_rank.letter),
                render_letter_table(context, ranks),
                ui::render_unless_bare(ui::render_collapsible(
                    t!(lang, "chain-explore-how-danger-is-measured"),
                    method_note,
                )),
            ])
        });
    ui::concat_nodes([ui::render_unless_bare(answer), render_vocabulary_slider(context), ranking])
}

/// Returns the letters that are proven losses for the player to move, in descending order of the number of entries that
/// end in them.
fn find_losing_letters(ranks: &[LetterRank], targets: &TargetLetters) -> Vec<char> {
    let is_losing = |rank: &&LetterRank| {
        let index = targets.outcomes.binary_search_by_key(&rank.letter, |letter_outcome| letter_outcome.letter);
        rank.ends > 0 && index.is_ok_and(|index| targets.outcomes[index].outcome == Outcome::Loss)
    };
    let mut losing_ranks: Vec<&LetterRank> = ranks.iter().filter(is_losing).collect();
    sort_cold_by_key(&mut losing_ranks, |rank| std::cmp::Reverse(rank.ends));
    losing_ranks.into_iter().take(MAX_LISTED_LETTERS).map(|rank| rank.letter).collect()
}

fn render_opponent_list(context: &ChartContext, targets: &TargetLetters, vocabulary_size: usize) -> Html {
    let lang = context.lang;
    let human_target = targets.against_human;
    let mut human_explanation =
        t!(lang, "chain-explore-person-knows", n = vocabulary_size, starts = human_target.starts).to_string();
    if let Some(trap) = targets.trap.filter(|&trap| trap != human_target.letter) {
        human_explanation +=
            &format!(" {}", t!(lang, "chain-explore-easier-trap", trap = lang.to_uppercase_letter(trap)));
    }
    let losing_letters = find_losing_letters(&context.overview.ranks, targets);
    let perfect_explanation = if !losing_letters.is_empty() {
        t!(lang, "chain-explore-perfect-proven", letters = lang.format_letter_list(&losing_letters))
    } else if targets.outcomes.iter().any(|letter_outcome| letter_outcome.outcome == Outcome::Unknown) {
        t!(lang, "chain-explore-perfect-unknown")
    } else {
        t!(lang, "chain-explore-perfect-none")
    };
    let render_row = |letter: Option<char>, opponent: AttrValue, reason: AttrValue| {
        html! {
            <li>
                <span class="chain-tile small">{ letter.map_or("?".into(), |letter| lang.to_uppercase_letter(letter)) }</span>
                <p><b>{ opponent }</b>{ " " }{ reason }</p>
            </li>
        }
    };
    let random_target = context.overview.ranks[0].letter;
    html! {
        <ul class="chain-opponents">
            { render_row(Some(human_target.letter), t!(lang, "chain-explore-against-a-person"), human_explanation.into()) }
            { render_row(Some(random_target), t!(lang, "chain-explore-at-random"), t!(lang, "chain-explore-random-whole-list")) }
            { render_row(losing_letters.first().copied(), t!(lang, "chain-explore-against-perfect-play"), perfect_explanation) }
        </ul>
    }
}

/// Renders the slider for the opponent's vocabulary size. Its last position selects the whole list.
fn render_vocabulary_slider(context: &ChartContext) -> Html {
    let ChartContext { lang, view, .. } = context.clone();
    let size = &context.overview.entry_count;
    let size_choices: Vec<usize> = LIST_SIZES.into_iter().filter(|choice| choice < size).collect();
    if size_choices.is_empty() {
        return Html::default();
    }
    let requested_size =
        view.parse_setting::<usize>("vocabulary").filter(|requested_size| (1..*size).contains(requested_size));
    let choice_index = requested_size
        .map_or(size_choices.len(), |requested_size| size_choices.partition_point(|&stop| stop < requested_size));
    let value_text = requested_size
        .map_or_else(|| t!(lang, "chain-explore-all"), |requested_size| lang.format_count(requested_size));
    let last_index = size_choices.len() as u32;
    let on_input = view.on_change.reform(move |choice_index: u32| {
        vec![("vocabulary", size_choices.get(choice_index as usize).map(|vocabulary| vocabulary.to_string().into()))]
    });
    let label = t!(lang, "chain-explore-words-the-opponent-knows", kind = context.get_entry_kind());
    ui::render_controls(ui::render_slider(label, choice_index as u32, 0..=last_index, value_text, on_input))
}
