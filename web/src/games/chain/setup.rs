//! Parses the dictionary and rule settings, and renders their controls.

use bukva_core::app::chain::{GetListProfile, ListProfile};
use bukva_core::chain::{LongMark, Rules};
use bukva_core::words::Script;
use bukva_protocol::RunCommand;
use bukva_protocol::requests::chain::ChainSpec;

use crate::platform::dictionaries;
use crate::platform::settings::Changes;
use crate::ui::prelude::*;

pub const SKIPPED_LETTERS_LABEL: Text = text!("chain-skipped-letters");

/// The dictionary-specific settings, which are cleared when the dictionary changes.
const DICTIONARY_SPECIFIC_SETTINGS: [&str; 12] = [
    "skip",
    "countries",
    "min-population",
    "merge-short-i",
    "i-after-short-i",
    "initial-sound",
    "set",
    "start",
    "letter",
    "pair",
    "after",
    "used",
];

/// Returns the view with an explicit `dictionary` setting, the dictionary's profile, and any load error. The caller
/// renders the error instead of its content, so that there is a single retry button.
#[hook]
pub fn use_dictionary(view: &View) -> (View, Option<Rc<ListProfile>>, Option<Html>) {
    let lang = use_host().lang;
    let name = view.get_or("dictionary", &dictionaries::get_default(view.game, lang).name);
    let view = view.with_setting("dictionary", name);
    let profile_task = use_query(Some(RunCommand::new(view.resolve_source(lang), GetListProfile)));
    (view, profile_task.get_fresh_value(), profile_task.get_failure().map(|_| profile_task.render_status()))
}

/// Writes the `dictionary` setting once `has_user_data` is true, since the default depends on the UI language.
#[hook]
pub fn use_pinned_dictionary(view: &View, has_user_data: bool) {
    ui::use_pinned_setting(view, "dictionary", view.get("dictionary").filter(|_| has_user_data));
}

/// The settings that [`build_setup`] reads and that a link can include.
pub const SETUP_SETTINGS: [&str; 12] = [
    "dictionary",
    "words",
    "language",
    "skip",
    "merge-short-i",
    "i-after-short-i",
    "initial-sound",
    "long-mark",
    "merge-voiced",
    "countries",
    "min-population",
    "top",
];

/// Builds the worker's `ChainSpec`. `view` must come from [`use_dictionary`], so that its `dictionary` setting is explicit.
pub fn build_setup(view: &View) -> ChainSpec {
    let mut rules = Rules::default()
        .with_merge_short_i(view.get_flag("merge-short-i", false))
        .with_i_after_short_i(view.get_flag("i-after-short-i", false))
        .with_long_mark(if view.get_or("long-mark", "") == "vowel" { LongMark::Vowel } else { LongMark::Skip })
        .with_merge_voiced(view.get_flag("merge-voiced", false))
        .with_countries(view.get_list("countries"))
        .with_min_population(view.parse_setting("min-population").unwrap_or(0));
    rules.skip = view.get("skip").map(|skip| skip.to_string());
    rules.initial_sound = view.get("initial-sound").map(|_| view.get_flag("initial-sound", true));
    ChainSpec {
        source: view.resolve_source(Lang::DEFAULT),
        rules,
        max_entry_count: view.parse_setting("top").filter(|&top| top > 0),
    }
}

pub fn render_dictionary_picker(host: &Host, view: &View) -> Html {
    let on_change = view.on_change.reform(|mut changes: Changes| {
        changes.extend(DICTIONARY_SPECIFIC_SETTINGS.map(|name| (name, None)));
        changes
    });
    ui::render_list_picker(host, &View { on_change, ..view.clone() })
}

/// Renders a select control whose empty value removes the setting `name`.
pub fn render_optional_select(view: &View, name: &'static str, label: AttrValue, choices: &[ui::Choice]) -> Html {
    let on_change = view.on_change.reform(move |value: AttrValue| vec![(name, (!value.is_empty()).then_some(value))]);
    ui::render_select(label, &view.get_or(name, ""), choices, on_change)
}

/// Builds choices for `numbers`, preceded by an empty value labelled `empty_label`.
pub fn build_optional_number_choices(lang: Lang, empty_label: AttrValue, numbers: &[usize]) -> Vec<ui::Choice> {
    let mut choices = ui::build_number_choices(lang, &mut numbers.iter().copied());
    choices.insert(0, (AttrValue::default(), empty_label));
    choices
}

pub fn render_flag_checkbox(view: &View, name: &'static str, label: AttrValue) -> Html {
    let on_change = view.on_change.reform(move |is_checked: bool| vec![(name, is_checked.then(|| "true".into()))]);
    ui::render_checkbox(label, view.get_flag(name, false), on_change)
}

pub fn render_skip_field(lang: Lang, view: &View, profile: Option<&ListProfile>) -> Html {
    let skip = view.get("skip").or_else(|| Some(profile?.default_skipped_letters.clone().into())).unwrap_or_default();
    let label = lang.translate(&SKIPPED_LETTERS_LABEL);
    html! { <div class="chain-skip">{ ui::render_text_field(label, skip, t!(lang, "chain-none"), view.create_setter("skip")) }</div> }
}

/// Renders the rule controls that apply to `profile`, except the skipped letters.
pub fn render_rule_fields(lang: Lang, view: &View, profile: Option<&ListProfile>) -> Html {
    let Some(profile) = profile else { return Html::default() };
    let mut fields = Vec::new();
    if profile.countries.len() > 1 {
        fields.push(html! { <CountrySelect view={view.clone()} codes={profile.countries.clone()} /> });
    }
    if profile.has_populations {
        let choices =
            build_optional_number_choices(lang, t!(lang, "chain-any"), &[10_000, 50_000, 100_000, 500_000, 1_000_000]);
        fields.push(render_optional_select(view, "min-population", t!(lang, "chain-population-from"), &choices));
    }
    if profile.script == Script::Cyrillic {
        fields.push(render_flag_checkbox(view, "merge-short-i", t!(lang, "chain-merge-short-i")));
        fields.push(render_flag_checkbox(view, "i-after-short-i", t!(lang, "chain-i-after-short-i")));
    }
    if profile.has_hangul {
        let default = profile.is_korean;
        let on_change = view.on_change.reform(move |is_checked: bool| {
            vec![("initial-sound", (is_checked != default).then(|| is_checked.to_string().into()))]
        });
        fields.push(ui::render_checkbox(
            t!(lang, "chain-initial-sound"),
            view.get_flag("initial-sound", default),
            on_change,
        ));
    }
    if profile.script == Script::Kana {
        let choices =
            ui::translate_choices(lang, &[("", text!("chain-passed-over")), ("vowel", text!("chain-its-vowel"))]);
        fields.push(render_optional_select(view, "long-mark", t!(lang, "chain-long-mark"), &choices));
        fields.push(render_flag_checkbox(view, "merge-voiced", t!(lang, "chain-merge-voiced")));
    }
    fields.into_iter().collect()
}

#[derive(PartialEq, Properties)]
struct CountrySelectProps {
    view: View,
    codes: Vec<String>,
}

/// A separate component, so that the lookup and sorting of about 250 country names is memoised.
#[component]
fn CountrySelect(CountrySelectProps { view, codes }: &CountrySelectProps) -> Html {
    let lang = use_host().lang;
    let choices = use_memo((lang, codes.clone()), |(lang, codes)| {
        let mut choices: Vec<ui::Choice> =
            codes.iter().map(|code| (code.clone().into(), lang.get_country_name(code))).collect();
        ui::sort_choices(&mut choices);
        choices.insert(0, ("".into(), t!(lang, "chain-whole-world")));
        choices
    });
    html! { <div class="chain-country">{ render_optional_select(view, "countries", t!(lang, "chain-country"), &choices) }</div> }
}
