use serde::{Deserialize, Serialize};

use crate::explain::impl_explain;

/// The reason that the filters reject a generated name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flaw {
    /// The name is in the source, or is a known real place name.
    Copy,
    /// The name is at edit distance 1 from a name in the source.
    NearCopy,
    /// The name starts with a sign such as ь, or with a separator.
    BadStart,
    /// The name has a misplaced or doubled separator.
    Separator,
    /// The name contains an obscenity or a slur.
    Obscenity,
    /// The name repeats a syllable or a word, as in "Тамбамбамск".
    Stutter,
    /// A part of the name has no vowel.
    NoVowel,
    /// The name is a fragment of a real name, or has an ending that no real name has.
    Stump,
    /// The name has an overlong part, or several invented parts.
    RunOn,
    /// A particle or an adjective is in an invalid position.
    LoosePart,
    /// The name has a consonant or vowel cluster that does not occur in the source.
    Cluster,
    /// The name's length is outside the source's usual range.
    Length,
    /// The name has a trigram that does not occur in the source.
    UnseenRun,
    /// A word has a different number of accents from the source's words, or an accent too far from its end.
    Accent,
}

impl Flaw {
    pub(crate) const ALL: [Self; 14] = [
        Self::Copy,
        Self::NearCopy,
        Self::BadStart,
        Self::Separator,
        Self::Obscenity,
        Self::Stutter,
        Self::NoVowel,
        Self::Stump,
        Self::RunOn,
        Self::LoosePart,
        Self::Cluster,
        Self::Length,
        Self::UnseenRun,
        Self::Accent,
    ];
}

impl_explain!(Flaw {
    Self::Copy => "copy.flaw",
    Self::NearCopy => "near-copy.flaw",
    Self::BadStart => "bad-start.flaw",
    Self::Separator => "separator.flaw",
    Self::Obscenity => "obscenity.flaw",
    Self::Stutter => "stutter.flaw",
    Self::NoVowel => "no-vowel.flaw",
    Self::Stump => "stump.flaw",
    Self::RunOn => "run-on.flaw",
    Self::LoosePart => "loose-part.flaw",
    Self::Cluster => "cluster.flaw",
    Self::Length => "length.flaw",
    Self::UnseenRun => "unseen-run.flaw",
    Self::Accent => "accent.flaw",
});
