//! A sort for code that is not hot. Each call site of `slice::sort_by` adds about 2 KB to a gzipped wasm module.

use std::cmp::Ordering;

/// Sorts `items` as `slice::sort_by` does, stably, through one instance of it that all callers share. It allocates an
/// index per item, and calls `compare` indirectly.
pub fn sort_cold_by<Item>(items: &mut [Item], compare: impl Fn(&Item, &Item) -> Ordering) {
    let source_indexes = sort_indexes(items.len(), &|left, right| compare(&items[left], &items[right]));
    apply_permutation(source_indexes, &mut |left, right| items.swap(left, right));
}

/// Sorts `items` as `slice::sort_by_cached_key` does, through the same instance as [`sort_cold_by`].
pub fn sort_cold_by_key<Item, Key: Ord>(items: &mut [Item], compute_key: impl Fn(&Item) -> Key) {
    let keys: Vec<Key> = items.iter().map(compute_key).collect();
    let source_indexes = sort_indexes(keys.len(), &|left, right| keys[left].cmp(&keys[right]));
    apply_permutation(source_indexes, &mut |left, right| items.swap(left, right));
}

/// Returns `0..count`, sorted stably by `compare`.
#[inline(never)]
pub(crate) fn sort_indexes(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..count).collect();
    indexes.sort_by(|&left, &right| compare(left, right));
    indexes
}

/// Moves the item at `source_indexes[index]` to `index`, one cycle of the permutation at a time.
#[inline(never)]
fn apply_permutation(mut source_indexes: Vec<usize>, swap_items: &mut dyn FnMut(usize, usize)) {
    for cycle_start in 0..source_indexes.len() {
        let mut index = cycle_start;
        loop {
            let source_index = std::mem::replace(&mut source_indexes[index], index);
            if source_index == cycle_start {
                break;
            }
            swap_items(index, source_index);
            index = source_index;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{sort_cold_by, sort_cold_by_key};
    use crate::random::mix_bits;

    #[test]
    fn cold_sorts_match_the_standard_stable_sort() {
        for count in (0..40).chain([1000, 5000]) {
            for key_count in [1, 3, 50, u64::MAX] {
                let mut items: Vec<_> = (0..count).map(|index| (mix_bits(index + count) % key_count, index)).collect();
                let mut expected = items.clone();
                expected.sort_by_key(|item| item.0);
                let mut keyed_items = items.clone();
                sort_cold_by_key(&mut keyed_items, |item| item.0);
                assert_eq!(keyed_items, expected);
                sort_cold_by(&mut items, |a, b| a.0.cmp(&b.0));
                assert_eq!(items, expected);
            }
        }
    }
}
