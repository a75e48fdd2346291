//! Shared map components: panning, zooming and label layout.

mod gestures;
mod labels;
mod viewport;
mod zoomable;

pub use labels::{Label, LabelLayout, PositionedLabel, lay_out_labels, render_labels};
pub use viewport::{Area, Point, Viewport};
pub use zoomable::ZoomableMap;
