//! A comparison of the five strategies' win rates, by word length or by lives.

use bukva_core::app::hangman::{ComputeWinRates, CountLetters, LetterStatistics};
use bukva_protocol::RunCommand;

use crate::games::hangman::options::{self, MAX_LIVES};
use crate::games::hangman::strategies::STRATEGIES;
use crate::platform::engine::Engine;
use crate::ui::Column;
use crate::ui::charts::{Labels, Line, Unit};
use crate::ui::prelude::*;

const MAX_LENGTH_COUNT: usize = 10;
/// With ten lives nearly every word is won, so the strategies' win rates are almost equal.
const INITIAL_LIVES: u32 = 6;
const INITIAL_LENGTH: usize = 5;

/// The variable on the chart's x-axis.
#[derive(Clone, Copy, PartialEq)]
pub enum XAxis {
    Lengths,
    Lives,
}

#[derive(PartialEq, Properties)]
pub struct ComparisonProps {
    pub view: View,
    pub x_axis: XAxis,
}

/// The parameter values to evaluate. Either `lengths` or `lives` has a single element.
#[derive(Clone, PartialEq)]
struct ParameterGrid {
    source: Source,
    x_axis: XAxis,
    /// Pairs of word length and word count.
    lengths: Vec<(usize, usize)>,
    lives: Vec<u32>,
}

impl ParameterGrid {
    fn new(source: Source, view: &View, overview: &LetterStatistics, x_axis: XAxis) -> Self {
        let lengths = overview.lengths.iter().map(|(count, _)| (count.length, count.words));
        let (lengths, lives) = match x_axis {
            XAxis::Lengths => {
                let common_lengths = lengths
                    .filter(|&(_, word_count)| super::is_common_length(overview, word_count))
                    .take(MAX_LENGTH_COUNT);
                (common_lengths.collect(), vec![view.get_number("lives", 1..=MAX_LIVES, INITIAL_LIVES)])
            }
            XAxis::Lives => {
                let selected_length = super::resolve_length(view, overview, INITIAL_LENGTH);
                (lengths.filter(|&(length, _)| length == selected_length).collect(), (1..=MAX_LIVES).collect())
            }
        };
        Self { source, x_axis, lengths, lives }
    }

    fn get_x_values(&self) -> Vec<usize> {
        match self.x_axis {
            XAxis::Lengths => self.lengths.iter().map(|length| length.0).collect(),
            XAxis::Lives => self.lives.iter().map(|&lives| lives as usize).collect(),
        }
    }

    /// Computes the win rate of each strategy at each x value, in strategy-major order.
    async fn measure_win_rates(&self, engine: Engine) -> Result<(Self, Vec<f64>), Failure> {
        let mut requests = Vec::new();
        for strategy in &STRATEGIES {
            for &(length, _) in &self.lengths {
                requests.push(RunCommand::new(
                    self.source.clone().into(),
                    ComputeWinRates { strategy: strategy.value, length, lives: self.lives.clone() },
                ));
            }
        }
        Ok((self.clone(), engine.send_requests(&requests).await?.concat()))
    }
}

#[component]
pub fn Comparison(ComparisonProps { view, x_axis }: &ComparisonProps) -> Html {
    let lang = use_host().lang;
    let source = view.resolve_source(lang);
    let overview = use_query(Some(RunCommand::new(source.clone().into(), CountLetters)));
    let task = use_task();
    let grid = overview.get_fresh_value().map(|overview| ParameterGrid::new(source, view, &overview, *x_axis));
    let task_handle = task.clone();
    use_effect_with(grid.clone(), move |grid| match grid.clone() {
        Some(grid) => task_handle.start(async move |engine| grid.measure_win_rates(engine).await),
        None => task_handle.clear(),
    });
    let render_control = |overview: &LetterStatistics, grid: &ParameterGrid| match x_axis {
        XAxis::Lengths => options::render_lives_picker(lang, view, grid.lives[0]),
        XAxis::Lives => {
            super::render_length_picker(lang, view, overview, super::resolve_length(view, overview, INITIAL_LENGTH))
        }
    };
    let question = match x_axis {
        XAxis::Lengths => t!(lang, "hangman-explore-which-strategy-wins-most"),
        XAxis::Lives => t!(lang, "hangman-explore-how-many-lives-guesser"),
    };
    let content = overview.render_result(|overview| {
        html! {
            <>
                <div class="controls">{ grid.map(|grid| render_control(overview, &grid)) }</div>
                { task.render_result(|measurement| render_results(lang, &measurement.0, &measurement.1)) }
            </>
        }
    });
    ui::render_finding(question, content)
}

fn render_results(lang: Lang, grid: &ParameterGrid, win_rates: &[f64]) -> Html {
    let x_values = grid.get_x_values();
    let series: Vec<&[f64]> = win_rates.chunks(x_values.len().max(1)).collect();
    let titles: Vec<AttrValue> = STRATEGIES.iter().map(|strategy| lang.translate(&strategy.title)).collect();
    let (axis_title, answer) = match grid.x_axis {
        XAxis::Lengths => (lang.translate(&super::LENGTH.label), summarize_by_length(lang, grid, &series)),
        XAxis::Lives => (t!(lang, "hangman-lives"), summarize_by_lives(lang, grid, &series)),
    };
    let build_line =
        |rates: &&[f64]| x_values.iter().zip(*rates).map(|(&x_value, &rate)| (x_value as f64, rate)).collect::<Line>();
    let value_title = t!(lang, "hangman-explore-games-won");
    let labels =
        Labels::new(value_title.clone(), Unit::Percent(1)).with_x_title(axis_title.clone()).with_series(titles.clone());
    let build_row = |(index, &x_value): (usize, &usize)| {
        std::iter::once(lang.format_count(x_value))
            .chain(series.iter().map(|rates| lang.format_percent(rates[index], 1)))
            .collect()
    };
    let render_note = |strategy: &options::SettingChoice<_>| html! { <li>{ lang.translate(&strategy.summary) }</li> };
    let columns = std::iter::once(axis_title).chain(titles).map(Column::Number).collect();
    html! {
        <>
            { ui::render_answer(answer) }
            { charts::render_line_chart(lang, &labels, Unit::Count, &series.iter().map(build_line).collect::<Vec<_>>()) }
            { ui::render_table(value_title, columns, x_values.iter().enumerate().map(build_row).collect()) }
            { ui::render_unless_bare(html! { <ul class="aside hangman-notes">{ for STRATEGIES.iter().map(render_note) }</ul> }) }
            { ui::render_aside(t!(lang, "hangman-explore-every-word-equally-likely",
                breadth = ComputeWinRates::BREADTH,
                rounds = ComputeWinRates::ROUNDS,
                sample = ComputeWinRates::SPELLING_SAMPLE_SIZE,
            )) }
        </>
    }
}

fn find_max(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}

fn summarize_by_length(lang: Lang, grid: &ParameterGrid, series: &[&[f64]]) -> AttrValue {
    let word_count: usize = grid.lengths.iter().map(|length| length.1).sum();
    let compute_weighted_rate = |rates: &&[f64]| {
        rates.iter().zip(&grid.lengths).map(|(rate, length)| rate * length.1 as f64 / word_count as f64).sum()
    };
    let rates: Vec<f64> = series.iter().map(compute_weighted_rate).collect();
    let best_rate_text = lang.format_percent(find_max(rates.iter().copied()), 1);
    // Rates that are equal after rounding count as a tie.
    let best_strategies =
        STRATEGIES.iter().zip(&rates).filter(|&(_, &rate)| lang.format_percent(rate, 1) == best_rate_text);
    let titles: Vec<_> = best_strategies.map(|(strategy, _)| lang.translate(&strategy.title).to_string()).collect();
    let conclusion = match &titles[..] {
        [best_title] => t!(lang, "hangman-explore-does-best", title = best_title),
        _ if titles.len() == rates.len() => t!(lang, "hangman-explore-all-do-equally-well"),
        _ => t!(
            lang,
            "hangman-explore-share-first-place",
            titles = super::format_word_list(lang, titles.iter().map(String::as_str))
        ),
    };
    t!(lang, "hangman-explore-games-won-lives-over", verdict = conclusion, n = grid.lives[0], share = best_rate_text,)
}

fn summarize_by_lives(lang: Lang, grid: &ParameterGrid, series: &[&[f64]]) -> AttrValue {
    const TARGET_WIN_RATE: f64 = 0.9;
    let get_best_rate = |index: usize| find_max(series.iter().map(|rates| rates[index]));
    let index =
        (0..grid.lives.len()).find(|&index| get_best_rate(index) >= TARGET_WIN_RATE).unwrap_or(grid.lives.len() - 1);
    t!(
        lang,
        "hangman-explore-words-letters-best-strategy",
        length = grid.lengths[0].0,
        share = lang.format_percent(get_best_rate(index), 0),
        n = grid.lives[index],
    )
}
