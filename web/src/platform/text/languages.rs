//! The languages of the interface.
//!
//! To add one, translate `web/locales/en/bukva.ftl` into `web/locales/<tag>`, and add a line to `LOCALES`. The build
//! names each missing message. Errors stay English until they are translated in `core/src/messages` and the language is
//! named in `core/js/ts/errors.ts`; static pages, until `common-pages-language` names a translation. The text shown
//! before the app loads is in `static/index.html`, `static/js/embed.js` and `static/js/placeholder.js`.
//!
//! A language for a class covers only the pupil's screen, the projector and the worksheet, in `class.ftl` and
//! `errors.txt`. It is also counted in `CLASS_LOCALE_COUNT`, and named in `static/js/on-demand.js`.

use bukva_core::Language;
use bukva_core::app::MessageCatalogue;
use bukva_protocol::{Lazy, lazy};

use super::letters::ListFormat;
use super::numbers::NumberSymbols;

/// Declares a language's [`Catalogues`] as the split `$split`.
macro_rules! catalogues {
    ($split:ident, $fluent_source:expr, $errors:expr) => {
        lazy!($split, &'static Catalogues, &const { Catalogues { fluent_source: $fluent_source, errors: $errors } })
    };
}

/// Declares the partial catalogues in `web/locales/$tag`. An error that they lack has its English template.
macro_rules! class_catalogues {
    ($split:ident, $tag:literal) => {
        catalogues!(
            $split,
            include_str!(concat!("../../../locales/", $tag, "/class.ftl")),
            MessageCatalogue::from_templates(concat!(
                include_str!(concat!("../../../locales/", $tag, "/errors.txt")),
                include_str!("../../../../core/src/messages/en.txt")
            ))
        )
    };
}

/// The built-in languages come first, in the order of `build.rs`, and the first is the default. The site's other
/// languages follow, and then the last `CLASS_LOCALE_COUNT`, which only a class's screens have.
const LOCALES: &[Locale] = &[
    create_locale(
        "en",
        "English",
        [",", ".", "%"],
        catalogues!(locale_en, "", MessageCatalogue::new(Language::English)),
    ),
    create_locale(
        "ru",
        "Русский",
        ["\u{a0}", ",", "%"],
        catalogues!(locale_ru, "", MessageCatalogue::new(Language::Russian)),
    ),
    #[cfg(test)]
    create_locale(
        "qps",
        "Ｐｓｅｕｄｏ",
        ["_", "·", "%"],
        catalogues!(
            locale_qps,
            include_str!(concat!(env!("OUT_DIR"), "/pseudo.ftl")),
            MessageCatalogue::new(Language::English)
        ),
    ),
    create_locale("de", "Deutsch", [".", ",", "\u{a0}%"], class_catalogues!(locale_de, "de")),
    create_locale("fr", "Français", ["\u{202f}", ",", "\u{202f}%"], class_catalogues!(locale_fr, "fr")),
    create_locale("es", "Español", [".", ",", "\u{a0}%"], class_catalogues!(locale_es, "es")),
];
const CLASS_LOCALE_COUNT: usize = 3;

pub(super) struct Catalogues {
    /// The text of the screens. It is empty for a built-in language, whose messages are linked with the code.
    pub fluent_source: &'static str,
    pub errors: MessageCatalogue,
}

struct Locale {
    tag: &'static str,
    /// The language's native name.
    name: &'static str,
    number_symbols: NumberSymbols,
    catalogues: Lazy<&'static Catalogues>,
}

const fn create_locale(
    tag: &'static str,
    name: &'static str,
    number_symbols: [&'static str; 3],
    catalogues: Lazy<&'static Catalogues>,
) -> Locale {
    let [thousands, decimal, percent] = number_symbols;
    Locale { tag, name, number_symbols: NumberSymbols { thousands, decimal, percent }, catalogues }
}

/// A UI language, with the orthography and text direction of the current word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang {
    /// Index into `LOCALES`.
    pub(super) locale_index: usize,
    pub(super) list_format: ListFormat,
}

impl Lang {
    pub const DEFAULT: Self = Self { locale_index: 0, list_format: ListFormat::DEFAULT };

    /// Iterates over the languages of the whole site.
    pub fn iter_all() -> impl Iterator<Item = Self> {
        Self::iter_for_class().filter(|lang| !lang.is_partial())
    }

    /// Iterates over the languages of the pupil's screen, the projector and the worksheet.
    pub fn iter_for_class() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(|locale_index| Self { locale_index, list_format: ListFormat::DEFAULT })
    }

    /// Returns the language of [`iter_for_class`](Self::iter_for_class) whose tag equals `tag`.
    pub fn from_class_tag(tag: &str) -> Option<Self> {
        Self::iter_for_class().find(|lang| lang.tag() == tag)
    }

    /// Whether only a class's screens are translated into this language.
    pub fn is_partial(self) -> bool {
        self.locale_index >= LOCALES.len() - CLASS_LOCALE_COUNT
    }

    /// Returns the site's language that matches the BCP 47 `tag`, if any.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary_subtag = tag.split(['-', '_']).next()?.trim();
        Self::iter_all().find(|lang| primary_subtag.eq_ignore_ascii_case(lang.tag()))
    }

    /// Returns the first supported language in `navigator.languages`, or the default.
    pub fn from_browser() -> Self {
        let tags = gloo::utils::window().navigator().languages();
        tags.iter().find_map(|tag| Self::from_tag(&tag.as_string()?)).unwrap_or(Self::DEFAULT)
    }

    pub fn tag(self) -> &'static str {
        LOCALES[self.locale_index].tag
    }

    pub fn name(self) -> &'static str {
        LOCALES[self.locale_index].name
    }

    /// Converts to the language of core's messages, falling back to English.
    pub fn to_core_language(self) -> Language {
        Language::from_tag(self.tag()).unwrap_or_default()
    }

    pub(super) fn catalogues(self) -> Lazy<&'static Catalogues> {
        LOCALES[self.locale_index].catalogues
    }

    pub(super) fn number_symbols(self) -> NumberSymbols {
        LOCALES[self.locale_index].number_symbols
    }
}
