//! The Levenshtein distance with an upper limit.

use hashbrown::HashMap;

/// The Levenshtein distance, if it is below `limit`. The early exit makes a scan several times faster.
pub(super) fn compute_bounded_distance(
    limit: usize,
    source: &[char],
    target: &[char],
    row: &mut Vec<usize>,
) -> Option<usize> {
    if source.len().abs_diff(target.len()) >= limit {
        return None;
    }
    row.clear();
    row.extend(0..=target.len());
    for a in source {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, b) in target.iter().enumerate() {
            let edits = (diagonal + usize::from(a != b)).min(row[index] + 1).min(row[index + 1] + 1);
            diagonal = std::mem::replace(&mut row[index + 1], edits);
        }
        if row.iter().all(|&edits| edits >= limit) {
            return None;
        }
    }
    row.last().copied().filter(|&edits| edits < limit)
}

/// A key longer than any real name, indexed so that comparison time is almost independent of its length.
pub(super) struct LongKey {
    length: usize,
    /// The indices of each character, in ascending order.
    positions: HashMap<char, Vec<usize>>,
}

impl LongKey {
    pub fn new(key: &[char]) -> Self {
        let mut positions = HashMap::<char, Vec<usize>>::new();
        for (index, &c) in key.iter().enumerate() {
            positions.entry(c).or_default().push(index);
        }
        Self { length: key.len(), positions }
    }

    /// The Levenshtein distance, if it is below `limit`: the length difference, plus 1 per substituted letter of
    /// `real_name` and 2 per deleted letter.
    pub fn compute_bounded_distance(
        &self,
        limit: usize,
        real_name: &[char],
        prefix_lengths: &mut Vec<usize>,
    ) -> Option<usize> {
        const UNREACHABLE: usize = usize::MAX;
        let length_difference = self.length.saturating_sub(real_name.len());
        // Indexed by extra edits: the length of the shortest key prefix that aligns with the letters read so far.
        prefix_lengths.clear();
        prefix_lengths.resize(limit.saturating_sub(length_difference).min(real_name.len() + 1), 0);
        for c in real_name {
            let positions = self.positions.get(c).map_or(&[][..], Vec::as_slice);
            for extra_edits in (0..prefix_lengths.len()).rev() {
                let next_position =
                    positions.get(positions.partition_point(|&index| index < prefix_lengths[extra_edits]));
                let after_match = next_position.map_or(UNREACHABLE, |index| index + 1);
                let after_substitution = extra_edits
                    .checked_sub(1)
                    .map_or(UNREACHABLE, |previous_edits| prefix_lengths[previous_edits].saturating_add(1));
                let after_deletion =
                    extra_edits.checked_sub(2).map_or(UNREACHABLE, |previous_edits| prefix_lengths[previous_edits]);
                prefix_lengths[extra_edits] = after_match.min(after_substitution).min(after_deletion);
            }
        }
        prefix_lengths
            .iter()
            .position(|&prefix_length| prefix_length <= self.length)
            .map(|extra_edits| length_difference + extra_edits)
    }
}
