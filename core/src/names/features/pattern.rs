//! Splits a wildcard pattern between a template's fixed text and its slot.

use crate::names::wildcards::{count_fixed_chars, matches_token};

/// Runs the NFA of `pattern` on `text`. Bit `index` of the result is set if `pattern[index..]` can match what follows.
fn consume_text(pattern: &[char], text: &[char]) -> u64 {
    text.iter().fold(1, |mut states: u64, &c| {
        let mut next_states = 0;
        for (index, &token) in pattern.iter().enumerate() {
            let state = states & 1 << index;
            if token == '*' {
                states |= state << 1;
                next_states |= state;
            } else if matches_token(token, c) {
                next_states |= state << 1;
            }
        }
        next_states
    })
}

pub(super) fn matches_pattern(pattern: &[char], text: &[char]) -> bool {
    let first_accepting_state = pattern.iter().rposition(|&c| c != '*').map_or(0, |index| index + 1);
    consume_text(pattern, text) >> first_accepting_state != 0
}

/// Returns the least restrictive part of `pattern` that the text between `prefix` and `suffix` must match, or `None` if
/// no such text lets the whole match.
pub(super) fn find_middle_pattern<'a>(pattern: &'a [char], prefix: &[char], suffix: &[char]) -> Option<&'a [char]> {
    let reverse = |text: &[char]| text.iter().rev().copied().collect::<Vec<_>>();
    let (start_states, end_states) = (consume_text(pattern, prefix), consume_text(&reverse(pattern), &reverse(suffix)));
    let starts = (0..pattern.len()).filter(|start| start_states >> start & 1 == 1);
    let middles = starts.flat_map(|start| {
        let ends = (start + 1..=pattern.len()).filter(move |end| end_states >> (pattern.len() - end) & 1 == 1);
        ends.map(move |end| &pattern[start..end])
    });
    middles.min_by_key(|middle| (!middle.contains(&'*'), count_fixed_chars(middle)))
}
