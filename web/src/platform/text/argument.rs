use fluent_bundle::FluentValue;
use yew::AttrValue;

/// A value that can be a message argument. Format fractions first, with `Lang::format_decimal` or
/// `Lang::format_percent`.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'static>;
}

macro_rules! arguments {
    (counts: $($count:ty),*; texts: $($text:ty),*) => {
        $(impl Argument for $count {
            fn to_fluent(&self) -> FluentValue<'static> {
                (*self).into()
            }
        })*
        $(impl Argument for $text {
            fn to_fluent(&self) -> FluentValue<'static> {
                self.to_string().into()
            }
        })*
    };
}

arguments!(counts: u8, u16, u32, u64, usize, i32; texts: str, String, AttrValue, char);

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'static> {
        (*self).to_fluent()
    }
}
