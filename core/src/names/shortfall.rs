use serde::{Deserialize, Serialize};

use super::{Constraint, Flaw};
use crate::Explain;
use crate::explain::impl_explain;

/// The category of a [`Shortfall`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShortfallCode {
    /// No name satisfies the constraints.
    Impossible,
    /// Every name that satisfies the constraints has been tried.
    Exhausted,
    /// The search exhausted its budget; more names may exist.
    Budget,
}

impl ShortfallCode {
    /// The highest code of a request's parts is that of the request: it is `Impossible` only if every part is, and
    /// `Exhausted` only if none stopped at its step limit.
    pub(super) fn get_precedence(self) -> u8 {
        match self {
            Self::Impossible => 0,
            Self::Exhausted => 1,
            Self::Budget => 2,
        }
    }
}

/// The suggested change to the request or model that would yield more names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShortfallAdvice {
    /// Relax the constraints.
    Loosen,
    /// Use a longer list.
    MoreNames,
    /// Use a lower order or the smoothed model.
    LowerOrder,
}

/// The reason that a batch has fewer names than the requested `count`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Shortfall {
    /// The category of the cause.
    pub code: ShortfallCode,
    /// The limiting constraints. If the request is impossible, this subset is unsatisfiable by itself.
    pub constraints: Vec<Constraint>,
    /// The most frequent rejection reason, if the filters are the limiting factor.
    pub flaw: Option<Flaw>,
    /// A character in the constraints that does not occur in the source.
    pub letter: Option<char>,
    /// The suggested remedy.
    pub advice: ShortfallAdvice,
}

impl_explain!(Shortfall {
    shortfall @ Self { code: ShortfallCode::Impossible, letter, flaw, .. } => "impossible" (
        notes = shortfall.list_note_keys(), constraints = shortfall.list_constraint_keys(), letter,
        flaw = flaw.map(|flaw| flaw.code())
    ),
    shortfall @ Self { code: ShortfallCode::Exhausted, letter, flaw, .. } => "exhausted" (
        notes = shortfall.list_note_keys(), constraints = shortfall.list_constraint_keys(), letter,
        flaw = flaw.map(|flaw| flaw.code())
    ),
    shortfall @ Self { code: ShortfallCode::Budget, letter, flaw, .. } => "budget" (
        notes = shortfall.list_note_keys(), constraints = shortfall.list_constraint_keys(), letter,
        flaw = flaw.map(|flaw| flaw.code())
    ),
});

impl Shortfall {
    /// The keys of the sentences that follow the main message, in order.
    fn list_note_keys(&self) -> Vec<&'static str> {
        let constraint_key = match self.constraints.len() {
            0 => None,
            1 => Some("constraint"),
            _ => Some("constraints"),
        };
        let advice_key = match self.advice {
            ShortfallAdvice::Loosen => None,
            ShortfallAdvice::MoreNames => Some("more-names"),
            ShortfallAdvice::LowerOrder => Some("lower-order"),
        };
        let keys = [constraint_key, self.letter.and(Some("letter")), self.flaw.and(Some("flaw")), advice_key];
        keys.into_iter().flatten().collect()
    }

    fn list_constraint_keys(&self) -> Vec<&'static str> {
        let to_key = |constraint: &Constraint| match constraint {
            Constraint::StartsWith => "starts-with",
            Constraint::EndsWith => "ends-with",
            Constraint::Contains => "contains",
            Constraint::Excludes => "excludes",
            Constraint::Pattern => "pattern",
            Constraint::Length => "length",
            Constraint::MultiWord => "multi-word",
            Constraint::Regex => "regex",
        };
        self.constraints.iter().map(to_key).collect()
    }
}
