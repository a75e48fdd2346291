//! Escaping of user-supplied text for CSV, HTML and SVG output.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use wasm_bindgen::{JsCast, JsValue};

/// Serialises `rows` as the text of a CSV file, which must be saved with [`encode_csv`].
///
/// The cells are separated by tabs. Excel splits UTF-8 at the list separator of the system's region, and a `sep=` line
/// makes it ignore the byte-order mark, whereas it splits UTF-16 at tabs in every region.
pub fn write_csv(rows: &[Vec<String>]) -> String {
    // A spreadsheet that expects a decimal comma reads 12.5 as a date. The browser's locale is the best estimate of
    // the system's region.
    let has_decimal_comma = cfg!(target_arch = "wasm32")
        && JsValue::from(0.5).unchecked_into::<js_sys::Object>().to_locale_string().includes(",", 0);
    write_rows(rows, if has_decimal_comma { "," } else { "." })
}

/// Encodes the output of [`write_csv`] as UTF-16LE with a byte-order mark.
pub fn encode_csv(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

fn write_rows(rows: &[Vec<String>], decimal_separator: &str) -> String {
    let mut bytes = Vec::new();
    // All text is quoted, since LibreOffice may also split at commas and semicolons.
    let mut writer = WriterBuilder::new()
        .delimiter(b'\t')
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(&mut bytes);
    for row in rows {
        let cells = row.iter().map(|cell| format_cell(cell, decimal_separator));
        writer.write_record(cells).expect("writing to memory cannot fail");
    }
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Localises a decimal number. In other text, replaces tabs and line breaks, at which a spreadsheet may split even a
/// quoted cell, and prefixes a formula with `'`.
fn format_cell(cell: &str, decimal_separator: &str) -> String {
    let is_digit_run = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if cell.strip_prefix('-').unwrap_or(cell).splitn(2, '.').all(is_digit_run) {
        return cell.replace('.', decimal_separator);
    }
    let prefix = if cell.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{prefix}{}", cell.replace(['\t', '\r', '\n'], " "))
}

/// Escapes `text` for element content or a quoted attribute in HTML or SVG. Removes control characters, which XML
/// forbids even as entities.
pub fn escape_markup(text: &str) -> String {
    let is_forbidden = |c: char| c < ' ' && !"\t\n\r".contains(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")];
    entities.iter().fold(text.replace(is_forbidden, ""), |escaped: String, (character, entity)| {
        escaped.replace(*character, entity)
    })
}

#[cfg(test)]
mod tests {
    use bukva_core::words::{Dictionary, ParseOptions};

    use super::*;

    fn build_rows<const WIDTH: usize>(rows: &[[&str; WIDTH]]) -> Vec<Vec<String>> {
        rows.iter().map(|row| row.map(String::from).to_vec()).collect()
    }

    #[test]
    fn write_csv_quotes_text_and_escapes_formulas() {
        let rows = build_rows(&[["=1+1", "\t@a", "-1+1"], ["a;=1,=2", "a\t=1\n=2", "say \"hi\""]]);
        assert_eq!(
            write_csv(&rows),
            "\"'=1+1\"\t\"' @a\"\t\"'-1+1\"\r\n\"a;=1,=2\"\t\"a =1 =2\"\t\"say \"\"hi\"\"\"\r\n"
        );
    }

    #[test]
    fn numbers_use_the_decimal_separator() {
        let rows = build_rows(&[["12.5", "-3.25", "7", "1.2.3"]]);
        assert_eq!(write_rows(&rows, "."), "12.5\t-3.25\t7\t\"1.2.3\"\r\n");
        assert_eq!(write_rows(&rows, ","), "\"12,5\"\t\"-3,25\"\t7\t\"1.2.3\"\r\n");
    }

    #[test]
    fn list_reader_reads_an_encoded_file() {
        let rows = build_rows(&[["word", "games"], ["жижа", "10"], ["niño", "20"], ["Нижний Тагил", "30"]]);
        let bytes = encode_csv(&write_csv(&rows));
        assert_eq!(bytes[..4], [0xff, 0xfe, b'"', 0]);
        let dictionary = Dictionary::parse(&bytes, &ParseOptions::default()).unwrap();
        assert_eq!(dictionary.words().collect::<Vec<_>>(), ["жижа", "niño", "Нижний Тагил"]);
    }

    #[test]
    fn escape_markup_escapes_tags_and_removes_control_characters() {
        assert_eq!(escape_markup("a<img src=\"x\">&b"), "a&lt;img src=&quot;x&quot;&gt;&amp;b");
        assert_eq!(escape_markup("a\u{0}\u{b}\u{ffff}\nb"), "a\nb");
    }
}
