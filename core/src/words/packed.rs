//! A string arena: one text buffer and one vector of offsets.

/// Strings concatenated in one buffer.
#[derive(Clone, Default)]
pub(super) struct PackedStrings {
    pub text: String,
    end_offsets: Vec<u32>,
}

impl PackedStrings {
    pub fn len(&self) -> usize {
        self.end_offsets.len()
    }

    /// Ends the string that was appended to `text` since the last call. `MAX_ENTRIES` and `MAX_ENTRY_LENGTH` keep the
    /// offsets within 32 bits.
    #[inline(always)]
    pub fn finish_string(&mut self) {
        self.end_offsets.push(self.text.len() as u32);
    }

    #[inline(always)]
    pub fn push(&mut self, value: &str) {
        if !value.is_empty() {
            self.text.push_str(value);
        }
        self.finish_string();
    }

    /// Stores `value` at `index`, which must be at least `len()`, and pads with empty strings.
    #[inline]
    pub fn push_at(&mut self, index: usize, value: &str) {
        self.end_offsets.resize(index, self.text.len() as u32);
        self.push(value);
    }

    #[inline]
    pub fn get(&self, index: usize) -> &str {
        let start_offset = index.checked_sub(1).map_or(0, |previous_index| self.end_offsets[previous_index]);
        &self.text[start_offset as usize..self.end_offsets[index] as usize]
    }

    pub fn reserve(&mut self, string_count: usize, byte_count: usize) {
        self.text.reserve_exact(byte_count);
        self.end_offsets.reserve_exact(string_count);
    }

    pub fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.end_offsets.shrink_to_fit();
    }
}
