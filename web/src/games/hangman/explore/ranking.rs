//! The results of the hardest-words study.

use bukva_core::app::hangman::{RunStudyPart, compute_loss_interval, compute_loss_rate};
use bukva_core::hangman::{Study, StudyOptions, WordLosses};

use crate::platform::export::write_csv;
use crate::ui::Column;
use crate::ui::charts::{Bar, Labels, Unit};
use crate::ui::prelude::*;

const DEFAULT_CHART_WORD_COUNT: usize = 15;

#[derive(Properties)]
pub struct StudyResultsProps {
    pub study_result: Rc<(Study, StudyOptions)>,
}

/// Compares by pointer, so that progress updates do not re-render a thousand rows.
impl PartialEq for StudyResultsProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.study_result, &other.study_result)
    }
}

#[component]
pub fn StudyResults(StudyResultsProps { study_result }: &StudyResultsProps) -> Html {
    let lang = use_host().lang;
    let chart_word_count = ui::use_presentation().get_row_limit().unwrap_or(DEFAULT_CHART_WORD_COUNT);
    let (study, options) = &**study_result;
    let result_to_export = study_result.clone();
    let method_section = ui::render_unless_bare(ui::concat_nodes([
        ui::render_heading(t!(lang, "hangman-explore-how-they-were-found")),
        render_funnel(lang, study, options),
        render_histogram(lang, study, options),
    ]));
    let Some(hardest_word) = study.words.first().filter(|hardest_word| hardest_word.losses > 0) else {
        let empty_state = ui::render_empty_state(t!(lang, "hangman-explore-no-word-hard-enough"));
        return ui::concat_nodes([
            empty_state,
            ui::render_aside(t!(lang, "hangman-explore-try-fewer-lives")),
            method_section,
        ]);
    };
    let answer = t!(
        lang,
        "hangman-explore-the-hardest-are",
        words = super::format_word_list(lang, study.words.iter().take(4).map(|row| row.word.as_str())),
        share = lang.format_percent(compute_loss_rate(hardest_word), 0),
        n = options.lives,
    );
    let build_csv = Callback::from(move |()| write_csv(&build_data_table(&result_to_export.0.words)));
    let ranking = ui::render_table_section(ui::concat_nodes([
        ui::render_heading(t!(lang, "hangman-explore-the-ranking")),
        html! { <div>{ ui::render_download_button(t!(lang, "common-download-csv"), "hardest-words.csv".into(), build_csv) }</div> },
        render_table(lang, &study.words),
        ui::render_aside(t!(lang, "hangman-explore-intervals-wilson-each-word", n = RunStudyPart::MAX_WORDS)),
    ]));
    ui::concat_nodes([
        ui::render_answer(answer),
        render_intervals(lang, &study.words[..chart_word_count.min(study.words.len())]),
        method_section,
        ranking,
    ])
}

fn render_intervals(lang: Lang, words: &[WordLosses]) -> Html {
    let format_position = |fraction: f64| Lang::DEFAULT.format_percent(fraction, 1);
    let render_row = |row: &WordLosses| {
        let (low, high) = compute_loss_interval(row);
        html! {
            <div>
                <dt>{ &row.word }</dt>
                <dd>
                    <svg height="14" aria-hidden="true">
                        <line class="track" x2="100%" y1="7" y2="7" />
                        <line class="interval" x1={format_position(low)} x2={format_position(high)} y1="7" y2="7" />
                        <circle cx={format_position(compute_loss_rate(row))} cy="7" r="4.5" />
                    </svg>
                    <span>{ lang.format_percent(compute_loss_rate(row), 0) }</span>
                </dd>
            </div>
        }
    };
    let content = html! {
        <>
            <figcaption>{ t!(lang, "hangman-explore-games-lost-from-0") }</figcaption>
            <dl class="bar-rows">{ for words.iter().map(render_row) }</dl>
        </>
    };
    charts::render_figure("hangman-intervals series-0", build_data_table(words), content)
}

fn render_funnel(lang: Lang, study: &Study, options: &StudyOptions) -> Html {
    let titles = [
        t!(lang, "hangman-explore-all-words"),
        t!(lang, "hangman-explore-stage-1-misses-above-n", n = options.miss_threshold),
        t!(lang, "hangman-explore-stage-2-most-lost", n = options.screening_games),
    ];
    let last_index = study.stages.len().saturating_sub(1);
    let stages = study.stages.iter().zip(titles).enumerate();
    let bars: Vec<Bar> =
        stages.map(|(index, (stage, title))| Bar::new(title, stage.tried as f64, index == last_index)).collect();
    let method_text = if options.exhaustive {
        t!(lang, "hangman-explore-every-word-played-times", n = options.ranking_games)
    } else {
        t!(lang, "hangman-explore-greedy-strategy-sifts-dictionary", n = options.ranking_games)
    };
    let labels = Labels::new(t!(lang, "hangman-explore-words-left-after-each"), Unit::Count);
    html! { <><p>{ method_text }</p>{ charts::render_bar_chart(lang, &labels, &bars) }</> }
}

fn render_histogram(lang: Lang, study: &Study, options: &StudyOptions) -> Html {
    let is_above_threshold = |miss_count: usize| !options.exhaustive && miss_count > options.miss_threshold as usize;
    let build_bar = |(miss_count, &word_count): (usize, &usize)| {
        Bar::new(miss_count.to_string(), word_count as f64, is_above_threshold(miss_count))
    };
    let labels = Labels::new(t!(lang, "hangman-explore-words"), Unit::Count)
        .with_x_title(t!(lang, "hangman-explore-misses-greedy-strategy"));
    charts::render_column_chart(
        lang,
        &labels,
        &study.words_by_misses.iter().enumerate().map(build_bar).collect::<Vec<_>>(),
    )
}

fn render_table(lang: Lang, words: &[WordLosses]) -> Html {
    let columns = vec![
        Column::Number(t!(lang, "common-rank")),
        Column::Text(t!(lang, "hangman-word")),
        Column::Number(t!(lang, "hangman-explore-lost")),
        Column::Number(t!(lang, "hangman-explore-95-interval")),
    ];
    let build_row = |(row, rank): (&WordLosses, usize)| {
        let (low, high) = compute_loss_interval(row);
        let interval = format!("{}–{}", lang.format_decimal(low * 100.0, 0), lang.format_percent(high, 0));
        vec![
            lang.format_count(rank),
            row.word.clone().into(),
            lang.format_percent(compute_loss_rate(row), 0),
            interval.into(),
        ]
    };
    ui::render_table(t!(lang, "hangman-explore-the-ranking"), columns, words.iter().zip(1..).map(build_row).collect())
}

fn build_data_table(words: &[WordLosses]) -> charts::DataTable {
    let header_row = ["word", "games", "losses", "loss_rate", "low", "high"].map(String::from).to_vec();
    let build_row = |row: &WordLosses| {
        let (low, high) = compute_loss_interval(row);
        let format_fraction = |fraction| Lang::DEFAULT.format_decimal(fraction, 4).to_string();
        vec![
            row.word.clone(),
            row.games.to_string(),
            row.losses.to_string(),
            format_fraction(compute_loss_rate(row)),
            format_fraction(low),
            format_fraction(high),
        ]
    };
    std::iter::once(header_row).chain(words.iter().map(build_row)).collect()
}
