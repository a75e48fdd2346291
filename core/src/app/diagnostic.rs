use serde::{Deserialize, Serialize};

use crate::messages::format_message;
use crate::{Explain, Language};

/// An error or a refusal in the form that crosses a worker or wasm boundary. The receiver formats the message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// The stable, kebab-case identifier of the cause.
    pub code: String,
    /// The named values that the message template interpolates.
    pub args: Vec<(String, Arg)>,
}

impl Diagnostic {
    /// Creates a diagnostic for the catalogue key `code` or `code.variant`.
    pub fn new(key: &str) -> Self {
        match key.split_once('.') {
            Some((code, variant)) => Self::new(code).with_arg("variant", variant),
            None => Self { code: key.into(), args: Vec::new() },
        }
    }

    /// Adds the argument `name`.
    pub fn with_arg(mut self, name: &str, value: impl ToArg) -> Self {
        self.args.push((name.into(), value.to_arg()));
        self
    }

    /// Formats the message in `language`.
    pub(crate) fn to_message(&self, language: Language) -> String {
        self.format_with(MessageCatalogue::new(language))
    }

    pub fn format_with(&self, catalogue: MessageCatalogue) -> String {
        format_message(catalogue.0, self)
    }
}

/// The messages of one language. As a constant, it links no other language into the code that uses it.
#[derive(Clone, Copy)]
pub struct MessageCatalogue(&'static str);

impl MessageCatalogue {
    pub const fn new(language: Language) -> Self {
        Self(language.catalogue())
    }

    /// `templates` has the syntax of the core's catalogues. The first template of a key is used.
    pub const fn from_templates(templates: &'static str) -> Self {
        Self(templates)
    }
}

impl<Cause: Explain> From<Cause> for Diagnostic {
    fn from(cause: Cause) -> Self {
        cause.to_diagnostic()
    }
}

/// The value of a message argument.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Arg {
    /// A string or a character.
    Text(String),
    /// An integer or a float.
    Number(f64),
    /// A list of strings.
    List(Vec<String>),
}

/// Numbers are compared bitwise, so that a diagnostic about NaN equals itself.
impl PartialEq for Arg {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(left), Self::Text(right)) => left == right,
            (Self::Number(left), Self::Number(right)) => left.to_bits() == right.to_bits(),
            (Self::List(left), Self::List(right)) => left == right,
            _ => false,
        }
    }
}

impl Eq for Arg {}

/// Conversion to a message argument.
pub trait ToArg {
    /// Copies the value into an [`Arg`].
    fn to_arg(&self) -> Arg;
}

macro_rules! impl_to_arg {
    ($($($type:ty),+ => |$value:ident| $arg:expr;)+) => {$($(
        impl ToArg for $type {
            fn to_arg(&self) -> Arg {
                let $value = self;
                $arg
            }
        }
    )+)+};
}

impl_to_arg! {
    str, String, char => |text| Arg::Text(text.to_string());
    u32, usize => |number| Arg::Number(*number as f64);
    f64 => |number| Arg::Number(*number);
    Vec<&str> => |items| Arg::List(items.iter().map(|&item| item.into()).collect());
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        T::to_arg(self)
    }
}

/// `None` is an empty list, which formats as an empty string.
impl<T: ToArg> ToArg for Option<T> {
    fn to_arg(&self) -> Arg {
        self.as_ref().map_or(Arg::List(Vec::new()), T::to_arg)
    }
}
