//! Charts of letter ranks and of the word counts per letter.

use bukva_core::chain::LetterRank;

use super::context::{ChartContext, MAX_CHART_LETTERS, get_first_letter};
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

pub fn render_letter_table(context: &ChartContext, ranks: &[LetterRank]) -> Html {
    let lang = context.lang;
    let columns = vec![
        Column::Text(t!(lang, "chain-explore-letter")),
        Column::Number(t!(lang, "chain-explore-words-start", kind = context.get_entry_kind())),
        Column::Number(t!(lang, "chain-explore-words-end", kind = context.get_entry_kind())),
        Column::Number("PageRank".into()),
    ];
    let build_row = |rank: &LetterRank| {
        let format_count = |count: u32| lang.format_count(count as usize);
        vec![
            lang.to_uppercase_letter(rank.letter),
            format_count(rank.starts),
            format_count(rank.ends),
            lang.format_decimal(rank.score, 6),
        ]
    };
    ui::render_collapsible_table(t!(lang, "chain-explore-all-letters"), columns, ranks.iter().map(build_row).collect())
}

/// Plots each score relative to the minimum, since zero-based bars would hide differences of a few percent.
pub fn render_rank_chart(lang: Lang, ranks: &[LetterRank], is_highlighted: &dyn Fn(char) -> bool) -> Html {
    let min_score = ranks.last().map_or(1.0, |rank| rank.score);
    let build_bar = |rank: &LetterRank| {
        Bar::new(lang.to_uppercase_letter(rank.letter), rank.score / min_score - 1.0, is_highlighted(rank.letter))
    };
    let value_title = t!(lang, "chain-explore-danger-above-safest-letter");
    let bars = ranks.iter().take(MAX_CHART_LETTERS).map(build_bar).collect();
    charts::render_ranked_column_chart(lang, Labels::new(value_title, Unit::Percent(1)), bars)
}

fn build_count_labels(context: &ChartContext) -> Labels {
    let lang = context.lang;
    let series = vec![t!(lang, "chain-explore-end-on-the-letter"), t!(lang, "chain-explore-start-with-it")];
    Labels::new(t!(lang, "chain-explore-words-that", kind = context.get_entry_kind()), Unit::Count).with_series(series)
}

fn build_count_bar(lang: Lang, rank: &LetterRank) -> Bar {
    Bar::from_values(lang.to_uppercase_letter(rank.letter), vec![rank.ends.into(), rank.starts.into()])
}

pub fn render_balance_chart(context: &ChartContext) -> Html {
    let lang = context.lang;
    let ranks = &context.overview.ranks;
    let deficit_letters = ranks.iter().filter(|rank| rank.ends > rank.starts);
    let sentence = match deficit_letters.clone().max_by_key(|rank| rank.ends - rank.starts) {
        None => t!(lang, "chain-explore-none-no-letter-ends", kind = context.get_entry_kind()),
        Some(largest_deficit) => t!(
            lang,
            "chain-explore-letters-end-more-words",
            n = deficit_letters.count(),
            all = ranks.len(),
            letter = lang.to_uppercase_letter(largest_deficit.letter),
            ends = largest_deficit.ends,
            starts = largest_deficit.starts,
            kind = context.get_entry_kind()
        ),
    };
    let bars: Vec<_> = context.get_chart_letters().iter().map(|rank| build_count_bar(lang, rank)).collect();
    ui::concat_nodes([
        ui::render_answer(sentence),
        charts::render_column_chart(lang, &build_count_labels(context), &bars),
        render_letter_table(context, ranks),
    ])
}

pub fn render_folk_claim(context: &ChartContext) -> Html {
    let lang = context.lang;
    let ranks = &context.overview.ranks;
    let first_letter = get_first_letter(&context.overview);
    let letter = lang.to_uppercase_letter(first_letter);
    let Some(rank_index) = ranks.iter().position(|rank| rank.letter == first_letter) else {
        return ui::render_empty_state(t!(
            lang,
            "chain-explore-no-word-list-starts",
            letter = letter,
            kind = context.get_entry_kind()
        ));
    };
    let first_letter_rank = ranks[rank_index];
    let top_rank = ranks[0];
    let verdict = if rank_index == 0 {
        t!(lang, "chain-explore-yes-list-games-most", letter = letter)
    } else {
        t!(
            lang,
            "chain-explore-no-among-letters-end",
            letter = letter,
            rank = rank_index + 1,
            all = ranks.len(),
            top = lang.to_uppercase_letter(top_rank.letter),
        )
    };
    let reason = t!(
        lang,
        "chain-explore-all-words-end-which",
        share = context.format_coverage(first_letter_rank.ends as usize),
        letter = letter,
        own = 100 * first_letter_rank.starts / first_letter_rank.ends.max(1),
        min = 100 * top_rank.starts / top_rank.ends.max(1),
        kind = context.get_entry_kind()
    );
    let bars: Vec<_> = ranks
        .iter()
        .take(rank_index.min(3))
        .chain([&first_letter_rank])
        .map(|rank| build_count_bar(lang, rank))
        .collect();
    ui::concat_nodes([
        ui::render_answer(verdict),
        charts::render_bar_chart(lang, &build_count_labels(context), &bars),
        ui::render_aside(reason),
        ui::render_unless_bare(render_rank_chart(lang, ranks, &|candidate| candidate == first_letter)),
    ])
}
