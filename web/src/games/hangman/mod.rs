//! The views of Hangman.

pub(super) mod class;
mod cover;
mod explanation;
mod explore;
mod keyboard;
mod options;
mod picture;
mod play;
mod reading_migration;
mod solver;
mod strategies;
pub(super) mod teams;
mod word;
mod word_lines;

use self::options::{DICTIONARY, LIVES, STRATEGY};
pub use self::play::COLLECTIONS;
#[cfg(any(test, fuzzing))]
pub use self::play::Challenge;
use crate::ui::game::{Attribute, Game, Mode};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "hangman",
    title: text!("hangman-hangman"),
    summary: text!("hangman-guess-word-or-let"),
    button_label: text!("hangman-play-hangman"),
    render_cover: cover::render_cover,
    article_title: text!("home-hangman-article"),
    render_daily_teasers: lazy_teasers!(play::DailyTeaser),
    render_unfinished_teasers: lazy_teasers!(play::UnfinishedTeasers),
    modes: &[
        Mode::new_play(
            lazy_view!(hangman_play, play::Play),
            &[
                DICTIONARY,
                play::GAME_KIND,
                play::HOST,
                play::TOPIC,
                play::CLUE,
                LIVES,
                picture::PICTURE,
                STRATEGY,
                Attribute::new_text("challenge", text!("hangman-challenge-code")),
            ],
        )
        .with_daily_tab(text!("hangman-play-daily-word"))
        .with_user_data_keys(&["challenge"]),
        Mode::new(teams::MODE, text!("teams-title"), lazy_view!(hangman_teams, teams::Teams), teams::ATTRIBUTES),
        Mode::new_solver(
            lazy_view!(hangman_analysis, solver::Solver),
            &[DICTIONARY, solver::PATTERN, solver::MISSES, STRATEGY, LIVES],
        )
        .with_user_data_keys(&["pattern", "misses"]),
        Mode::new_explore(
            lazy_view!(hangman_analysis, explore::Explore),
            &[DICTIONARY, explore::LENGTH, LIVES, explore::SEATS, explore::WORD],
            &ui::game::list_chart_labels(&explore::CHARTS),
        ),
    ],
    pages: &[
        Mode::new(
            class::TEACHER_PAGE,
            text!("class-for-a-class"),
            lazy_view!(hangman_class, class::teacher::TeacherPage),
            &[],
        ),
        Mode::new(class::PUPIL_PAGE, text!("common-play"), lazy_view!(hangman_pupil, class::pupil::PupilPage), &[])
            .with_bare_layout(),
    ],
    passthrough_settings: &["miss-threshold", "screening-games", "ranking-games", "exhaustive"],
};
