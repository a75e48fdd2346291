//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::check_bytes;
use crate::words::{ListError, ParseOptions};

/// The bytes that chardetng sees, from the first that is not ASCII. It takes seconds on a whole large file.
const DETECTOR_BYTES: usize = 1 << 15;

/// chardetng takes its hint as a country's top-level domain. These languages differ from their country's domain.
const DOMAINS: &str = "uk:ua be:by sr:rs kk:kz ky:kg tg:tj cs:cz sl:si bs:ba et:ee sv:se da:dk nb:no nn:no ca:es eu:es \
    gl:es ga:ie el:gr he:il yi:il ar:sa fa:ir ur:pk vi:vn ja:jp ko:kr zh-hant:tw zh-tw:tw zh-hk:tw zh-mo:tw zh:cn en:com";

/// Decodes a text file, and returns the text and the lowercase WHATWG name of its encoding. It is the first half of
/// [`Dictionary::parse`](crate::words::Dictionary::parse); [`Parse::decoded`](crate::words::Parse::decoded) is the second.
///
/// A byte-order mark determines the encoding. Without one, it is `options.encoding`, or else a guess for which
/// `options.language` is a hint. Malformed bytes become U+FFFD.
///
/// ```
/// use bukva_core::words::{ParseOptions, decode};
///
/// let options = ParseOptions::default().with_language("ru");
/// let (text, encoding) = decode(b"\xea\xee\xf2, \xef\xb8\xf1", &options)?;
/// assert_eq!((&*text, &*encoding), ("кот, пёс", "windows-1251"));
/// # Ok::<(), bukva_core::words::ListError>(())
/// ```
///
/// # Errors
/// [`ListError::TooLarge`]; [`ListError::NotText`] for a workbook, an archive or another binary file; and
/// [`ListError::UnknownEncoding`] if `options.encoding` is not a WHATWG label.
pub fn decode<'a>(bytes: &'a [u8], options: &ParseOptions) -> Result<(Cow<'a, str>, String), ListError> {
    check_bytes(bytes)?;
    let encoding = match &options.encoding {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| ListError::UnknownEncoding { label: label.clone() })?,
        None => {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTOR_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            detector.guess(get_domain_hint(options).as_deref().map(str::as_bytes), Utf8Detection::Allow)
        }
    };
    let (text, used_encoding, _) = encoding.decode(bytes);
    Ok((text, used_encoding.name().to_ascii_lowercase()))
}

fn get_domain_hint(options: &ParseOptions) -> Option<String> {
    let tag = options.language.as_deref().filter(|tag| !tag.is_empty()).or(options.encoding_hint.as_deref())?;
    let tag = tag.to_ascii_lowercase() + "-";
    let mut domains = DOMAINS.split(' ').filter_map(|pair| pair.split_once(':'));
    let listed = domains.find(|(language, _)| tag.strip_prefix(language).is_some_and(|rest| rest.starts_with('-')));
    let domain = listed.map_or(tag.split('-').next()?, |(_, domain)| domain);
    domain.bytes().all(|byte| byte.is_ascii_lowercase()).then(|| domain.into())
}
