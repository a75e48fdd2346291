//! The articles that vocabulary lists put before a word.

use super::Orthography;
use super::languages::{LANGUAGES, LanguageRules};
use crate::words::{is_letter, normalize_text, to_lowercase_char};

impl LanguageRules {
    /// Whether the display form `word` is one of the language's articles, in any case.
    fn has_article(&self, word: &str) -> bool {
        self.articles.split_terminator(' ').any(|article| word.chars().map(to_lowercase_char).eq(article.chars()))
    }
}

impl Orthography {
    /// Returns the leading article of the display form `phrase`, with its space or apostrophe. It is empty if there is
    /// none, or if no letter follows it. The default rules have the English articles.
    ///
    /// ```
    /// use bukva_core::words::Orthography;
    ///
    /// assert_eq!(Orthography::from_tag("fr").find_article("L'eau de vie"), "L'");
    /// assert_eq!(Orthography::from_tag("es").find_article("el/la artista"), "el/la ");
    /// assert_eq!(Orthography::default().find_article("the"), "");
    /// ```
    pub fn find_article(self, phrase: &str) -> &str {
        let rules = self.language.unwrap_or(&LANGUAGES[0]);
        for delimiter in [' ', '\''] {
            let (prefix, rest) = phrase.split_at(phrase.find(delimiter).map_or(0, |offset| offset + 1));
            if rest.contains(is_letter) && prefix.trim_end().split('/').all(|word| rules.has_article(word)) {
                return prefix;
            }
        }
        ""
    }
}

/// Whether `word` is an article of any language, in any case. An elided article includes its apostrophe: “l'”.
pub(crate) fn is_article(word: &str) -> bool {
    let word = normalize_text(word);
    LANGUAGES.iter().any(|rules| rules.has_article(&word))
}
