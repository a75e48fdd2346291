//! Common imports for views.

pub(crate) use super::charts;
pub use super::view::{View, ViewProps};
pub use super::{use_query, use_task};
pub use crate::platform::prelude::*;
pub(crate) use crate::ui;
