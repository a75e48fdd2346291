//! The index of the words of one length: letter arrays, position signatures and bit sets.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::letter::{Letter, SEPARATOR};
use super::letter_bits::LetterBits;
use super::postings::Postings;
use crate::hangman::error::HangmanError;
use crate::hangman::hash_map::HashMap;
use crate::random::mix_bits;
use crate::words::{Dictionary, MAX_ENTRY_LENGTH};

/// The number of letters in a [`SignatureRow`], which are counted together.
pub(crate) const LETTERS_PER_ROW: usize = 32;

/// One word's position signature for each of [`LETTERS_PER_ROW`] letters. 0 means that the letter is absent. Signatures
/// are equal exactly if the position sets are, except for [`OVERFLOW_SIGNATURE`].
pub(crate) type SignatureRow = [u16; LETTERS_PER_ROW];

/// In words of more than 16 characters, the signature shared by all position sets after the `u16` range is exhausted.
pub(super) const OVERFLOW_SIGNATURE: u16 = u16::MAX;

/// The approximate memory per word during grouping, if every word has different separators.
const GROUPING_BYTES_PER_WORD: u64 = 200;
const SPARSE_BYTES_PER_CHARACTER: u64 = 10;
const MAX_INDEX_BYTES: u64 = 600 << 20;
const MAX_ALPHABET_SIZE: usize = 30_000;
/// A larger alphabet, such as that of Korean or Chinese, gets a sparse index: postings, and no signature table.
const MAX_DENSE_ALPHABET_SIZE: usize = 128;

/// The non-letter characters of a word, as pairs of position and character.
pub(crate) type Separators = Vec<(u8, char)>;

/// Identifies a word across all lengths.
#[derive(Clone, Copy)]
pub(crate) struct WordId {
    /// The [`LengthIndex::length_rank`] of the word's index.
    pub length_rank: usize,
    /// The word index within that length.
    pub word: u32,
}

/// The words with the same initial pattern: equal length and equal separators.
pub(crate) struct Shape {
    pub separators: Separators,
    pub words: Range<u32>,
}

/// Finds the words that contain a letter.
pub(crate) enum LetterLookup {
    Dense(LetterBits),
    Sparse(Postings),
}

/// The words of one length. A `word` is an index into `entries`, ordered by shape and then by dictionary order.
pub(crate) struct LengthIndex {
    /// The index of this length among the dictionary's lengths, in ascending order.
    pub length_rank: usize,
    pub length: usize,
    /// The dictionary index of each word.
    pub entries: Vec<u32>,
    /// Sorted by separators.
    pub shapes: Vec<Shape>,
    pub letter_lookup: LetterLookup,
    /// The alphabet size, in groups of [`LETTERS_PER_ROW`] letters.
    pub(super) row_count: usize,
    spellings: Vec<Letter>,
    /// Indexed by group of [`LETTERS_PER_ROW`] letters, then by word. Empty in a sparse index.
    pub(super) signatures: Vec<Vec<SignatureRow>>,
    /// Whether any signature is [`OVERFLOW_SIGNATURE`].
    pub(super) has_signature_overflow: bool,
}

/// The dictionary indexes of the words of one length, grouped by separators.
type EntriesBySeparators = BTreeMap<Separators, Vec<u32>>;

/// Lazily builds one index for each word length in `dictionary`, in ascending order of length.
pub(super) fn build_length_indexes(
    dictionary: &Dictionary,
) -> Result<impl Iterator<Item = Arc<LengthIndex>>, HangmanError> {
    if dictionary.is_empty() {
        return Err(HangmanError::EmptyDictionary);
    }
    let alphabet = dictionary.alphabet();
    preallocate_memory(dictionary.len() as u64 * GROUPING_BYTES_PER_WORD)?;
    let mut entries_by_length = vec![EntriesBySeparators::new(); MAX_ENTRY_LENGTH + 1];
    for (entry_index, entry) in (0..).zip(dictionary.entries()) {
        let mut length = 0;
        let mut separators = Separators::new();
        for character in entry.key().chars() {
            if alphabet.find_letter_index(character).is_none() {
                separators.push((length, character));
            }
            length += 1;
        }
        entries_by_length[usize::from(length)].entry(separators).or_default().push(entry_index);
    }
    let bytes = estimate_index_bytes(&entries_by_length, alphabet.letters().len());
    if alphabet.letters().len() > MAX_ALPHABET_SIZE || bytes > MAX_INDEX_BYTES {
        return Err(HangmanError::TooLarge);
    }
    preallocate_memory(bytes)?;
    let non_empty_lengths = entries_by_length.into_iter().enumerate().filter(|(_, groups)| !groups.is_empty());
    let build_index =
        move |(length_rank, (length, groups))| Arc::new(LengthIndex::new(dictionary, length_rank, length, groups));
    Ok(non_empty_lengths.enumerate().map(build_index))
}

/// Allocates and frees `bytes`, which turns memory exhaustion into an error. It also grows wasm memory once, rather
/// than page by page with a garbage collection each time.
fn preallocate_memory(bytes: u64) -> Result<(), HangmanError> {
    let mut buffer = Vec::<u8>::new();
    buffer.try_reserve_exact(bytes as usize).map_err(|_| HangmanError::OutOfMemory)?;
    std::hint::black_box(buffer);
    Ok(())
}

fn estimate_index_bytes(entries_by_length: &[EntriesBySeparators], alphabet_size: usize) -> u64 {
    let bytes = entries_by_length.iter().zip(0_u64..).map(|(groups, length)| {
        let word_count: u64 = groups.values().map(|group| group.len() as u64).sum();
        if alphabet_size > MAX_DENSE_ALPHABET_SIZE {
            return SPARSE_BYTES_PER_CHARACTER * length * word_count;
        }
        let signature_bytes = 2 * word_count;
        let bit_set_bytes = 2 * length * 8 * word_count.div_ceil(64);
        alphabet_size.next_multiple_of(LETTERS_PER_ROW) as u64 * (signature_bytes + bit_set_bytes)
    });
    bytes.sum()
}

impl LengthIndex {
    fn new(dictionary: &Dictionary, length_rank: usize, length: usize, groups: EntriesBySeparators) -> Self {
        let alphabet = dictionary.alphabet();
        let mut entries = Vec::new();
        let mut shapes = Vec::new();
        for (separators, group) in groups {
            shapes.push(Shape { separators, words: entries.len() as u32..(entries.len() + group.len()) as u32 });
            entries.extend(group);
        }
        let mut spellings = Vec::with_capacity(entries.len() * length);
        for &entry in &entries {
            let key = dictionary.entry(entry as usize).key();
            spellings.extend(
                key.chars().map(|character| {
                    alphabet.find_letter_index(character).map_or(SEPARATOR, |letter| letter as Letter)
                }),
            );
        }
        let alphabet_size = alphabet.letters().len();
        let is_sparse = alphabet_size > MAX_DENSE_ALPHABET_SIZE;
        let (letter_lookup, signatures) = if is_sparse {
            (LetterLookup::Sparse(Postings::new(&spellings, length, alphabet_size)), Vec::new())
        } else {
            let letter_bits = LetterBits::new(&spellings, length, alphabet_size);
            (LetterLookup::Dense(letter_bits), build_signatures(&spellings, length, alphabet_size))
        };
        let has_signature_overflow = length > MAX_BITMASK_LENGTH
            && (is_sparse || signatures.iter().flatten().any(|row| row.contains(&OVERFLOW_SIGNATURE)));
        let row_count = alphabet_size.div_ceil(LETTERS_PER_ROW);
        Self {
            length_rank,
            length,
            entries,
            shapes,
            letter_lookup,
            row_count,
            spellings,
            signatures,
            has_signature_overflow,
        }
    }

    /// An index of only `words`, which must be non-empty and have one shape. They keep their order.
    pub fn select_words(&self, dictionary: &Dictionary, words: &[u32]) -> Self {
        let mut groups = EntriesBySeparators::new();
        let entries = groups.entry(self.get_shape(words[0]).separators.clone()).or_default();
        entries.extend(words.iter().map(|&word| self.entries[word as usize]));
        Self::new(dictionary, self.length_rank, self.length, groups)
    }

    #[inline]
    pub(super) fn is_sparse(&self) -> bool {
        self.signatures.is_empty()
    }

    pub fn get_word_range(&self) -> Range<u32> {
        0..self.entries.len() as u32
    }

    pub fn get_word_id(&self, word: u32) -> WordId {
        WordId { length_rank: self.length_rank, word }
    }

    #[inline]
    pub fn get_spelling(&self, word: u32) -> &[Letter] {
        &self.spellings[word as usize * self.length..][..self.length]
    }

    pub fn find_shape(&self, separators: &[(u8, char)]) -> Option<&Shape> {
        self.shapes
            .binary_search_by(|shape| shape.separators[..].cmp(separators))
            .ok()
            .map(|shape_index| &self.shapes[shape_index])
    }

    #[inline]
    pub fn get_shape(&self, word: u32) -> &Shape {
        &self.shapes[self.shapes.partition_point(|shape| shape.words.end <= word)]
    }

    /// The word indexes of each shape.
    pub fn group_words_by_shape(&self) -> Vec<Vec<u32>> {
        self.shapes.iter().map(|shape| shape.words.clone().collect()).collect()
    }

    /// The position signature of `letter` in `word`; see [`SignatureRow`].
    #[inline]
    pub fn get_signature(&self, word: u32, letter: Letter) -> u16 {
        match self.signatures.get(usize::from(letter) / LETTERS_PER_ROW) {
            Some(table) => table[word as usize][usize::from(letter) % LETTERS_PER_ROW],
            None => self.compute_signature(word, letter),
        }
    }

    /// The signature in a sparse index. In a word too long for a bitmask, every position set overflows.
    #[inline]
    pub(super) fn compute_signature(&self, word: u32, letter: Letter) -> u16 {
        let mut spelling = self.get_spelling(word).iter();
        if self.length > MAX_BITMASK_LENGTH {
            return if spelling.any(|&other| other == letter) { OVERFLOW_SIGNATURE } else { 0 };
        }
        spelling.rfold(0, |bitmask, &other| bitmask << 1 | u16::from(other == letter))
    }

    /// The positions of `letter` in `word`.
    pub fn iter_letter_positions(&self, word: u32, letter: Letter) -> impl Iterator<Item = usize> {
        self.get_spelling(word)
            .iter()
            .enumerate()
            .filter(move |(_, word_letter)| **word_letter == letter)
            .map(|(position, _)| position)
    }

    /// Whether `letter` has the same positions in all `words`.
    pub fn has_identical_positions(&self, words: &[u32], letter: Letter) -> bool {
        let signature = self.get_signature(words[0], letter);
        let is_unambiguous = signature != OVERFLOW_SIGNATURE || !self.has_signature_overflow;
        words.iter().all(|&word| {
            self.get_signature(word, letter) == signature
                && (is_unambiguous
                    || self.iter_letter_positions(word, letter).eq(self.iter_letter_positions(words[0], letter)))
        })
    }
}

/// Up to this word length a signature is a bitmask of positions. For longer words, each letter's position sets are
/// numbered in order of first occurrence.
const MAX_BITMASK_LENGTH: usize = u16::BITS as usize;

fn build_signatures(spellings: &[Letter], length: usize, alphabet_size: usize) -> Vec<Vec<SignatureRow>> {
    let mut table = vec![vec![[0; LETTERS_PER_ROW]; spellings.len() / length]; alphabet_size.div_ceil(LETTERS_PER_ROW)];
    // For each letter, a map from the hash of a position set to its signature.
    let mut signatures_by_hash = vec![HashMap::<u64, u16>::default(); alphabet_size];
    // For each letter, the hash of its positions in the current word.
    let mut hashes = vec![0; alphabet_size];
    for (word, spelling) in spellings.chunks_exact(length).enumerate() {
        let occurrences = spelling.iter().enumerate().filter(|(_, letter)| **letter != SEPARATOR);
        let occurrences = occurrences.map(|(position, &letter)| (position, usize::from(letter)));
        if length > MAX_BITMASK_LENGTH {
            occurrences
                .clone()
                .for_each(|(position, letter)| hashes[letter] = mix_bits(hashes[letter] ^ position as u64));
        }
        for (position, letter) in occurrences {
            let signature = &mut table[letter / LETTERS_PER_ROW][word][letter % LETTERS_PER_ROW];
            if length <= MAX_BITMASK_LENGTH {
                *signature |= 1 << position;
            } else if *signature == 0 {
                *signature = intern_signature(std::mem::take(&mut hashes[letter]), &mut signatures_by_hash[letter]);
            }
        }
    }
    table
}

fn intern_signature(hash: u64, signatures_by_hash: &mut HashMap<u64, u16>) -> u16 {
    match signatures_by_hash.len() as u16 + 1 {
        OVERFLOW_SIGNATURE => signatures_by_hash.get(&hash).copied().unwrap_or(OVERFLOW_SIGNATURE),
        next_signature => *signatures_by_hash.entry(hash).or_insert(next_signature),
    }
}
