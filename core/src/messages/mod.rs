//! The message catalogues: the text of every error, refusal and warning, in one file per language.
//!
//! The core includes these files, and `tools/build/library.js` compiles them into a module of the npm package. To add a
//! language, translate `en.txt` and add a line to `define_languages!`.
//!
//! | Syntax | Meaning |
//! |---|---|
//! | `code = template` | The message for an error code |
//! | `code.variant = template` | One of several messages for a code, selected by the argument `variant` |
//! | `key, key = template` | One template for several keys |
//! | `{name}` | The argument `name`. The items of a list are joined with commas. |
//! | `{name:group}` | The message `value.group`, where `value` is the argument `name` or each item of it |
//!
//! The argument `notes` lists further sentences to append: the message `item.note` for each item.

mod format;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use format::format_message;
use serde::{Deserialize, Serialize};

/// Defines [`Language`] from one list, so that its variants, tags and catalogues stay consistent.
macro_rules! define_languages {
    ($($(#[$attribute:meta])* $variant:ident = $tag:literal,)+) => {
        /// A language that messages are translated into.
        ///
        /// ```
        /// use bukva_core::Language;
        ///
        /// assert_eq!(Language::from_tag("ru"), Some(Language::Russian));
        /// assert_eq!(Language::default().tag(), "en");
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Language {
            $(
                #[doc = concat!(stringify!($variant), ".")]
                #[serde(rename = $tag)]
                $(#[$attribute])*
                $variant,
            )+
        }

        impl Language {
            /// Every language, English first. Later releases may add to it.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The language's BCP 47 tag, such as `en`.
            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$variant => $tag,)+
                }
            }

            /// The contents of the language's catalogue file.
            pub(crate) const fn catalogue(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!($tag, ".txt")),)+
                }
            }
        }
    };
}

define_languages! {
    #[default]
    English = "en",
    Russian = "ru",
}

impl Language {
    /// The language whose [`tag`](Self::tag) equals `tag`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.tag() == tag)
    }
}
