//! The views of Word chain.

mod badge;
mod cover;
mod entry_kind;
mod explore;
mod letters;
mod play;
mod puzzle;
mod review;
mod setup;
mod solver;

#[cfg(any(test, fuzzing))]
pub use self::play::GamePayload;
pub use self::puzzle::COLLECTIONS as PUZZLE_COLLECTIONS;
use crate::platform::dictionaries;
use crate::platform::store::{Registration, register, split_array, wrap_value};
use crate::ui::game::{Attribute, Game, Mode};
use crate::ui::prelude::*;

const DICTIONARY_ATTRIBUTE: Attribute = Attribute::new_choice("dictionary", ui::DICTIONARY_LABEL, |lang| {
    ui::build_list_choices(lang, dictionaries::list_for_game(GAME.slug))
});
const SKIP_ATTRIBUTE: Attribute = Attribute::new_text("skip", setup::SKIPPED_LETTERS_LABEL);
const COUNTRIES_ATTRIBUTE: Attribute = Attribute::new_text("countries", text!("chain-countries-such-ru"));

pub static COLLECTIONS: &[Registration] = &[
    register(&play::GAMES).with_legacy_slot("chain-games", play::migration::split_games),
    register(&play::RESULTS).with_legacy_slot("chain-games", play::migration::split_results),
    register(&play::CLOCKS).with_legacy_slot("chain-games", play::migration::split_clocks),
    register(&play::ATLAS).with_legacy_slot("chain-atlas", play::migration::split_atlas),
    register(&play::SENDER_NAME).with_legacy_slot("chain-own-name", wrap_value),
    register(&explore::DECKS).with_legacy_slot("chain-decks", split_array),
];

pub static GAME: Game = Game {
    slug: "chain",
    title: text!("chain-word-chain"),
    summary: text!("chain-name-city-last-letter"),
    button_label: text!("chain-play-word-chain"),
    render_cover: cover::render_cover,
    article_title: text!("home-chain-article"),
    render_daily_teasers: lazy_teasers!(puzzle::DailyTeaser),
    render_unfinished_teasers: lazy_teasers!(play::UnfinishedGames),
    modes: &[
        Mode::new_play(
            lazy_view!(chain, play::Play),
            &[
                DICTIONARY_ATTRIBUTE,
                play::LEVEL_ATTRIBUTE,
                play::FIRST_PLAYER_ATTRIBUTE,
                Attribute::new_text("players", text!("chain-players-with-commas")),
                play::TIMER_ATTRIBUTE,
                SKIP_ATTRIBUTE,
                COUNTRIES_ATTRIBUTE,
            ],
        ),
        Mode::new(
            "puzzle",
            text!("shell-daily-puzzle"),
            |view| render_lazy!(chain_puzzle, View, puzzle::render_puzzle, view),
            &[DICTIONARY_ATTRIBUTE, puzzle::KIND_ATTRIBUTE, puzzle::SIZE_ATTRIBUTE],
        ),
        Mode::new_solver(
            lazy_view!(chain_analysis, solver::Solver),
            &[
                DICTIONARY_ATTRIBUTE,
                solver::OPPONENT_ATTRIBUTE,
                solver::AFTER_ATTRIBUTE,
                SKIP_ATTRIBUTE,
                COUNTRIES_ATTRIBUTE,
            ],
        )
        .with_user_data_keys(&["used"]),
        Mode::new_explore(
            lazy_view!(chain_analysis, explore::Explore),
            &[
                DICTIONARY_ATTRIBUTE,
                explore::TOP_ATTRIBUTE,
                explore::START_ATTRIBUTE,
                SKIP_ATTRIBUTE,
                COUNTRIES_ATTRIBUTE,
            ],
            &ui::game::list_chart_labels(&explore::CHARTS),
        ),
    ],
    pages: &[],
    passthrough_settings: &[
        "merge-short-i",
        "i-after-short-i",
        "initial-sound",
        "long-mark",
        "merge-voiced",
        "min-population",
        "step-back",
        "vocabulary",
        "obscure",
        "pair",
        "letter",
        "iterator",
        "effort",
        "drawn",
        "step",
        "set",
    ],
};
