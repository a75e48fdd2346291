//! Packed storage for all valid rows of a list, including duplicates.

use super::clean::{is_too_long, scan_plain_text};
use super::metadata::Metadata;
use super::packed::PackedStrings;
use super::{Details, MAX_ENTRY_LENGTH, Orthography, SkipReason, clean_entry};

#[derive(Default)]
pub(super) struct Rows {
    pub orthography: Orthography,
    words: PackedStrings,
    keys: PackedStrings,
    pub metadata: Metadata,
}

impl Rows {
    pub fn new(orthography: Orthography) -> Self {
        Self { orthography, ..Self::default() }
    }

    /// Returns a copy with keys computed under `orthography`.
    pub fn rebuild_keys(&self, orthography: Orthography) -> Self {
        let mut rows = Self {
            orthography,
            words: self.words.clone(),
            keys: PackedStrings::default(),
            metadata: self.metadata.clone(),
        };
        for row in 0..self.len() {
            self.get_word(row).chars().for_each(|c| orthography.push_key(c, &mut rows.keys.text));
            rows.keys.finish_string();
        }
        rows
    }

    pub fn len(&self) -> u32 {
        self.words.len() as u32
    }

    /// Reserves the full capacity up front, to avoid reallocation and heap fragmentation.
    pub fn reserve(&mut self, row_count: usize, byte_count: usize) {
        self.words.reserve(row_count, byte_count);
        self.keys.reserve(row_count, byte_count);
    }

    /// Reserves capacity for `factor` times the current contents, up to the entry limit.
    pub fn reserve_multiple(&mut self, factor: f64) {
        const MARGIN: f64 = 1.1;
        let factor = MARGIN * factor.min(super::MAX_ENTRIES as f64 / f64::from(self.len()));
        let compute_extra = |length: usize| (length as f64 * (factor - 1.0)) as usize;
        self.reserve(compute_extra(self.words.len()), compute_extra(self.words.text.len()));
        self.metadata.reserve_capacity(compute_extra);
    }

    /// Cleans and adds a row.
    #[inline]
    pub fn push_row(&mut self, raw_text: &str) -> Result<(), SkipReason> {
        let orthography = self.orthography;
        let keys = &mut self.keys.text;
        let key_offset = keys.len();
        // Fast path: one pass verifies that the text is already normalised and writes its key.
        let write_key = |first_char, lowercase_run: &str| {
            orthography.push_key(first_char, keys);
            keys.push_str(lowercase_run);
        };
        if raw_text.len() <= MAX_ENTRY_LENGTH && scan_plain_text(raw_text, write_key) {
            self.words.push(raw_text);
        } else {
            self.keys.text.truncate(key_offset);
            let word = clean_entry(raw_text)?;
            word.chars().for_each(|c| orthography.push_key(c, &mut self.keys.text));
            // Ligatures can make a key longer than its word.
            if is_too_long(&self.keys.text[key_offset..]) {
                self.keys.text.truncate(key_offset);
                return Err(SkipReason::TooLong);
            }
            self.words.push(&word);
        }
        self.keys.finish_string();
        Ok(())
    }

    /// Stores the metadata of the last row.
    #[inline]
    pub fn push_details(&mut self, details: &Details<'_>) {
        self.metadata.push_row(self.words.len() - 1, details);
    }

    pub fn shrink_to_fit(&mut self) {
        self.words.shrink_to_fit();
        self.keys.shrink_to_fit();
        self.metadata.shrink_to_fit();
    }

    #[inline]
    pub fn get_word(&self, row: u32) -> &str {
        self.words.get(row as usize)
    }

    #[inline]
    pub fn get_key(&self, row: u32) -> &str {
        self.keys.get(row as usize)
    }
}
