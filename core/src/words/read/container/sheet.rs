//! The text that a workbook's sheet becomes.

use serde::{Deserialize, Serialize};

/// One sheet of a workbook.
#[derive(Default, Serialize, Deserialize)]
pub struct Sheet {
    /// The cells, as tab-separated values. A host transfers them as bytes, which needs less memory than a string.
    #[serde(skip)]
    pub text: String,
    /// Whether some row has more than one value.
    pub is_table: bool,
    /// The names of all sheets.
    pub names: Vec<String>,
    /// The index of this sheet in `names`.
    pub index: usize,
    /// The name of another sheet that has values, if no sheet was chosen.
    pub alternative: Option<String>,
}
