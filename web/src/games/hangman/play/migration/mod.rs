//! Reads the formats of earlier releases.

pub mod challenge_v1;
pub mod slots;
