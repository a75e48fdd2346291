//! An entry of a dictionary, and its metadata.

use std::fmt;

use super::rows::Rows;

/// Editorial flags of an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// A slur or an obscenity: accepted from a player, but never played by the computer.
    pub offensive: bool,
    /// A district of a town rather than a town.
    pub district: bool,
    /// A village whose name was not reviewed. The computer and the hints avoid it, as they do a district.
    pub village: bool,
    /// A place whose country is disputed.
    pub disputed: bool,
    /// Reviewed and suitable for suggestions: a familiar, child-safe word, or a correctly spelled city.
    pub safe: bool,
    /// The capital of its country.
    pub capital: bool,
    /// A short, concrete word that a child knows.
    pub easy: bool,
}

/// The optional metadata of an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Details<'a> {
    /// Zipf frequency: log10 of occurrences in a billion words.
    pub familiarity: Option<f32>,
    /// The ISO 3166-1 alpha-2 code, or the name in the list for a country without a code, such as a fictional one.
    pub country: Option<&'a str>,
    /// The number of inhabitants.
    pub population: Option<u32>,
    /// Latitude and longitude, in degrees north and east.
    pub position: Option<(f32, f32)>,
    /// The written form, if the entry is a phonetic reading (尻取り for しりとり).
    pub written_form: Option<&'a str>,
    /// Other accepted names, separated by `|`.
    pub aliases: &'a str,
    /// Further accepted names that are never suggested, separated by `|`.
    pub spellings: &'a str,
    /// The name in the list's first edition, if it differs; `-` if that edition lacks the entry.
    pub former_name: Option<&'a str>,
    /// The editorial flags.
    pub flags: Flags,
    /// A definition, a translation or a riddle, on one line.
    pub clue: Option<&'a str>,
    /// The entry's category, such as “Animals”.
    pub topic: Option<&'a str>,
}

/// One entry of a [`Dictionary`](super::Dictionary).
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub(super) rows: &'a Rows,
    pub(super) row: u32,
}

impl<'a> Entry<'a> {
    /// The display form.
    #[inline]
    pub fn word(self) -> &'a str {
        self.rows.get_word(self.row)
    }

    /// The key. It has one character per element of [`split_cells`](super::Orthography::split_cells).
    #[inline]
    pub fn key(self) -> &'a str {
        self.rows.get_key(self.row)
    }

    /// The metadata; all empty for a plain list.
    pub fn details(self) -> Details<'a> {
        self.rows.metadata.get_details(self.row)
    }

    /// The editorial flags.
    #[inline]
    pub fn flags(self) -> Flags {
        self.rows.metadata.get_flags(self.row)
    }

    /// Iterates over the aliases, as display forms.
    pub(crate) fn iter_aliases(self) -> impl Iterator<Item = &'a str> {
        self.details().aliases.split('|').filter(|alias| !alias.is_empty())
    }

    /// Iterates over the aliases, and then over the spellings that are never suggested.
    pub(super) fn iter_accepted_aliases(self) -> impl Iterator<Item = &'a str> {
        let Details { aliases, spellings, .. } = self.details();
        aliases.split('|').chain(spellings.split('|')).filter(|alias| !alias.is_empty())
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Entry").field(&self.word()).finish()
    }
}
