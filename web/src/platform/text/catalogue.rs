//! Loads the Fluent catalogue of a language, and formats its messages.

use std::cell::RefCell;

use bukva_protocol::Failure;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use yew::AttrValue;

use super::argument::Argument;
use super::languages::Catalogues;
use super::numbers::format_fluent_number;
use super::{Lang, Text};

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// The parsed messages by language tag. A built-in message is parsed on first use.
    static BUNDLES: RefCell<Vec<(&'static str, Bundle)>> = RefCell::default();
}

impl Lang {
    /// Downloads this language's error messages, and its other messages unless it is built in.
    pub async fn load_catalogue(self) -> Result<(), Failure> {
        self.catalogues().load().await.map(drop)
    }

    pub fn is_catalogue_loaded(self) -> bool {
        self.catalogues().get().is_some()
    }

    /// Formats `text`, in English if this language lacks it. Call it through `t!`, which checks `arguments`.
    pub fn format_message(self, text: Text, arguments: &[(&'static str, &dyn Argument)]) -> AttrValue {
        let mut fields = text.0.split('\t');
        let id = fields.next().unwrap_or_default();
        let built_in_pattern = fields.nth(self.locale_index);
        let fluent_arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.to_fluent())).collect();
        let message = BUNDLES.with_borrow_mut(|bundles| {
            let bundle_index = bundles.iter().position(|(tag, _)| *tag == self.tag()).unwrap_or_else(|| {
                bundles.push((self.tag(), self.create_bundle()));
                bundles.len() - 1
            });
            let bundle = &mut bundles[bundle_index].1;
            if let Some(pattern) = built_in_pattern.filter(|_| !bundle.has_message(id)) {
                add_messages(bundle, [id, "=", pattern].concat());
            }
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&fluent_arguments), &mut Vec::new()).into_owned())
        });
        message.map_or_else(|| Self::DEFAULT.format_message(text, arguments), AttrValue::from)
    }

    pub(super) fn get_catalogues(self) -> &'static Catalogues {
        self.catalogues().get().expect("the shell should have loaded the catalogue")
    }

    pub(super) fn create_bundle(self) -> Bundle {
        let mut bundle = Bundle::new(self.tag().parse().into_iter().collect());
        if let Some(catalogues) = self.catalogues().get() {
            add_messages(&mut bundle, catalogues.fluent_source.into());
        }
        // Unicode isolation marks around arguments would appear in copied and exported text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format_fluent_number));
        bundle
    }
}

fn add_messages(bundle: &mut Bundle, source: String) {
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(valid_entries, _)| valid_entries));
}
