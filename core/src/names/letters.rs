//! Character classes, hashing, and the mapping from characters to letter-model symbols.

use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use crate::letter_model::{END, Symbol};
use crate::words::{Marks, Script, is_letter, to_lowercase_char};

/// Lowercases `c` and preserves its diacritics, as in training.
pub(super) fn to_model_lowercase(c: char) -> char {
    match c {
        '\0'..='\x7f' => c.to_ascii_lowercase(),
        'а'..='я' => c,
        _ => to_lowercase_char(c),
    }
}

pub(super) fn to_lowercase_chars(text: &str) -> Vec<char> {
    let mut chars = Vec::with_capacity(text.len());
    chars.extend(text.chars().map(to_model_lowercase));
    chars
}

/// Lowercases `c` and removes its diacritics, for comparison: ё becomes е, and ü becomes u.
#[inline]
pub(super) fn fold_char(c: char) -> char {
    match c {
        '\0'..='\x7f' => c.to_ascii_lowercase(),
        'а'..='я' => c,
        _ => fold_char_slow_path(c),
    }
}

#[inline(never)]
fn fold_char_slow_path(c: char) -> char {
    Marks::Fold.fold_letter(c)
}

#[inline]
pub(super) fn is_vowel(c: char) -> bool {
    match fold_char(c) {
        'a' | 'e' | 'i' | 'o' | 'u' | 'y' | 'а' | 'е' | 'и' | 'о' | 'у' | 'ы' | 'э' | 'ю' | 'я' => true,
        '\0'..='\x7f' | 'а'..='я' => false,
        folded_char => is_other_vowel(folded_char),
    }
}

/// Whether the folded `c` is a vowel outside the English and Russian alphabets.
#[inline(never)]
fn is_other_vowel(c: char) -> bool {
    "æœіїєәөүұӣӯαεηιουωάέήίόύώϊϋΐΰあいうえおぁぃぅぇぉ".contains(c)
}

/// Whether `c` is a letter other than a vowel, ь, ъ or ー.
pub(super) fn is_consonant(c: char) -> bool {
    is_letter(c) && !is_vowel(c) && !matches!(c, 'ь' | 'ъ' | 'ー')
}

/// Whether `c` is Latin, Cyrillic or Greek, the scripts with separate vowel letters.
pub(super) fn is_alphabetic(c: char) -> bool {
    c.is_ascii_lowercase() || matches!(Script::from_char(c), Script::Latin | Script::Cyrillic | Script::Greek)
}

/// Whether `c` separates the words of a name.
pub(super) fn is_separator(c: char) -> bool {
    c == ' ' || c == '-'
}

/// The span of each word of `name`.
pub(super) fn split_words(name: &[char]) -> impl Iterator<Item = Range<usize>> {
    let mut next_start = 0;
    name.split(|&c| is_separator(c)).map(move |word| {
        let span = next_start..next_start + word.len();
        next_start = span.end + 1;
        span
    })
}

/// Whether the lowercase `word` has the ending of a Russian adjective in the nominative case.
pub(super) fn is_russian_adjective(word: &[char]) -> bool {
    matches!(
        word,
        [.., 'ы' | 'и', 'й' | 'е'] | [.., 'а' | 'я', 'я'] | [.., 'о' | 'е', 'е'] | [.., 'н' | 'в' | 'к', 'о', 'й']
    )
}

/// The FNV-1a hash of `chars`, which is platform-independent.
pub(super) fn hash_chars(chars: &[char]) -> u64 {
    chars.iter().copied().fold(0xcbf2_9ce4_8422_2325, extend_hash)
}

/// Appends `c` to the FNV-1a state `hash`.
pub(super) fn extend_hash(hash: u64, c: char) -> u64 {
    (hash ^ u64::from(c)).wrapping_mul(0x100_0000_01b3)
}

/// Hashes `name`, ignoring case, diacritics and separators.
pub(super) fn hash_key(name: impl IntoIterator<Item = char>) -> u64 {
    name.into_iter().filter(|&c| is_letter(c)).map(fold_char).fold(hash_chars(&[]), extend_hash)
}

/// A map keyed by results of [`hash_chars`].
pub(super) type PrehashedMap<Value> = hashbrown::HashMap<u64, Value, BuildHasherDefault<Rehasher>>;

/// A set of results of [`hash_chars`].
pub(super) type PrehashedSet = hashbrown::HashSet<u64, BuildHasherDefault<Rehasher>>;

/// A hasher for keys that are already hashes. FNV-1a mixes its last character poorly, so one more multiplication
/// diffuses it over all bits.
#[derive(Default)]
pub(super) struct Rehasher(u64);

impl Hasher for Rehasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(self.0 ^ u64::from(byte)));
    }

    #[inline(always)]
    fn write_u64(&mut self, hash: u64) {
        self.0 = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}

/// The symbol of a character that is absent from the training names.
pub(super) const UNKNOWN_SYMBOL: Symbol = Symbol::MAX;

/// The maximum number of distinct characters in a model.
pub(super) const MAX_ALPHABET_SIZE: usize = 4000;

/// Maps lowercase characters, separators included, to symbols numbered from 1 in code-point order.
#[derive(Clone)]
pub(super) struct SymbolTable {
    letters: Vec<char>,
    /// Indexed by code point.
    symbols: Vec<Symbol>,
}

impl SymbolTable {
    /// Returns `None` if `names` has more than [`MAX_ALPHABET_SIZE`] distinct characters.
    pub fn from_names(names: &[&str]) -> Option<Self> {
        let mut symbols = Vec::new();
        for c in names.iter().flat_map(|name| name.chars()).map(to_model_lowercase) {
            if c as usize >= symbols.len() {
                symbols.resize(c as usize + 1, UNKNOWN_SYMBOL);
            }
            symbols[c as usize] = END;
        }
        let mut letters = Vec::new();
        for (code_point, symbol) in (0..).zip(&mut symbols).filter(|(_, symbol)| **symbol != UNKNOWN_SYMBOL) {
            letters.extend(char::from_u32(code_point));
            *symbol = letters.len() as Symbol;
        }
        (letters.len() <= MAX_ALPHABET_SIZE).then_some(Self { letters, symbols })
    }

    /// Gives `c` the next symbol, unless it has one.
    pub fn add_letter(&mut self, c: char) {
        if self.get_symbol(c) == UNKNOWN_SYMBOL {
            self.letters.push(c);
            self.symbols.resize(self.symbols.len().max(c as usize + 1), UNKNOWN_SYMBOL);
            self.symbols[c as usize] = self.letters.len() as Symbol;
        }
    }

    /// The number of symbols, including `END`.
    pub fn symbol_count(&self) -> usize {
        self.letters.len() + 1
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn get_symbol(&self, c: char) -> Symbol {
        self.symbols.get(c as usize).copied().unwrap_or(UNKNOWN_SYMBOL)
    }

    pub fn get_letter(&self, symbol: Symbol) -> char {
        self.letters[usize::from(symbol) - 1]
    }

    /// The symbols of `name`, followed by `END`.
    pub fn encode_name(&self, name: &str) -> impl Iterator<Item = Symbol> {
        name.chars().map(|c| self.get_symbol(to_model_lowercase(c))).chain([END])
    }

    /// Concatenates `names` into the `END`-delimited training input of a letter model.
    pub fn encode_corpus(&self, names: &[&str]) -> Vec<Symbol> {
        let mut corpus = vec![END];
        names.iter().for_each(|name| corpus.extend(self.encode_name(name)));
        corpus
    }
}
