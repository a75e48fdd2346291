use std::fmt::Display;

use crate::Language;
use crate::app::Diagnostic;

/// An error or a refusal with a stable code and a translated message. [`Display`] gives the English message.
///
/// The trait is sealed: only this crate implements it.
///
/// ```
/// use bukva_core::hangman::Refusal;
/// use bukva_core::{Explain, Language};
///
/// assert_eq!(Refusal::GameOver.code(), "game-over");
/// assert_eq!(Refusal::GameOver.to_string(), "The game is over.");
/// assert_eq!(Refusal::GameOver.message(Language::Russian), "Игра окончена.");
/// ```
pub trait Explain: Display + Sealed {
    /// The stable, kebab-case identifier of the cause.
    fn code(&self) -> &'static str {
        let key = self.message_key();
        key.split_once('.').map_or(key, |(code, _)| code)
    }

    /// The message in `language`.
    fn message(&self, language: Language) -> String {
        self.to_diagnostic().to_message(language)
    }
}

/// The private supertrait of [`Explain`], which `impl_explain!` implements.
pub trait Sealed {
    /// The key of the message template: `code` or `code.variant`.
    fn message_key(&self) -> &'static str;

    /// The code with the arguments of the message template.
    fn to_diagnostic(&self) -> Diagnostic;
}

/// Implements [`Explain`] and [`Display`] from exhaustive arms of the form `pattern => "key" (name, name = value)`.
///
/// It also generates a test that the catalogue has each key, and that each placeholder has an argument.
macro_rules! impl_explain {
    ($type:ty { $($pattern:pat => $key:literal $(($($name:ident $(= $value:expr)?),+))?,)+ }) => {
        impl $crate::Explain for $type {}

        impl $crate::explain::Sealed for $type {
            #[allow(unused_variables)]
            fn message_key(&self) -> &'static str {
                match self {
                    $($pattern => $key,)+
                }
            }

            fn to_diagnostic(&self) -> $crate::app::Diagnostic {
                let diagnostic = $crate::app::Diagnostic::new(self.message_key());
                match self {
                    $($pattern => diagnostic$($(
                        .with_arg(stringify!($name), $crate::explain::impl_explain!(@value $name $($value)?))
                    )+)?,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                // A constant, so that a binary that only displays errors links no other catalogue.
                const CATALOGUE: &str = $crate::Language::English.catalogue();
                let diagnostic = $crate::explain::Sealed::to_diagnostic(self);
                formatter.write_str(&$crate::messages::format_message(CATALOGUE, &diagnostic))
            }
        }

        #[test]
        fn every_variant_has_a_template() {
            $($crate::messages::tests::assert_template_exists($key, &[$($(stringify!($name)),+)?]);)+
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use impl_explain;

/// Trims user input and truncates it to 60 characters, for quoting in a message.
#[inline(never)]
pub(crate) fn to_excerpt(text: &str) -> String {
    text.trim().chars().take(60).collect()
}
