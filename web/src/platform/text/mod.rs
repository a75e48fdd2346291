//! Localisation: messages from the Fluent catalogues in `web/locales`, and number and letter formatting.

/// The [`Text`] that `build.rs` wrote for `$id`. It is linked into the splits whose code uses it, and no other.
macro_rules! include_message {
    ($id:literal) => {
        $crate::platform::text::Text(include_str!(concat!(env!("OUT_DIR"), "/", $id)))
    };
}

/// Translates the message `$id` into `$lang`. An unknown id, or a missing or unused argument, fails the build.
macro_rules! t {
    ($lang:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        // Never called: `fl!` would build a hash map at every call site, which enlarges the wasm.
        let _checks_the_message =
            |loader: &i18n_embed::fluent::FluentLanguageLoader| i18n_embed_fl::fl!(loader, $id $(, $name = 0)*);
        $lang.format_message(include_message!($id), &[$((stringify!($name), &&($value))),*])
    }};
}

/// A compile-time-checked message id for a constant, to be passed to [`Lang::translate`].
macro_rules! text {
    ($id:literal) => {
        const {
            let _checks_the_id = |lang: $crate::platform::text::Lang| t!(lang, $id);
            include_message!($id)
        }
    };
}

// Declared after the macros, which these modules use.
mod argument;
mod catalogue;
#[cfg(test)]
mod catalogue_tests;
mod failures;
mod languages;
mod letters;
mod numbers;

pub use languages::Lang;
use yew::AttrValue;

/// A message: its id and its pattern in each built-in language, separated by tabs. Create one with `text!`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text(pub &'static str);

impl Lang {
    pub fn translate(self, text: &Text) -> AttrValue {
        self.format_message(*text, &[])
    }

    /// Returns the localised country name for the ISO 3166-1 `code`.
    pub fn get_country_name(self, code: &str) -> AttrValue {
        super::browser::get_region_name(code, self.tag()).into()
    }

    /// Returns the localised language name for the BCP 47 `tag`.
    pub fn get_language_name(self, tag: &str) -> AttrValue {
        super::browser::get_language_name(tag, self.tag()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn count_argument_selects_plural_form() {
        let format_entry_count = |tag, n: usize| t!(Lang::from_tag(tag).unwrap(), "lists-n-entries", n = n);
        let russian = [1, 2, 5, 11, 21, 112, 1004].map(|n| format_entry_count("ru", n));
        assert_eq!(
            russian,
            ["1 запись", "2 записи", "5 записей", "11 записей", "21 запись", "112 записей", "1\u{a0}004 записи"]
        );
        assert_eq!([0, 1, 21].map(|n| format_entry_count("en", n)), ["0 entries", "1 entry", "21 entries"]);
    }

    #[test]
    fn argument_is_not_parsed_as_template() {
        let message = t!(Lang::DEFAULT, "shell-no-mode", mode = "{ $known }", known = 'я');
        assert_eq!(message, "There is no mode “{ $known }”. Use one of: я.");
    }
}
