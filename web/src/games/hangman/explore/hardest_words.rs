//! The hardest-words study, partitioned across the worker pool.

use bukva_core::app::hangman::RunStudyPart;
use bukva_core::hangman::{Study, StudyOptions};
use bukva_protocol::RunCommand;

use super::ranking::StudyResults;
use crate::games::hangman::options;
use crate::platform::engine::Engine;
use crate::ui::game::SEED;
use crate::ui::prelude::*;

const MAX_GAMES: u32 = 10_000;
const MAX_MISSES: u32 = 30;

fn read_study_options(view: &View) -> StudyOptions {
    let defaults = StudyOptions::default();
    defaults
        .with_lives(options::get_lives(view))
        .with_seed(view.get_seed().unwrap_or(defaults.seed))
        .with_miss_threshold(view.get_number("miss-threshold", 0..=MAX_MISSES, defaults.miss_threshold))
        .with_screening_games(view.get_number("screening-games", 1..=MAX_GAMES, defaults.screening_games))
        .with_ranking_games(view.get_number("ranking-games", 1..=MAX_GAMES, defaults.ranking_games))
        .with_exhaustive(view.get_flag("exhaustive", false))
}

async fn run_study(engine: Engine, source: &Source, options: StudyOptions) -> Result<(Study, StudyOptions), Failure> {
    let part_count = engine.pool_size() as u32;
    let build_request =
        |part_index| RunCommand::new(source.clone().into(), RunStudyPart { options, part_index, part_count });
    let requests: Vec<_> = (0..part_count).map(build_request).collect();
    let mut study = Study::default();
    engine.send_requests(&requests).await?.into_iter().for_each(|part| study.merge(part));
    study.words.truncate(RunStudyPart::MAX_WORDS);
    Ok((study, options))
}

#[component]
pub fn HardestWords(ViewProps { view }: &ViewProps) -> Html {
    let lang = use_host().lang;
    let study = read_study_options(view);
    let task = use_task();
    let task_handle = task.clone();
    use_effect_with((view.resolve_source(lang), study), move |(source, study)| {
        let source = source.clone();
        let study = *study;
        task_handle.start(async move |engine| run_study(engine, &source, study).await);
    });
    let content = html! {
        <>
            { ui::render_unless_bare(render_parameters(lang, view, &study)) }
            { task.render_result(|study_result| html! { <StudyResults study_result={study_result.clone()} /> }) }
        </>
    };
    ui::render_finding(t!(lang, "hangman-explore-which-words-hardest-guess"), content)
}

fn render_parameters(lang: Lang, view: &View, study: &StudyOptions) -> Html {
    let render_number_setting =
        |label, name, value, range| ui::render_number_field(label, value, range, view.create_setter(name));
    let fields = html! {
        <>
            <div class="controls">
                { options::render_lives_picker(lang, view, study.lives) }
                if !study.exhaustive {
                    { render_number_setting(t!(lang, "hangman-explore-stage-1-misses-above"), "miss-threshold", study.miss_threshold, 0..=MAX_MISSES) }
                    { render_number_setting(t!(lang, "hangman-explore-stage-2-games-word"), "screening-games", study.screening_games, 1..=MAX_GAMES) }
                }
                { render_number_setting(t!(lang, "hangman-explore-ranking-games-a-word"), "ranking-games", study.ranking_games, 1..=MAX_GAMES) }
                { render_number_setting(lang.translate(&SEED.label), SEED.name, study.seed, 0..=u32::MAX) }
            </div>
            { ui::render_checkbox(
                t!(lang, "hangman-explore-exhaustive-rank-every-word"),
                study.exhaustive,
                view.create_setter("exhaustive"),
            ) }
        </>
    };
    ui::render_collapsible(t!(lang, "hangman-explore-parameters"), fields)
}
