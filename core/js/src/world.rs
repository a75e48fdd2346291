use bukva_core::names::map::world::{Culture, World, WorldSettings, name_base};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::dictionary::RawDictionary;
use crate::error::JsResult;
use crate::job::RawJob;
use crate::names::RawNameModel;
use crate::values::{create_object, parse_options, set_property, to_js, to_js_with_message};

/// Collects borrowed handles one call at a time, because wasm-bindgen consumes the elements of an array argument.
#[wasm_bindgen]
pub struct RawWorldBuilder {
    settings: WorldSettings,
    cultures: Vec<Culture>,
}

#[wasm_bindgen]
impl RawWorldBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Ts<WorldSettings>) -> JsResult<Self> {
        Ok(Self { settings: parse_options(settings)?, cultures: Vec::new() })
    }

    #[wasm_bindgen(js_name = addCulture)]
    pub fn add_culture(&mut self, model: &RawNameModel, invents_people: bool) {
        self.cultures.push(Culture::new(model.0.clone()).with_invent(invents_people));
    }

    /// Sets the given or family names of the most recently added culture.
    #[wasm_bindgen(js_name = addPeople)]
    pub fn add_people(&mut self, dictionary: &RawDictionary, is_given_name: bool) {
        if let Some(culture) = self.cultures.last_mut() {
            let field = if is_given_name { &mut culture.given } else { &mut culture.family };
            *field = Some(dictionary.0.clone());
        }
    }

    #[wasm_bindgen(js_name = buildWorld)]
    pub fn build_world(self) -> JsResult<RawJob> {
        RawJob::start_converted(self.settings, &self.cultures, |World { layers, places, shortfall, .. }| {
            let world = create_object(&[("layers", to_js(&layers)), ("places", to_js(&places))]);
            if let Some(shortfall) = shortfall {
                set_property(&world, "shortfall", &to_js_with_message(&shortfall));
            }
            Ok(world)
        })
    }
}

#[wasm_bindgen(js_name = nameBase)]
pub fn format_name_base(title: &str, names: Vec<String>) -> String {
    name_base(title, &names)
}
