//! Decodes version 1 of a challenge code.
//!
//! After its version digit, a code is the base64url encoding of a checksum and the XOR-masked content. The content is
//! the lives byte, then one line per word, with a tab before its clue.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use crate::games::hangman::play::challenge::{Challenge, ChallengeItem};
use crate::games::hangman::play::checksum::compute_checksum;

/// Returns the challenge without validating it, or `None` if `base64_text` is corrupt.
pub fn decode_challenge(base64_text: &str) -> Option<Challenge> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(base64_text).ok()?;
    let (content_checksum, masked_content) = bytes.split_first_chunk()?;
    let content_checksum = u32::from_be_bytes(*content_checksum);
    let content = apply_keystream(masked_content, content_checksum);
    if compute_checksum(&content) != content_checksum {
        return None;
    }
    let (&lives, text) = content.split_first()?;
    let lines = str::from_utf8(text).ok()?.lines().filter(|line| !line.trim().is_empty());
    Some(Challenge { items: lines.map(parse_item).collect(), lives: lives.into() })
}

fn parse_item(line: &str) -> ChallengeItem {
    let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
    ChallengeItem { word: word.trim().into(), clue: clue.trim().into() }
}

/// XORs `bytes` with a linear congruential keystream seeded by `state`. The function is its own inverse.
fn apply_keystream(bytes: &[u8], mut state: u32) -> Vec<u8> {
    let mask_byte = |byte: &u8| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        byte ^ (state >> 24) as u8
    };
    bytes.iter().map(mask_byte).collect()
}
