//! The slug, title and summary of each strategy.

use bukva_core::hangman::Strategy;

use super::options::SettingChoice;

pub static STRATEGIES: [SettingChoice<Strategy>; 5] = [
    SettingChoice {
        value: Strategy::Greedy,
        slug: "greedy",
        title: text!("hangman-greedy"),
        summary: text!("hangman-greedy-names-letter-most"),
    },
    SettingChoice {
        value: Strategy::Proportional,
        slug: "proportional",
        title: text!("hangman-proportional"),
        summary: text!("hangman-proportional-draws-letter-lot"),
    },
    SettingChoice {
        value: Strategy::Planner,
        slug: "planner",
        title: text!("hangman-planner"),
        summary: text!("hangman-planner-looks-ahead-end"),
    },
    SettingChoice {
        value: Strategy::Equilibrium,
        slug: "equilibrium",
        title: text!("hangman-equilibrium"),
        summary: text!("hangman-equilibrium-draws-one-many"),
    },
    SettingChoice {
        value: Strategy::Spelling,
        slug: "spelling",
        title: text!("hangman-spelling"),
        summary: text!("hangman-spelling-goes-which-letters"),
    },
];
