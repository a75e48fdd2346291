//! Operations on large collections that suspend between chunks.

use std::cmp::Ordering;
use std::ops::Range;

use super::StepBudget;
use crate::sort::sort_cold_by;

/// The number of items between two suspension points.
const CHUNK_SIZE: usize = 1024;

impl StepBudget {
    /// Calls `process` on consecutive chunks of `0..count`.
    pub async fn for_each_chunk(&self, count: usize, items_per_step: usize, mut process: impl FnMut(Range<usize>)) {
        for start in (0..count).step_by(CHUNK_SIZE) {
            let chunk = start..count.min(start + CHUNK_SIZE);
            let steps = chunk.len().div_ceil(items_per_step);
            process(chunk);
            self.consume_steps(steps as u64).await;
        }
    }

    /// Collects `build_item(index)` for `0..count`. Each call may cost about one string allocation.
    pub async fn collect_vec<Item>(&self, count: usize, mut build_item: impl FnMut(usize) -> Item) -> Vec<Item> {
        let mut items = Vec::with_capacity(count);
        self.for_each_chunk(count, 4, |chunk| items.extend(chunk.map(&mut build_item))).await;
        items
    }

    /// `vec![value; count]`. The first write to newly allocated pages is slow enough to need suspension points.
    pub async fn fill_vec<Item: Copy>(&self, value: Item, count: usize) -> Vec<Item> {
        let mut items = Vec::with_capacity(count);
        self.for_each_chunk(count, 256, |chunk| items.resize(chunk.end, value)).await;
        items
    }

    /// A stable merge sort. [`sort_cold_by`] cannot suspend, so it sorts only the initial chunks.
    pub async fn sort_by<Item: Copy>(&self, items: &mut [Item], compare: impl Fn(&Item, &Item) -> Ordering) {
        let count = items.len();
        self.for_each_chunk(count, 2, |chunk| sort_cold_by(&mut items[chunk], &compare)).await;
        let mut run_length = CHUNK_SIZE;
        while run_length < count {
            for start in (0..count - run_length).step_by(2 * run_length) {
                let runs = &mut items[start..count.min(start + 2 * run_length)];
                self.merge_runs(runs, run_length, &compare).await;
            }
            run_length *= 2;
        }
    }

    /// Merges the sorted runs `items[..middle]` and `items[middle..]`.
    async fn merge_runs<Item: Copy>(
        &self,
        items: &mut [Item],
        middle: usize,
        compare: &impl Fn(&Item, &Item) -> Ordering,
    ) {
        let left_run = items[..middle].to_vec();
        let mut left = 0;
        let mut right = middle;
        self.for_each_chunk(items.len(), 16, |indexes| {
            for index in indexes {
                let Some(first) = left_run.get(left) else { return };
                if items.get(right).is_some_and(|second| compare(second, first).is_lt()) {
                    items[index] = items[right];
                    right += 1;
                } else {
                    items[index] = *first;
                    left += 1;
                }
            }
        })
        .await;
    }
}

#[cfg(test)]
mod tests {
    use super::CHUNK_SIZE;
    use crate::random::mix_bits;
    use crate::task::block_on;

    #[test]
    fn sort_by_matches_the_standard_stable_sort() {
        for count in [0, 1, CHUNK_SIZE, CHUNK_SIZE + 1, 2 * CHUNK_SIZE, 5 * CHUNK_SIZE + 7] {
            let mut items: Vec<_> = (0..count as u64).map(|index| (mix_bits(index) % 50, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            block_on(async |step_budget| step_budget.sort_by(&mut items, |a, b| a.0.cmp(&b.0)).await);
            assert_eq!(items, expected);
        }
    }
}
