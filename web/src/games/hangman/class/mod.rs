//! Classroom hangman. A word set is distributed to pupils as one link, and each result is returned as a link.

pub mod pupil;
pub mod teacher;

mod assignment;
mod marks;
mod migration;
mod result_batch;
mod results;
mod sets;

pub use self::assignment::{Assignment, use_assignment};
#[cfg(any(test, fuzzing))]
pub use self::result_batch::ResultBatch;
use crate::platform::codec::{Format, encode_link};
use crate::platform::settings::Settings;
use crate::platform::store::{Registration, register, split_array, split_reversed_array, wrap_value};
use crate::ui::prelude::*;

pub static COLLECTIONS: &[Registration] = &[
    register(&sets::SETS).with_legacy_slot("hangman-sets", split_reversed_array),
    register(&results::RESULTS).with_legacy_slot("hangman-class-results", split_array),
    register(&teacher::PASTED_LINKS).with_legacy_slot("hangman-pasted-results", wrap_value),
    register(&pupil::ATTEMPTS).with_legacy_slot("hangman-pupils", split_reversed_array),
];

/// The route slugs of the teacher and pupil pages.
pub const TEACHER_PAGE: &str = "class";
pub const PUPIL_PAGE: &str = "pupil";

/// Builds the settings of a link, with the encoded `value` as `setting_name`.
fn build_payload_settings(setting_name: &'static str, value: &impl Format) -> Settings {
    Settings::default().with_value(setting_name, Some(encode_link(value).into()))
}

/// Builds the prefix of the keys of a set's results and attempts.
fn build_key_prefix(set_id: u32) -> String {
    format!("{set_id}/")
}

fn get_display_title(lang: Lang, title: &str) -> AttrValue {
    if title.trim().is_empty() { t!(lang, "class-untitled") } else { title.to_owned().into() }
}
