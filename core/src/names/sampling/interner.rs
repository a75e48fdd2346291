use hashbrown::HashTable;

use crate::random::mix_bits;

/// Assigns consecutive ids to distinct rows of a fixed width, in insertion order.
pub(super) struct Interner {
    width: usize,
    cells: Vec<u32>,
    ids: HashTable<u32>,
}

impl Interner {
    /// Creates an interner in which `first_row` has id 0.
    pub fn new(first_row: &[u32]) -> Self {
        let mut interner = Self { width: first_row.len(), cells: Vec::new(), ids: HashTable::new() };
        interner.intern_row(first_row);
        interner
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn get_row(&self, id: usize) -> &[u32] {
        &self.cells[id * self.width..][..self.width]
    }

    pub fn intern_row(&mut self, row: &[u32]) -> u32 {
        let hash =
            |row: &[u32]| mix_bits(row.iter().fold(0, |hash: u64, &cell| hash.rotate_left(23) ^ u64::from(cell)));
        let next_id = self.len() as u32;
        let cells = &self.cells;
        let get_row_by_id = |id: &u32| &cells[*id as usize * row.len()..][..row.len()];
        let entry = self.ids.entry(
            hash(row),
            |other_id| get_row_by_id(other_id).iter().eq(row),
            |other_id| hash(get_row_by_id(other_id)),
        );
        let id = *entry.or_insert(next_id).get();
        if id == next_id {
            self.cells.extend(row);
        }
        id
    }
}
