//! Renders streak statistics and the score of a round.

use serde::Serialize;

use super::results::Outcome;
use super::stats::{GameStats, StatsScope, use_stats};
use crate::ui::Column;
use crate::ui::prelude::*;

/// The statistics of all hosted games.
#[component]
pub fn HostedStats() -> Html {
    let stats = use_stats(StatsScope::from_hosted_games());
    render_stats(use_host().lang, &stats, stats.streak.get_length_on(None))
}

pub fn render_stats(lang: Lang, stats: &GameStats, streak_length: u32) -> Html {
    if stats.game_count == 0 {
        return Html::default();
    }
    html! {
        <p class="aside hangman-record">{ t!(lang, "hangman-play-streak-best-won-of",
            streak = streak_length,
            best = stats.streak.max_length,
            won = stats.win_count,
            played = stats.game_count,
        ) }</p>
    }
}

pub fn render_round_heading(lang: Lang, word_index: usize, word_count: usize) -> Html {
    html! {
        if word_count > 1 {
            { ui::render_aside(t!(lang, "hangman-play-word-of", n = word_index + 1, all = word_count)) }
        }
    }
}

/// Renders the scores of the other attempts at a round.
pub fn render_previous_scores(lang: Lang, win_counts: &[usize], word_count: usize) -> Html {
    let scores: Vec<String> = win_counts.iter().map(|win_count| format!("{win_count}/{word_count}")).collect();
    html! {
        if !scores.is_empty() {
            { ui::render_aside(t!(lang, "hangman-play-earlier-scores", scores = scores.join(", "))) }
        }
    }
}

/// The `detail` of the `score` event.
#[derive(Serialize)]
pub struct Score<'a> {
    wins: usize,
    played: usize,
    misses: u32,
    hints: usize,
    games: &'a [Outcome],
}

impl<'a> Score<'a> {
    pub fn from_outcomes(games: &'a [Outcome]) -> Self {
        Self {
            wins: games.iter().filter(|game| game.won).count(),
            played: games.len(),
            misses: games.iter().map(|game| game.misses).sum(),
            hints: games.iter().map(|game| game.hints).sum(),
            games,
        }
    }
}

pub fn format_misses_and_hints(lang: Lang, miss_count: u32, hint_count: usize) -> AttrValue {
    t!(lang, "hangman-play-misses-hints", misses = miss_count, hints = hint_count)
}

#[derive(PartialEq, Properties)]
pub struct FinalScoreProps {
    pub outcomes: Vec<Outcome>,
    pub previous_scores: Html,
    pub on_restart: Callback<()>,
    pub takes_focus: bool,
}

#[component]
pub fn FinalScore(FinalScoreProps { outcomes, previous_scores, on_restart, takes_focus }: &FinalScoreProps) -> Html {
    let lang = use_host().lang;
    let heading = ui::use_focus(*takes_focus);
    let Score { wins: win_count, played: game_count, misses, hints, .. } = Score::from_outcomes(outcomes);
    let score_text = t!(lang, "hangman-play-score-of", won = win_count, played = game_count);
    let columns = vec![
        Column::Text(t!(lang, "hangman-word")),
        Column::Text(t!(lang, "hangman-play-result")),
        Column::Number(t!(lang, "hangman-misses")),
        Column::Number(t!(lang, "hangman-play-hints")),
    ];
    let build_row = |game: &Outcome| {
        let result = if game.won { t!(lang, "hangman-play-won") } else { t!(lang, "hangman-play-lost") };
        vec![game.word.clone().into(), result, lang.format_count(game.misses as usize), lang.format_count(game.hints)]
    };
    let counts_text = format_misses_and_hints(lang, misses, hints);
    let share_text = format!("{}. {score_text} ({counts_text})", t!(lang, "hangman-hangman"));
    html! {
        <section class="hangman-score card stack">
            <h2 ref={heading} tabindex="-1">{ score_text.clone() }</h2>
            <p class="muted">{ counts_text }</p>
            { ui::render_table(score_text, columns, outcomes.iter().map(build_row).collect()) }
            { previous_scores.clone() }
            <div class="row">
                { ui::render_primary_button(t!(lang, "common-play-again"), on_restart.clone()) }
                { ui::render_copy_button(t!(lang, "hangman-play-copy-the-score"), share_text.into()) }
            </div>
        </section>
    }
}
