use crate::RangeError;
use crate::explain::impl_explain;
use crate::words::Script;

/// The error of training a model or of validating a request.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// The training dictionary has no entries.
    EmptyDictionary,
    /// The dictionary has more than 4,000 distinct characters.
    TooManyLetters,
    /// The pattern contains a character that is neither valid in a name nor a wildcard.
    BadPattern(char),
    /// A constraint exceeds 60 characters, or a request has more than 60 substrings to contain or exclude.
    LongConstraint,
    /// A blend weight is negative or NaN, or no weight is positive.
    BadWeights,
    /// The number of sources to blend or compare is outside `min..=max`.
    SourceCount {
        /// The minimum number of sources.
        min: u32,
        /// The maximum number of sources.
        max: u32,
    },
    /// The sources of a blend are in different scripts.
    MixedScripts(Script, Script),
    /// The dictionary has fewer names than the analysis requires.
    TooFewNames {
        /// The minimum number of names.
        min: usize,
        /// The number of names in the dictionary.
        actual: usize,
    },
    /// A numeric option is outside its range.
    OutOfRange(RangeError),
}

impl std::error::Error for NameError {}

impl From<RangeError> for NameError {
    fn from(error: RangeError) -> Self {
        Self::OutOfRange(error)
    }
}

impl_explain!(NameError {
    Self::EmptyDictionary => "empty-dictionary.names",
    Self::TooManyLetters => "too-many-letters",
    Self::OutOfRange(RangeError { path, min, max, actual }) => "bad-option" (path, expected = "range", min, max, actual),
    Self::BadPattern(character) => "bad-pattern.names" (character),
    Self::LongConstraint => "long-constraint",
    Self::BadWeights => "bad-weights",
    Self::SourceCount { min, max } => "source-count" (min, max),
    Self::MixedScripts(first, second) => "mixed-scripts" (first = to_script_key(*first), second = to_script_key(*second)),
    Self::TooFewNames { min, actual } => "too-few-names" (min, actual),
});

fn to_script_key(script: Script) -> &'static str {
    match script {
        Script::Latin => "latin",
        Script::Cyrillic => "cyrillic",
        Script::Kana => "kana",
        Script::Greek => "greek",
        Script::Other => "other",
    }
}
