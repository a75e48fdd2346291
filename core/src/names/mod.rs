//! Generates place names in the style of a word list.
//!
//! ```
//! use bukva_core::Job;
//! use bukva_core::names::{NameModel, Request, Training};
//! use bukva_core::words::Dictionary;
//!
//! let towns = ["Rosenheim", "Regensburg", "Rendsburg", "Oldenburg", "Ravensburg", "Mannheim", "Rottweil"];
//! let model = NameModel::train(&Dictionary::from_words(towns)?, Training::default())?;
//! let request = Request::new(2, 7).with_starts_with("Ro").with_ends_with("burg");
//! let batch = model.generate(&request)?.run();
//! assert_eq!(batch.names.len(), 2);
//! assert!(batch.names.iter().all(|name| name.starts_with("Ro") && name.ends_with("burg")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Training is linear in the list size. A name takes a few microseconds. Constraints that few names satisfy also need a
//! table of at most 4 million cells, indexed by the model's state, the constraints' state and the length.

mod capitalisation;
mod constraints;
mod diagnosis;
mod error;
mod features;
mod filters;
mod generation;
mod graph;
mod letters;
pub mod map;
mod mixture;
mod model;
pub(crate) mod options;
mod pieces;
mod quiz;
mod sampling;
mod search;
mod selection;
mod shortfall;
pub(crate) mod studies;
mod trace;
mod training;
mod wildcards;

pub use constraints::Constraint;
pub use error::NameError;
pub use features::NameFeature;
pub use filters::{Flaw, Nearest};
pub use generation::Batch;
pub use model::{NameModel, NextLetter};
use options::{MAX_COUNT, MAX_LENGTH, MAX_ORDER};
pub use options::{ModelKind, Request, Training};
pub use quiz::Question;
pub use shortfall::{Shortfall, ShortfallAdvice, ShortfallCode};
pub use studies::{OrderComparison, Recognisability, Recognised, Rejection, RejectionStudy, SourceQuality};
pub use trace::{Trace, TraceOptions, TraceStep};
