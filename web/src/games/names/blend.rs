//! The `source` setting: one list, or a blend such as `de-ru:70,ie-ru:30`.

use super::cultures;
use crate::platform::codec::{DecodeError, check_range, check_text};
use crate::ui::prelude::*;
use crate::ui::view::STORED_PREFIX;

/// The source id for the embedder's `words` or `src`, or else the user's pasted list.
pub const CUSTOM_SOURCE_ID: &str = "own";
pub const DEFAULT_SOURCE_ID: &str = "de";
/// The unsuffixed country codes that can resolve to a Russian list, as every culture can. The other codes resolve to
/// Latin script, which existing links rely on.
const RUSSIAN_LIST_COUNTRIES: [&str; 5] = ["ru", "de", "ie", "cn", "br"];
/// The library's limit for a blend or a comparison.
const MAX_SOURCE_COUNT: usize = 16;
pub const MAX_SOURCE_ID_LENGTH: usize = 100;
/// Each part of a normalised `source` setting has an id, a weight of up to four digits and two separators.
pub const MAX_SOURCE_SETTING_LENGTH: usize = (MAX_SOURCE_COUNT + 1) * (MAX_SOURCE_ID_LENGTH + 6);

/// Whether `lang` defaults to the Russian sources rather than the Latin-script ones.
pub fn is_russian_ui(lang: Lang) -> bool {
    lang.tag() == "ru"
}

/// One source of a blend.
#[derive(Clone, PartialEq)]
pub struct BlendPart {
    /// Such as `de-ru`, `own` or `my:<id>`.
    pub id: String,
    pub weight: u32,
}

impl BlendPart {
    /// Parses `id` or `id:weight`. A stored list's id contains a colon and is case-sensitive.
    fn parse(text: &str) -> Self {
        let split = text.rsplit_once(':').filter(|(id, _)| *id != "my");
        let id_and_weight = split.and_then(|(id, weight)| Some((id, weight.trim().parse::<u32>().ok()?)));
        let (id, weight) = id_and_weight.unwrap_or((text, 50));
        let id: String = id.trim().chars().take(MAX_SOURCE_ID_LENGTH).collect();
        let id = if id.starts_with(STORED_PREFIX) { id } else { id.to_ascii_lowercase() };
        Self { id, weight: weight.min(1000) }
    }
}

/// Parses at most one part more than [`MAX_SOURCE_COUNT`], which is enough for the blend to be refused.
fn iter_parts(setting: &str) -> impl Iterator<Item = BlendPart> {
    setting.split(',').filter(|text| !text.trim().is_empty()).take(MAX_SOURCE_COUNT + 1).map(BlendPart::parse)
}

pub fn includes_custom_source(setting: &str) -> bool {
    iter_parts(setting).any(|part| part.id == CUSTOM_SOURCE_ID)
}

pub fn validate_source_setting(setting: &str) -> Result<(), DecodeError> {
    check_text("source", setting, MAX_SOURCE_SETTING_LENGTH)?;
    check_range("sources", iter_parts(setting).count(), 0..=MAX_SOURCE_COUNT)
}

/// Parses a `source` setting. An unsuffixed country or culture resolves to the Russian list if `lang` or another part
/// is Russian and every part allows a Russian list. Otherwise it resolves to the Latin-script list.
pub fn parse_blend(lang: Lang, setting: &str) -> Vec<BlendPart> {
    let mut parts: Vec<BlendPart> = iter_parts(setting).collect();
    let is_unsuffixed = |id: &str| id.len() == 2 || !id.contains('-') && cultures::is_culture(id);
    let may_be_russian = |BlendPart { id, .. }: &BlendPart| {
        if id.len() == 2 { RUSSIAN_LIST_COUNTRIES.contains(&&**id) } else { !id.ends_with("-latin") }
    };
    let is_russian = is_russian_ui(lang) || parts.iter().any(|part| part.id.ends_with("-ru"));
    let script = if is_russian && parts.iter().all(may_be_russian) { "-ru" } else { "-latin" };
    parts.iter_mut().filter(|part| is_unsuffixed(&part.id)).for_each(|part| part.id += script);
    parts
}

/// Serialises `parts` as a `source` setting.
pub fn to_setting(parts: &[BlendPart]) -> String {
    match parts {
        [single_part] => single_part.id.clone(),
        _ => parts.iter().map(|BlendPart { id, weight }| format!("{id}:{weight}")).collect::<Vec<_>>().join(","),
    }
}
