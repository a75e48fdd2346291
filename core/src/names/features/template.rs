//! Parses the `features` property of a list, in the format of docs/formats.md.

use super::NameFeature;
use crate::names::letters::is_separator;
use crate::words::{Dictionary, Script, is_letter};

const FORMAT_VERSION: &str = "1";
const MAX_TEMPLATE_COUNT: usize = 40;
/// In characters.
const MAX_TEMPLATE_LENGTH: usize = 30;

/// The variable part of a [`Template`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    /// `*`: a whole generated word.
    Word,
    /// `+`: a root that ends on a consonant.
    ConsonantRoot,
    /// `~`: a root that ends on a vowel.
    VowelRoot,
}

/// The fixed text around one slot, as in `Lough ~` or `+ское озеро`.
#[derive(Clone)]
pub(super) struct Template {
    pub prefix: String,
    pub slot: Slot,
    /// The pattern of the slot's first letter: `#`, `@`, or `?` for any.
    pub initial: char,
    pub suffix: String,
}

impl Template {
    fn parse(text: &str) -> Option<Self> {
        let (prefix, suffix) = text.split_once(['*', '+', '~'])?;
        let slot = match text.as_bytes()[prefix.len()] {
            b'*' => Slot::Word,
            b'+' => Slot::ConsonantRoot,
            _ => Slot::VowelRoot,
        };
        let initial = prefix.chars().next_back().filter(|c| matches!(c, '#' | '@'));
        let prefix = &prefix[..prefix.len() - initial.map_or(0, char::len_utf8)];
        let is_valid = text.chars().count() <= MAX_TEMPLATE_LENGTH
            && prefix.chars().chain(suffix.chars()).all(|c| is_letter(c) || is_separator(c) || c == '\'');
        is_valid.then(|| Self { prefix: prefix.into(), slot, initial: initial.unwrap_or('?'), suffix: suffix.into() })
    }

    pub fn is_multi_word(&self) -> bool {
        self.prefix.contains(is_separator) || self.suffix.contains(is_separator)
    }
}

/// Returns the valid templates of `feature` in `property`; none if its version is unsupported.
fn parse_templates(property: &str, feature: NameFeature) -> Vec<Template> {
    let mut sections = property.split(';').map(str::trim);
    let is_supported = sections.next() == Some(FORMAT_VERSION);
    let templates = sections.find_map(|section| section.strip_prefix(feature.to_code())?.strip_prefix(':'));
    let templates = templates.filter(|_| is_supported).unwrap_or_default().split(',');
    templates.filter_map(|text| Template::parse(text.trim())).take(MAX_TEMPLATE_COUNT).collect()
}

/// Returns the templates that `dictionary` declares for `feature`, or else those of its script.
pub(super) fn load_templates(dictionary: &Dictionary, feature: NameFeature) -> Vec<Template> {
    let templates = parse_templates(&dictionary.properties().feature_templates, feature);
    if templates.is_empty() { load_script_templates(dictionary, feature) } else { templates }
}

/// Returns the templates for any list in the script of `dictionary`.
pub(super) fn load_script_templates(dictionary: &Dictionary, feature: NameFeature) -> Vec<Template> {
    let property = match dictionary.alphabet().script() {
        Script::Latin => {
            "1;river:+ River,~ River,+a,+en;lake:Lake +,Lake ~,+ Lake,+mere;mountains:+ Mountains,~ Range,+ian Hills,\
             +ides;sea:Sea of +,+ian Sea,~ Sea;realm:+ia,+land,+or,Realm of ~"
        }
        Script::Cyrillic => {
            "1;river:+а,+ка,+ица,река ~;lake:+ское озеро,озеро +,озеро ~,+озеро;mountains:+ские горы,+ский кряж,горы ~,\
             +иды;sea:+ское море,море ~;realm:+ия,+ская земля,+ское царство,земля ~"
        }
        Script::Greek => "1;river:Ποταμός *;lake:Λίμνη *;mountains:Όρη *;sea:Θάλασσα *;realm:Χώρα *",
        Script::Kana => "1;river:*がわ;lake:*こ;mountains:*さんち;sea:*かい;realm:*のくに",
        Script::Other => "1;river:*;lake:*;mountains:*;sea:*;realm:*",
    };
    parse_templates(property, feature)
}
