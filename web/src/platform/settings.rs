use std::rc::Rc;

use web_sys::UrlSearchParams;
use yew::AttrValue;

/// New values by name; `None` removes a setting.
pub type Changes = Vec<(&'static str, Option<AttrValue>)>;

/// A view's parameters: the URL query, or the attributes of a widget.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(Rc<Vec<(AttrValue, AttrValue)>>);

impl Settings {
    pub fn from_query(query: &str) -> Self {
        let pairs = UrlSearchParams::new_with_str(query).into_iter().flat_map(|params| params.entries()).flatten();
        let get_string = |pair: &js_sys::Array, index| AttrValue::from(pair.get(index).as_string().unwrap_or_default());
        Self(Rc::new(
            pairs
                .map(|pair| js_sys::Array::from(&pair))
                .map(|pair| (get_string(&pair, 0), get_string(&pair, 1)))
                .collect(),
        ))
    }

    pub fn to_query(&self) -> String {
        let Ok(params) = UrlSearchParams::new() else { return String::new() };
        for (name, value) in self.iter() {
            params.append(name, value);
        }
        params.to_string().into()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(AttrValue, AttrValue)> {
        self.0.iter()
    }

    pub fn get(&self, name: &str) -> Option<AttrValue> {
        self.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone())
    }

    pub fn with_value(&self, name: impl Into<AttrValue>, value: Option<AttrValue>) -> Self {
        let name = name.into();
        let mut pairs = Vec::clone(&self.0);
        let index = pairs.iter().position(|(key, _)| *key == name).unwrap_or(pairs.len());
        pairs.retain(|(key, _)| *key != name);
        if let Some(value) = value {
            pairs.insert(index, (name, value));
        }
        Self(Rc::new(pairs))
    }

    pub fn with_changes(&self, changes: Changes) -> Self {
        changes.into_iter().fold(self.clone(), |settings, (name, value)| settings.with_value(name, value))
    }
}
