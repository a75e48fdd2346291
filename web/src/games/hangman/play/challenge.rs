//! Custom words as a code for a link. The code obfuscates the words, but is not encryption.

use bukva_core::app::words::MAX_ENTRY_LENGTH;
use bukva_core::hangman::class::MAX_WORDS;
use bukva_protocol::lazy;
use serde::{Deserialize, Serialize};

use super::migration::challenge_v1;
use crate::games::hangman::options::MAX_LIVES;
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text, decode_link, encode_link};
use crate::ui::TaskHandle;
use crate::ui::prelude::*;

/// Precedes the output of `encode_link`. A release that reads only the prefix `1` reports this one as a later version.
const CODE_PREFIX: char = '2';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeItem {
    pub word: String,
    /// The clue, or an empty string.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clue: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub items: Vec<ChallengeItem>,
    pub lives: u32,
}

impl Format for Challenge {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("lives", self.lives, 1..=MAX_LIVES)?;
        check_range("items", self.items.len(), 1..=MAX_WORDS)?;
        self.items.iter().try_for_each(|ChallengeItem { word, clue }| {
            check_text("word", word, MAX_ENTRY_LENGTH)?;
            check_text("clue", clue, MAX_ENTRY_LENGTH)?;
            check_invariant(word.contains(char::is_alphabetic) && !word.contains('\n'))
        })
    }
}

impl Challenge {
    pub fn to_code(&self) -> String {
        format!("{CODE_PREFIX}{}", encode_link(self))
    }

    pub fn from_code(code: &str) -> Result<Self, DecodeError> {
        let mut characters = code.trim().chars();
        match characters.next() {
            Some('1') => {
                let challenge = challenge_v1::decode_challenge(characters.as_str()).ok_or(DecodeError::Corrupt)?;
                challenge.validate().map(|()| challenge)
            }
            Some(CODE_PREFIX) => decode_link(characters.as_str()),
            _ => Err(DecodeError::Corrupt),
        }
    }
}

/// Decodes `code`. The decoder is a split of its own, so that other games do not download the inflater.
#[hook]
pub fn use_challenge(code: Option<AttrValue>) -> TaskHandle<Result<Challenge, DecodeError>> {
    ui::use_keyed_task(code, async |code, _| {
        let decode = lazy!(hangman_challenge, fn(&str) -> Result<Challenge, DecodeError>, Challenge::from_code);
        Ok(decode.load().await?(code))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1_CODE: &str = "15zAE4JOJVc8ovH12PUWIURZmyCEBKj9eUnIa4qRP";

    fn create_challenge(items: &[(&str, &str)]) -> Challenge {
        let items = items.iter().map(|&(word, clue)| ChallengeItem { word: word.into(), clue: clue.into() }).collect();
        Challenge { items, lives: 6 }
    }

    #[test]
    fn code_round_trips() {
        let items = [("a<img src=x>b", "=1+1: \tsum"), ("To be, or not", ""), ("ねこ", "")];
        for challenge in [create_challenge(&[("ёж", "")]), create_challenge(&items)] {
            assert_eq!(Challenge::from_code(&challenge.to_code()), Ok(challenge));
        }
    }

    #[test]
    fn code_of_each_version_decodes_and_is_refused_if_truncated() {
        let expected = create_challenge(&[("ёж", "колючий"), ("cat", "")]);
        for code in [VERSION_1_CODE, &expected.to_code()] {
            assert_eq!(Challenge::from_code(code).as_ref(), Ok(&expected));
            assert!((0..code.len()).all(|length| Challenge::from_code(&code[..length]) == Err(DecodeError::Corrupt)));
        }
    }

    #[test]
    fn challenge_outside_a_limit_is_refused() {
        let long_text = format!("a{}", " ".repeat(MAX_ENTRY_LENGTH));
        for (challenge, expected_field) in [
            (create_challenge(&[]), "items"),
            (create_challenge(&[("cat", ""); MAX_WORDS + 1]), "items"),
            (create_challenge(&[(&long_text, "")]), "word"),
            (create_challenge(&[("cat", &long_text)]), "clue"),
            (Challenge { lives: 0, ..create_challenge(&[("cat", "")]) }, "lives"),
        ] {
            let error = Challenge::from_code(&challenge.to_code()).unwrap_err();
            assert!(matches!(error, DecodeError::OutOfRange { field, .. } if field == expected_field), "{error:?}");
        }
        assert_eq!(Challenge::from_code(&create_challenge(&[("42", "")]).to_code()), Err(DecodeError::Corrupt));
    }
}
