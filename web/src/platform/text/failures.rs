use bukva_protocol::Failure;
use yew::AttrValue;

use super::Lang;

impl Lang {
    /// Formats the message of `failure` in this language, or in English if the core has no catalogue for it.
    pub fn format_failure(self, failure: &Failure) -> AttrValue {
        failure.format_with(self.get_catalogues().errors).into()
    }
}
