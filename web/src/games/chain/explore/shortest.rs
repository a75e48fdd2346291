//! Short games: the letters that hostile play exhausts, and how the shortest game and perfect play differ from it.

use bukva_core::app::chain::{CompareShortest, FindCounterexample, RunWalks, WalkSummary};
use bukva_core::chain::{Counterexample, LetterRank, Walker};
use bukva_protocol::RunCommand;

use super::context::ChartContext;
use super::detours::{format_verdict, render_chain_pair};
use super::walks::build_walk_options;
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

pub fn render_shortest_games(context: &ChartContext) -> Html {
    let lang = context.lang;
    let (start, start_field) = context.render_start_field();
    let start_letters = context.list_letters_with(start, |rank| rank.starts > 0);
    let selected_index = start_letters.iter().position(|&letter| letter == start).unwrap_or(0);
    let walks = start_letters.iter().map(|&letter| build_walk_options(Walker::FewestReplies, letter)).collect();
    let games = context.render_query(
        RunCommand::new(context.setup.clone(), RunWalks { walks, listed_index: None }),
        move |context, trails| render_hostile_games(context, trails, &start_letters, selected_index, &start_field),
    );
    let comparison = context.render_query(
        RunCommand::new(context.setup.clone(), CompareShortest { start: Some(start) }),
        |context, comparison| {
            let verdict = html! { <p>{ format_verdict(context.lang, comparison) }</p> };
            ui::concat_nodes([verdict, ui::render_table_section(render_chain_pair(context, comparison))])
        },
    );
    let counterexample_section = context
        .render_query(RunCommand::new(context.setup.clone(), FindCounterexample), |context, reply| {
            render_counterexample(context, reply.as_ref())
        });
    ui::concat_nodes([
        games,
        ui::render_heading(t!(lang, "chain-explore-how-short-can-game-be")),
        ui::render_unless_bare(comparison),
        ui::render_heading(t!(lang, "chain-explore-where-perfect-play-something")),
        ui::render_unless_bare(counterexample_section),
    ])
}

/// Renders one game per letter of `start_letters`, with a chart of the game at `selected_index`.
fn render_hostile_games(
    context: &ChartContext,
    trails: &[WalkSummary],
    start_letters: &[char],
    selected_index: usize,
    start_field: &Html,
) -> Html {
    let lang = context.lang;
    let Some(trail) = trails.get(selected_index) else { return Html::default() };
    let build_bar = |rank: &LetterRank| {
        let used_count = trail
            .word_counts_by_letter
            .iter()
            .find(|(letter, _)| *letter == rank.letter)
            .map_or(0, |&(_, count)| count);
        Bar::new(
            lang.to_uppercase_letter(rank.letter),
            f64::from(used_count) / f64::from(rank.starts.max(1)),
            trail.exhausted_letters.contains(&rank.letter),
        )
    };
    let build_row = |(trail, &letter): (&WalkSummary, &char)| {
        vec![
            lang.to_uppercase_letter(letter),
            lang.format_count(trail.length),
            lang.to_uppercase_letter(trail.ends_on),
            format_exhausted_letters(lang, &trail.exhausted_letters),
        ]
    };
    let columns = vec![
        Column::Text(t!(lang, "chain-explore-start")),
        Column::Number(context.get_length_header()),
        Column::Text(t!(lang, "chain-explore-ends-on")),
        Column::Text(t!(lang, "chain-explore-drained-letters")),
    ];
    let title = t!(lang, "chain-explore-every-start");
    let value_title = t!(lang, "chain-explore-share-each-letter-words", kind = context.get_entry_kind());
    let labels = Labels::new(value_title, Unit::Percent(0));
    ui::concat_nodes([
        ui::render_answer(format_summary(lang, trails)),
        ui::render_controls(start_field.clone()),
        charts::render_column_chart(
            lang,
            &labels,
            &context.get_chart_letters().iter().map(build_bar).collect::<Vec<_>>(),
        ),
        ui::render_aside(t!(
            lang,
            "chain-explore-both-players-leave-fewest",
            n = trail.length,
            end = lang.to_uppercase_letter(trail.ends_on),
            letters = format_exhausted_letters(lang, &trail.exhausted_letters),
        )),
        ui::render_collapsible_table(title, columns, trails.iter().zip(start_letters).map(build_row).collect()),
    ])
}

fn format_exhausted_letters(lang: Lang, letters: &[char]) -> AttrValue {
    if letters.is_empty() { t!(lang, "chain-none") } else { lang.format_letter_list(letters) }
}

fn format_summary(lang: Lang, trails: &[WalkSummary]) -> AttrValue {
    let count_games_ending_on = |letter: char| trails.iter().filter(|trail| trail.ends_on == letter).count();
    let most_common_ending =
        trails.iter().map(|trail| trail.ends_on).max_by_key(|&letter| count_games_ending_on(letter)).unwrap_or(' ');
    let single_letter_count = trails.iter().filter(|trail| trail.exhausted_letters.len() <= 1).count();
    let prefix = if single_letter_count == trails.len() {
        t!(lang, "chain-explore-yes")
    } else {
        t!(lang, "chain-explore-not-always")
    };
    t!(
        lang,
        "chain-explore-games-one-from-each",
        opening = prefix,
        single = single_letter_count,
        all = trails.len(),
        n = count_games_ending_on(most_common_ending),
        usual = lang.to_uppercase_letter(most_common_ending),
    )
}

fn render_counterexample(context: &ChartContext, example: Option<&Counterexample>) -> Html {
    let lang = context.lang;
    let Some(Counterexample { size, letter, hostile, perfect, drained: letters, .. }) = example else {
        return ui::render_aside(t!(lang, "chain-explore-among-list-best-known", kind = context.get_entry_kind()));
    };
    let sentence = t!(
        lang,
        "chain-explore-keep-only-best-known",
        size = size,
        letter = lang.to_uppercase_letter(*letter),
        hostile = hostile,
        best = perfect[0],
        n = perfect.len(),
        letters = format_exhausted_letters(lang, letters),
        kind = context.get_entry_kind()
    );
    ui::concat_nodes([html! { <p>{ sentence }</p> }, context.render_chain(&perfect.join("\n"), "perfect-game")])
}
