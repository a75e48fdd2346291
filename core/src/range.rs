//! Range checks on numeric options.

use std::ops::RangeInclusive;

/// A numeric option that is outside its inclusive range.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RangeError {
    /// The option's name, in camel case.
    pub path: &'static str,
    /// The lower bound.
    pub min: f64,
    /// The upper bound.
    pub max: f64,
    /// The value that was passed.
    pub actual: f64,
}

/// Numbers are compared bitwise, so that an error about NaN equals itself.
impl PartialEq for RangeError {
    fn eq(&self, other: &Self) -> bool {
        let to_key = |error: &Self| (error.path, [error.min, error.max, error.actual].map(f64::to_bits));
        to_key(self) == to_key(other)
    }
}

impl Eq for RangeError {}

/// Fails if the option at `path` has an `actual` value that is NaN or outside `range`.
pub(crate) fn check_range(
    path: &'static str,
    actual: impl Into<f64>,
    range: RangeInclusive<impl Into<f64>>,
) -> Result<(), RangeError> {
    let (min, max) = range.into_inner();
    let (min, max, actual) = (min.into(), max.into(), actual.into());
    if (min..=max).contains(&actual) { Ok(()) } else { Err(RangeError { path, min, max, actual }) }
}
