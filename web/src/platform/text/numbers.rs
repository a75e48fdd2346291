//! Locale-specific number formatting.

use fluent_bundle::FluentValue;
use fluent_bundle::memoizer::MemoizerKind;
use i18n_embed::unic_langid::LanguageIdentifier;
use intl_memoizer::Memoizable;
use yew::AttrValue;

use super::Lang;

#[derive(Clone, Copy)]
pub struct NumberSymbols {
    pub thousands: &'static str,
    pub decimal: &'static str,
    pub percent: &'static str,
}

impl Lang {
    /// Formats `count` with thousands separators.
    pub fn format_count(self, count: usize) -> AttrValue {
        self.format_decimal(count as f64, 0)
    }

    pub fn format_decimal(self, value: f64, precision: usize) -> AttrValue {
        let scaled = (value.abs() * 10_f64.powi(precision as i32)).round() as u64;
        let digits = format!("{scaled:0width$}", width = precision + 1);
        let (integer_part, fraction) = digits.split_at(digits.len() - precision);
        let mut text = String::from(if value < 0.0 && scaled > 0 { "−" } else { "" });
        for (index, digit) in integer_part.char_indices() {
            if index > 0 && (integer_part.len() - index) % 3 == 0 {
                text += self.number_symbols().thousands;
            }
            text.push(digit);
        }
        if precision > 0 {
            text += self.number_symbols().decimal;
            text += fraction;
        }
        text.into()
    }

    /// Formats `fraction`, from 0 to 1, as a percentage with `precision` decimal places.
    pub fn format_percent(self, fraction: f64, precision: usize) -> AttrValue {
        format!("{}{}", self.format_decimal(fraction * 100.0, precision), self.number_symbols().percent).into()
    }
}

/// Custom Fluent formatter for numeric arguments, which Fluent does not localise itself.
pub fn format_fluent_number<M: MemoizerKind>(value: &FluentValue, memoizer: &M) -> Option<String> {
    let FluentValue::Number(count) = value else { return None };
    memoizer.with_try_get_threadsafe((), |lang: &Lang| lang.format_decimal(count.value, 0).to_string()).ok()
}

/// Fluent exposes the bundle's language to a formatter only through the memoizer.
impl Memoizable for Lang {
    type Args = ();
    type Error = ();

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Self::from_class_tag(tag.language.as_str()).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn number_format_uses_locale_separators() {
        let russian = Lang::from_tag("ru").unwrap();
        assert_eq!(Lang::DEFAULT.format_decimal(-1234.567, 2), "−1,234.57");
        assert_eq!(russian.format_decimal(0.0047, 4), "0,0047");
        assert_eq!(russian.format_percent(0.9996, 1), "100,0%");
    }
}
