//! The controls for selecting a source or a weighted blend of sources.

use bukva_core::app::words::DescribeDictionary;
use bukva_core::words::Script;
use bukva_protocol::RunCommand;

use super::blend::{BlendPart, CUSTOM_SOURCE_ID, is_russian_ui, to_setting};
use super::sources::{build_source_choices, format_source_title, is_bundled};
use super::{cultures, icons};
use crate::ui::prelude::*;

const MAX_BLEND_PARTS: usize = 4;

/// Renders the source controls. `first_source` is the resolved source of `parts[0]`.
pub fn render_controls(
    host: &Host,
    view: &View,
    parts: &[BlendPart],
    first_source: Source,
    action: Html,
    paste_box: Html,
) -> Html {
    if view.get_custom_source().is_some() {
        return html! { <div class="controls">{ action }</div> };
    }
    let lang = host.lang;
    let mut choices = build_source_choices(host);
    choices.push((CUSTOM_SOURCE_ID.into(), t!(lang, "names-paste-a-list")));
    html! {
        <div class="controls name-sources">
            <>{ for (0..parts.len()).map(|part_index| render_part_controls(host, view, parts, part_index, &choices)) }</>
            <BlendButton view={view.clone()} parts={parts.to_vec()} {first_source} />
            { action }
            { paste_box }
        </div>
    }
}

/// Renders one part's select control. In a blend, it adds a weight slider and a remove button.
fn render_part_controls(
    host: &Host,
    view: &View,
    parts: &[BlendPart],
    part_index: usize,
    choices: &[ui::Choice],
) -> Html {
    let lang = host.lang;
    let BlendPart { id, weight } = &parts[part_index];
    let label = if part_index == 0 { t!(lang, "names-in-the-style-of") } else { t!(lang, "names-blended-with") };
    let on_select =
        create_blend_updater(view, parts, move |parts, id: AttrValue| parts[part_index].id = id.to_string());
    let missing_choice = choices
        .iter()
        .all(|choice| choice.0 != id.as_str())
        .then(|| (id.clone().into(), format_source_title(host, id)));
    let choices: Vec<ui::Choice> = choices.iter().cloned().chain(missing_choice).collect();
    let select = ui::render_custom_select(label, id, render_grouped_options(lang, id, choices), on_select);
    if parts.len() == 1 {
        return select;
    }
    let total_weight = parts.iter().map(|part| f64::from(part.weight)).sum::<f64>().max(1.0);
    let fraction = f64::from(*weight) / total_weight;
    let twentieths = (fraction * 20.0).round() as u32;
    let on_weight = create_blend_updater(view, parts, move |parts, twentieths: u32| {
        set_part_weight(parts, part_index, twentieths * 5)
    });
    let on_remove = create_blend_updater(view, parts, move |parts, ()| drop(parts.remove(part_index)));
    let remove_label = t!(lang, "names-remove-name", name = format_source_title(host, id));
    html! {
        <div class="blend-part">
            { select }
            { ui::render_slider(t!(lang, "names-share"), twentieths, 1..=19, lang.format_percent(fraction, 0), on_weight) }
            { icons::render_icon_button(icons::CROSS, remove_label, None, Some(on_remove)) }
        </div>
    }
}

/// Renders the cultures and the countries as groups, followed by the other choices.
fn render_grouped_options(lang: Lang, selected_id: &str, choices: Vec<ui::Choice>) -> Html {
    let mut groups = [Vec::new(), Vec::new(), Vec::new()];
    for choice in choices {
        groups[if is_bundled(&choice.0) { usize::from(!cultures::is_culture(&choice.0)) } else { 2 }].push(choice);
    }
    let [culture_options, country_options, other_options] = groups.map(|group| ui::render_options(selected_id, &group));
    html! {
        <>
            <optgroup label={t!(lang, "names-history-and-fantasy")}>{ culture_options }</optgroup>
            <optgroup label={t!(lang, "names-countries")}>{ country_options }</optgroup>
            { other_options }
        </>
    }
}

/// Creates a callback that applies `mutate` to `parts` and writes the `source` setting.
fn create_blend_updater<T: 'static>(
    view: &View,
    parts: &[BlendPart],
    mutate: impl Fn(&mut Vec<BlendPart>, T) + 'static,
) -> Callback<T> {
    let parts = parts.to_vec();
    view.create_setter("source").reform(move |value| {
        let mut parts = parts.clone();
        mutate(&mut parts, value);
        to_setting(&parts)
    })
}

#[derive(PartialEq, Properties)]
struct BlendButtonProps {
    view: View,
    parts: Vec<BlendPart>,
    first_source: Source,
}

/// Adds a source in the same script as the other parts, with a weight of 30%.
#[component]
fn BlendButton(BlendButtonProps { view, parts, first_source }: &BlendButtonProps) -> Html {
    let host = use_host();
    let explicit_script = parts.iter().find_map(|part| parse_script_suffix(&part.id));
    let is_blank = matches!(first_source, Source::Text(text) if text.trim().is_empty());
    let description_task = use_query(
        (explicit_script.is_none() && !is_blank).then(|| RunCommand::new(first_source.clone(), DescribeDictionary)),
    );
    let ui_script = if is_russian_ui(host.lang) { Script::Cyrillic } else { Script::Latin };
    let script = explicit_script
        .or(is_blank.then_some(ui_script))
        .or(description_task.get_fresh_value().map(|list| list.script));
    let unused_id = script.and_then(|script| {
        list_blend_candidates(&host, script).into_iter().find(|id| parts.iter().all(|part| part.id != *id))
    });
    let on_add = unused_id.filter(|_| parts.len() < MAX_BLEND_PARTS).map(|id| {
        create_blend_updater(view, parts, move |parts, ()| {
            parts.push(BlendPart { id: id.clone(), weight: 0 });
            let last_index = parts.len() - 1;
            set_part_weight(parts, last_index, 30);
        })
    });
    ui::render_button(t!(host.lang, "names-blend"), on_add)
}

fn parse_script_suffix(id: &str) -> Option<Script> {
    let suffixes = [("-ru", Script::Cyrillic), ("-latin", Script::Latin)];
    suffixes.into_iter().find_map(|(suffix, script)| id.ends_with(suffix).then_some(script))
}

/// Lists the source ids to blend with a list in `script`. For a script with no bundled lists, they are the user's
/// lists.
fn list_blend_candidates(host: &Host, script: Script) -> Vec<String> {
    let build_bundled_ids = |suffix| ["ie", "de", "br", "cn", "ru"].map(|country| format!("{country}-{suffix}")).into();
    match script {
        Script::Latin => build_bundled_ids("latin"),
        Script::Cyrillic => build_bundled_ids("ru"),
        _ => [CUSTOM_SOURCE_ID.into()]
            .into_iter()
            .chain(ui::iter_user_list_choices(host).map(|list| list.0.to_string()))
            .collect(),
    }
}

/// Sets the weight at `part_index` to `percent`, and scales the other weights proportionally to the remainder.
fn set_part_weight(parts: &mut [BlendPart], part_index: usize, percent: u32) {
    parts[part_index].weight = 0;
    let other_weight_sum = parts.iter().map(|part| part.weight).sum::<u32>().max(1);
    for part in parts.iter_mut() {
        part.weight = ((part.weight * (100 - percent) + other_weight_sum / 2) / other_weight_sum).max(1);
    }
    parts[part_index].weight = percent;
}
