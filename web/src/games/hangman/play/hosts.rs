//! The `host` setting, which determines how the word is selected.

use bukva_core::hangman::Host as WordHost;

use crate::games::hangman::options::{self, SettingChoice};
use crate::ui::game::Attribute;

pub const HOST: Attribute =
    Attribute::new_choice("host", text!("hangman-play-host"), |lang| options::build_choices(lang, &HOSTS));

pub static HOSTS: [SettingChoice<WordHost>; 5] = [
    SettingChoice {
        value: WordHost::Easy,
        slug: "easy",
        title: text!("hangman-play-easy"),
        summary: text!("hangman-play-easy-host-picks-familiar"),
    },
    SettingChoice {
        value: WordHost::Normal,
        slug: "normal",
        title: text!("hangman-play-normal"),
        summary: text!("hangman-play-normal-host-picks-familiar"),
    },
    SettingChoice {
        value: WordHost::Hard,
        slug: "hard",
        title: text!("hangman-play-hard"),
        summary: text!("hangman-play-hard-host-picks-familiar"),
    },
    SettingChoice {
        value: WordHost::Evil,
        slug: "evil",
        title: text!("hangman-play-evil-it-cheats"),
        summary: text!("hangman-play-evil-host-changes-word"),
    },
    SettingChoice {
        value: WordHost::Equilibrium,
        slug: "equilibrium",
        title: text!("hangman-play-equilibrium"),
        summary: text!("hangman-play-equilibrium-host-plays-fair"),
    },
];
