//! Resolves the parts of a blend to lists, and names them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use bukva_core::app::sort_cold_by;
use bukva_protocol::requests::names::ModelSpec;

use super::blend::{
    BlendPart, CUSTOM_SOURCE_ID, DEFAULT_SOURCE_ID, MAX_SOURCE_SETTING_LENGTH, is_russian_ui, parse_blend, to_setting,
};
use super::pasted_list::{self, PASTED_LIST, PASTED_OPTIONS};
use super::{cultures, model, picker};
use crate::ui::prelude::*;
use crate::ui::view::{STORED_PREFIX, parse_source};

thread_local! {
    /// The bundled sources, such as `de-ru`.
    static BUNDLED_SOURCE_IDS: Vec<String> = crate::platform::get_asset_names()
        .iter()
        .filter_map(|file| Some(file.strip_prefix("lists/towns-")?.strip_suffix(".tsv")?.into()))
        .collect();
}

pub fn is_bundled(id: &str) -> bool {
    BUNDLED_SOURCE_IDS.with(|ids| ids.iter().any(|other| other == id))
}

/// Formats a source's display name.
pub fn format_source_title(host: &Host, id: &str) -> AttrValue {
    let lang = host.lang;
    match id {
        CUSTOM_SOURCE_ID => t!(lang, "names-own-list"),
        _ if id.starts_with(STORED_PREFIX) => ui::get_user_list_title(host, id),
        _ if !is_bundled(id) => id.to_owned().into(),
        _ => {
            let title = cultures::find_culture_title(lang, id);
            append_script(lang, id, title.unwrap_or_else(|| lang.get_country_name(&id[..2].to_ascii_uppercase())))
        }
    }
}

/// Adds the script of the list `id` to its `title`, if that differs from the UI language's.
pub fn append_script(lang: Lang, id: &str, title: AttrValue) -> AttrValue {
    match is_russian_ui(lang) {
        false if id.ends_with("-ru") => t!(lang, "names-in-russian", country = title),
        true if id.ends_with("-latin") => t!(lang, "names-in-latin-script", country = title),
        _ => title,
    }
}

/// Builds the source choices: the bundled sources, with the UI language's script first, then the user's stored lists.
pub fn build_source_choices(host: &Host) -> Vec<ui::Choice> {
    // Cached per language, since about 100 country name lookups per keystroke would cause noticeable latency.
    thread_local!(static CHOICES_CACHE: RefCell<BTreeMap<&'static str, Vec<ui::Choice>>> = RefCell::default());
    let build_sorted_choices = || {
        let mut choices: Vec<ui::Choice> = BUNDLED_SOURCE_IDS
            .with(|ids| ids.iter().map(|id| (id.clone().into(), format_source_title(host, id))).collect());
        let is_other_script = |id: &str| id.ends_with("-ru") != is_russian_ui(host.lang);
        sort_cold_by(&mut choices, |left, right| {
            (is_other_script(&left.0), left.1.as_str()).cmp(&(is_other_script(&right.0), right.1.as_str()))
        });
        choices
    };
    let mut choices = CHOICES_CACHE
        .with_borrow_mut(|cache| cache.entry(host.lang.tag()).or_insert_with(build_sorted_choices).clone());
    choices.extend(ui::iter_user_list_choices(host));
    choices
}

/// The sources resolved from a view's settings.
pub struct Sources {
    host: Host,
    view: View,
    pub parts: Vec<BlendPart>,
    pasted_text: AttrValue,
    /// The `ParseOptions` of `pasted_text` as JSON, or empty if it is read like a `words` setting.
    pasted_options: AttrValue,
}

#[hook]
pub fn use_sources(view: &View) -> Sources {
    let pasted_list = use_records(&PASTED_LIST);
    let pasted_options = use_records(&PASTED_OPTIONS).get_text();
    Sources::new(&use_host(), view, || pasted_list.get_text()).with_pasted_options(pasted_options)
}

/// Like [`use_sources`], but also writes the explicit `source` setting. An unsuffixed country code depends on the UI
/// language, and switching language must not regenerate the names.
#[hook]
pub fn use_pinned_sources(view: &View) -> Sources {
    let sources = use_sources(view);
    let setting = sources.to_setting();
    let raw_setting = view.get("source").unwrap_or_default();
    let is_ambiguous = view.get_custom_source().is_none()
        && (raw_setting.is_empty()
            || raw_setting.len() > setting.len().max(MAX_SOURCE_SETTING_LENGTH)
            || Lang::iter_all().any(|lang| to_setting(&parse_blend(lang, &raw_setting)) != setting));
    ui::use_pinned_setting(view, "source", is_ambiguous.then(|| setting.into()));
    sources
}

impl Sources {
    /// `get_pasted_text` is called only if the blend includes the pasted list.
    pub fn new(host: &Host, view: &View, get_pasted_text: impl FnOnce() -> AttrValue) -> Self {
        let raw_setting = view.get("source").or_else(|| view.get("dictionary")).unwrap_or_default();
        let mut selected_parts = parse_blend(host.lang, &raw_setting);
        let has_custom_source = selected_parts.iter().any(|part| part.id == CUSTOM_SOURCE_ID);
        if view.get_custom_source().is_some() && !has_custom_source {
            selected_parts = parse_blend(host.lang, CUSTOM_SOURCE_ID);
        } else if selected_parts.is_empty() {
            selected_parts = parse_blend(host.lang, DEFAULT_SOURCE_ID);
        }
        let pasted_text = if has_custom_source { get_pasted_text() } else { AttrValue::default() };
        Self {
            host: host.clone(),
            view: view.clone(),
            parts: selected_parts,
            pasted_text,
            pasted_options: AttrValue::default(),
        }
    }

    pub fn with_pasted_options(self, pasted_options: AttrValue) -> Self {
        Self { pasted_options, ..self }
    }

    /// Returns the explicit `source` setting, which is independent of the UI language.
    pub fn to_setting(&self) -> String {
        to_setting(&self.parts)
    }

    pub fn pasted_text(&self) -> AttrValue {
        self.pasted_text.clone()
    }

    pub fn pasted_options(&self) -> AttrValue {
        self.pasted_options.clone()
    }

    fn build_pasted_source(&self) -> Source {
        let text = self.pasted_text.to_string();
        if self.pasted_options.is_empty() || text.trim().is_empty() {
            Source::Text(text)
        } else {
            Source::Pasted(text, self.pasted_options.to_string())
        }
    }

    pub fn format_title(&self) -> String {
        self.parts
            .iter()
            .map(|part| format_source_title(&self.host, &part.id).to_string())
            .collect::<Vec<_>>()
            .join(" + ")
    }

    pub fn resolve_source(&self, id: &str) -> Source {
        match id {
            CUSTOM_SOURCE_ID => self.view.get_custom_source().unwrap_or_else(|| self.build_pasted_source()),
            _ if is_bundled(id) => Source::Bundled(format!("towns-{id}")),
            _ => parse_source(id),
        }
    }

    pub fn build_model_spec(&self) -> ModelSpec {
        let sources = self.parts.iter().map(|part| (self.resolve_source(&part.id), part.weight)).collect();
        ModelSpec {
            sources,
            training: model::parse_training_options(&self.view),
            first: model::parse_first(&self.view),
        }
    }

    /// Builds the model spec for a link's names. If the blend includes a pasted list, the spec has no sources: a link
    /// omits its author's pasted list, and the recipient's is unrelated.
    pub fn build_link_model_spec(&self) -> ModelSpec {
        let mut spec = self.build_model_spec();
        if self.has_pasted_list() {
            spec.sources.clear();
        }
        spec
    }

    pub fn has_pasted_list(&self) -> bool {
        self.view.get_custom_source().is_none() && self.parts.iter().any(|part| part.id == CUSTOM_SOURCE_ID)
    }

    /// Renders the notice that replaces the results if a source is empty or unknown.
    pub fn render_notice(&self) -> Option<Html> {
        self.parts.iter().find_map(|part| self.render_source_notice(&part.id))
    }

    pub fn render_source_notice(&self, id: &str) -> Option<Html> {
        let render_banner = if id == CUSTOM_SOURCE_ID { ui::render_notice } else { ui::render_error };
        self.find_source_problem(id).map(render_banner)
    }

    /// Returns the message of [`render_notice`](Self::render_notice).
    pub fn find_problem(&self) -> Option<AttrValue> {
        self.parts.iter().find_map(|part| self.find_source_problem(&part.id))
    }

    fn find_source_problem(&self, id: &str) -> Option<AttrValue> {
        let lang = self.host.lang;
        let has_asset = |name: &str| {
            crate::platform::get_asset_names().iter().any(|file| file.starts_with(&format!("lists/{name}.")))
        };
        match self.resolve_source(id) {
            Source::Text(text) if text.trim().is_empty() => Some(t!(lang, "names-paste-names-learn-from")),
            Source::Bundled(name) if !is_bundled(id) && !has_asset(&name) => {
                Some(t!(lang, "names-there-is-no-source", id = id.strip_suffix("-latin").unwrap_or(id)))
            }
            _ => None,
        }
    }

    /// Renders the source controls, followed by `action`. Changes, and each edit of the pasted list, take effect at once.
    pub fn render_picker(&self, view: &View, action: Html) -> Html {
        let set_list = pasted_list::create_text_setter(&self.host.store);
        // Emit an empty change, so that the view clears the settings that any edit invalidates.
        let on_edit = view.on_change.reform(|()| Vec::new());
        let on_input = on_edit.reform(move |text| set_list.emit(text));
        let set_options = self.host.store.open(&PASTED_OPTIONS).create_setter();
        let on_options = on_edit.reform(move |options| set_options.emit(options));
        self.render_controls(view, action, on_input, self.render_preview(on_options))
    }

    /// Renders the preview of the pasted list, if there is one, which emits its parse options to `on_options`.
    pub fn render_preview(&self, on_options: Callback<AttrValue>) -> Html {
        let has_preview = self.has_pasted_list() && !self.pasted_text.trim().is_empty();
        if has_preview { pasted_list::render_preview(self.build_pasted_source(), on_options) } else { Html::default() }
    }

    /// Renders the source controls, which send changes to `view` and edits of the pasted list to `on_list_input`.
    pub fn render_controls(
        &self,
        view: &View,
        action: Html,
        on_list_input: Callback<AttrValue>,
        preview: Html,
    ) -> Html {
        let label = t!(self.host.lang, "names-names-to-learn-from");
        let paste_box = html! {
            if self.has_pasted_list() {
                { ui::render_text_area(label, self.pasted_text.clone(), AttrValue::default(), on_list_input) }
                { preview }
            }
        };
        let first_source = self.resolve_source(&self.parts[0].id);
        picker::render_controls(&self.host, view, &self.parts, first_source, action, paste_box)
    }
}
