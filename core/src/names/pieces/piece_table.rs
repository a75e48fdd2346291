use crate::names::letters::{PrehashedMap, extend_hash, hash_chars};

pub(super) struct Piece<'a> {
    pub text: &'a [char],
    /// The sum over the piece's occurrences.
    pub quality: f32,
}

/// The distinct pieces that share a key.
pub(super) struct PieceGroup<'a> {
    pub key: &'a [char],
    pub pieces: Vec<Piece<'a>>,
}

/// Pieces grouped by key. Groups and pieces are in insertion order, which is the same on every platform.
#[derive(Default)]
pub(super) struct PieceTable<'a> {
    pub groups: Vec<PieceGroup<'a>>,
    group_indices: PrehashedMap<usize>,
    /// Keyed by the hash of the key and the text.
    piece_indices: PrehashedMap<usize>,
}

impl<'a> PieceTable<'a> {
    pub fn add_occurrence(&mut self, key: &'a [char], text: &'a [char], quality: f32) {
        let key_hash = hash_chars(key);
        let group_index = *self.group_indices.entry(key_hash).or_insert(self.groups.len());
        if group_index == self.groups.len() {
            self.groups.push(PieceGroup { key, pieces: Vec::new() });
        }
        let pieces = &mut self.groups[group_index].pieces;
        let piece_hash = text.iter().copied().fold(extend_hash(key_hash, '\0'), extend_hash);
        let piece_index = *self.piece_indices.entry(piece_hash).or_insert(pieces.len());
        if piece_index == pieces.len() {
            pieces.push(Piece { text, quality: 0.0 });
        }
        pieces[piece_index].quality += quality;
    }
}
