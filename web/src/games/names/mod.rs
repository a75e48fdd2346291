//! The views of Place names.

mod blend;
mod cover;
mod cultures;
mod default_cultures;
mod embedding;
mod explore;
mod exports;
mod favourites;
mod generate;
mod icons;
mod migration;
mod model;
mod pasted_list;
mod picker;
mod settings;
mod source_form;
mod sources;
mod spaces;
mod world;

pub use self::embedding::pin_sources;
use self::model::{KIND_ATTRIBUTE, ORDER_ATTRIBUTE};
#[cfg(any(test, fuzzing))]
pub use self::world::World;
use crate::platform::store::{Registration, register, split_array, wrap_value};
use crate::ui::game::{Attribute, Game, Mode};
use crate::ui::prelude::*;

const SOURCE_ATTRIBUTE: Attribute = Attribute::new_text("source", text!("names-source-such-de-or"));
const TEMPERATURE_ATTRIBUTE: Attribute = Attribute::new_text("temperature", text!("names-temperature"));
const FEATURE_ATTRIBUTE: Attribute = Attribute::new_choice("feature", text!("names-feature"), |lang| {
    const FEATURES: [(&str, Text); 6] = [
        ("town", text!("names-feature-town")),
        ("river", text!("names-feature-river")),
        ("lake", text!("names-feature-lake")),
        ("mountains", text!("names-feature-mountains")),
        ("sea", text!("names-feature-sea")),
        ("realm", text!("names-feature-realm")),
    ];
    ui::translate_choices(lang, &FEATURES)
});
const MULTI_WORD_ATTRIBUTE: Attribute = Attribute::new_choice("multi-word", text!("names-multi-word"), |lang| {
    ui::translate_choices(lang, &[("true", text!("names-multi-word-only")), ("false", text!("names-multi-word-never"))])
});

const SHAPE_CHOICES: [(&str, Text); 4] = [
    ("island", text!("names-world-island")),
    ("continent", text!("names-world-continent")),
    ("archipelago", text!("names-world-archipelago")),
    ("coast", text!("names-world-coast")),
];
const SHAPE_ATTRIBUTE: Attribute =
    Attribute::new_choice("shape", text!("names-world-shape"), |lang| ui::translate_choices(lang, &SHAPE_CHOICES));

pub static COLLECTIONS: &[Registration] = &[
    register(&favourites::FAVOURITES).with_legacy_slot("names-favourites", split_array),
    register(&pasted_list::PASTED_LIST).with_legacy_slot("names-pasted", wrap_value),
    register(&pasted_list::PASTED_OPTIONS),
    register(&migration::SHARED_WORLD_LIST).with_legacy_slot("names-pasted", wrap_value),
    register(&world::WORLDS).with_legacy_slot("names-worlds", migration::split_worlds),
    register(&world::STEPS),
    register(&world::TOMBSTONES),
];

pub static GAME: Game = Game {
    slug: "names",
    title: text!("names-place-names"),
    summary: text!("names-invent-towns-sound-german"),
    button_label: text!("names-invent-names"),
    render_cover: cover::render_cover,
    article_title: text!("home-names-article"),
    render_daily_teasers: Html::default,
    render_unfinished_teasers: Html::default,
    modes: &[
        Mode::new(
            "generate",
            text!("names-generate"),
            lazy_view!(names, generate::Generate),
            &[
                SOURCE_ATTRIBUTE,
                Attribute::new_text("first", text!("names-number-of-best-known")),
                FEATURE_ATTRIBUTE,
                MULTI_WORD_ATTRIBUTE,
                Attribute::new_text("count", text!("names-number-of-names")),
                Attribute::new_text("starts-with", text!("names-starts-with")),
                Attribute::new_text("ends-with", text!("names-ends-with")),
                Attribute::new_text("pattern", text!("common-pattern")),
                KIND_ATTRIBUTE,
                ORDER_ATTRIBUTE,
                TEMPERATURE_ATTRIBUTE,
            ],
        ),
        Mode::new(
            "world",
            text!("names-world"),
            lazy_view!(names_world, world::Worlds),
            &[
                Attribute::new_text("cultures", text!("names-world-cultures-such-as")),
                Attribute::new_text("towns", text!("names-world-towns")),
                SHAPE_ATTRIBUTE,
            ],
        ),
        Mode::new(
            "map",
            text!("names-world"),
            lazy_view!(names_world, world::MapWorlds),
            &[SOURCE_ATTRIBUTE, TEMPERATURE_ATTRIBUTE],
        )
        .with_user_data_keys(&["names", "locked"])
        .with_parent("world"),
        Mode::new_explore(
            lazy_view!(names_analysis, explore::Explore),
            &[SOURCE_ATTRIBUTE, KIND_ATTRIBUTE, ORDER_ATTRIBUTE],
            &ui::game::list_chart_labels(&explore::CHARTS),
        ),
    ],
    pages: &[],
    passthrough_settings: &[
        "contains",
        "excludes",
        "min-length",
        "max-length",
        "regex",
        "like",
        "filters",
        "land",
        "sources",
        "starts-with",
        "step",
        "dictionary",
    ],
};
