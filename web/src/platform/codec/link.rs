//! Encodes a value as one URL parameter: versioned JSON, zlib-compressed (which adds a checksum), in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::{DecodeError, Format, check_range, decode_value};

const BEST_COMPRESSION: u8 = 9;
/// Limit on the decompressed size, so that a short link cannot exhaust memory.
const MAX_DECOMPRESSED_BYTES: usize = 4 << 20;
/// Messaging apps exclude a trailing `-` or `_` from a link, so a payload ends with a letter.
const TERMINATOR: char = 'z';

/// Encodes `value` as URL-safe text. The checksum detects accidental corruption and is not a signature.
pub fn encode_link<T: Format>(value: &T) -> String {
    compress_json(&serde_json::to_vec(&(T::VERSION, value)).expect("map keys should serialise as JSON strings"))
}

pub fn decode_link<T: Format>(text: &str) -> Result<T, DecodeError> {
    let (version, data) = decompress_json(text)?;
    decode_value(version, data)
}

pub fn compress_json(json: &[u8]) -> String {
    format!("{}{TERMINATOR}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json, BEST_COMPRESSION)))
}

/// Returns the version and the data of a link, without validating them.
pub fn decompress_json(text: &str) -> Result<(u32, Value), DecodeError> {
    // Trim punctuation that was copied with the link from the surrounding sentence.
    let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric()).strip_suffix(TERMINATOR);
    let compressed = text.and_then(|text| URL_SAFE_NO_PAD.decode(text).ok()).ok_or(DecodeError::Corrupt)?;
    let json = match decompress_to_vec_zlib_with_limit(&compressed, MAX_DECOMPRESSED_BYTES + 1) {
        Ok(json) => json,
        Err(error) if error.status == TINFLStatus::HasMoreOutput => error.output,
        Err(_) => return Err(DecodeError::Corrupt),
    };
    check_range("bytes", json.len(), 0..=MAX_DECOMPRESSED_BYTES)?;
    serde_json::from_slice(&json).or(Err(DecodeError::Corrupt))
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};
    use serde_json::json;

    use super::*;
    use crate::platform::codec::{Migration, check_text};

    /// Version 1 is one string, with the names separated by commas.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Cities(Vec<String>);

    impl Format for Cities {
        const MIGRATIONS: &[Migration] = &[|data| Some(data.as_str()?.split(',').collect())];

        fn validate(&self) -> Result<(), DecodeError> {
            self.0.iter().try_for_each(|city| check_text("city", city, 8))
        }
    }

    fn create_cities() -> Cities {
        Cities(["Москва", "Абакан", "Нью-Йорк", "Kraków"].map(Into::into).into())
    }

    fn decode_json(json: Value) -> Result<Cities, DecodeError> {
        decode_link(&compress_json(json.to_string().as_bytes()))
    }

    #[test]
    fn link_round_trips_with_surrounding_punctuation() {
        let text = encode_link(&create_cities());
        assert_eq!(decode_link(&text), Ok(create_cities()));
        assert_eq!(decode_link(&format!(" {text}).")), Ok(create_cities()));
    }

    #[test]
    fn earlier_version_is_migrated() {
        assert_eq!(decode_json(json!([1, "Москва,Абакан,Нью-Йорк,Kraków"])), Ok(create_cities()));
    }

    #[test]
    fn truncated_or_modified_link_never_decodes_to_another_value() {
        let text = encode_link(&create_cities());
        for index in 0..text.len() {
            assert_eq!(decode_link::<Cities>(&text[..index]), Err(DecodeError::Corrupt));
            for replacement in ('A'..='Z').chain('a'..='z').chain('0'..='9') {
                // A zlib stream has a few unused bits, so some replacements still decode.
                match decode_link::<Cities>(&format!("{}{replacement}{}", &text[..index], &text[index + 1..])) {
                    Ok(cities) => assert_eq!(cities, create_cities()),
                    Err(error) => assert_eq!(error, DecodeError::Corrupt),
                }
            }
        }
    }

    #[test]
    fn decode_names_the_cause_of_a_refusal() {
        assert_eq!(decode_json(json!([3, []])), Err(DecodeError::UnsupportedVersion));
        for corrupt_json in [json!([0, []]), json!([1, []]), json!([2, 7])] {
            assert_eq!(decode_json(corrupt_json), Err(DecodeError::Corrupt));
        }
        let expected = DecodeError::OutOfRange { field: "city", min: 0, max: 8, actual: 9 };
        assert_eq!(decode_json(json!([2, ["Уфа      "]])), Err(expected));
        let oversized_result = decode_json(json!([2, ["a".repeat(2 * MAX_DECOMPRESSED_BYTES)]]));
        assert!(matches!(oversized_result, Err(DecodeError::OutOfRange { field: "bytes", .. })));
    }
}
