//! Selects the lists for a culture's personal names. A choice is a bundled list such as `de` or `irish-ru`, a stored
//! list, `towns`, or an empty string for the culture's default.

use super::stored_world::CultureSources;
use crate::games::names::blend::parse_blend;
use crate::games::names::cultures;
use crate::games::names::sources::append_script;
use crate::ui::prelude::*;
use crate::ui::view::{STORED_PREFIX, parse_source};

/// The choice that generates personal names from the culture's town model.
const TOWN_MODEL_CHOICE: &str = "towns";

/// Resolves the sources of given names and family names.
pub fn resolve_name_lists(lang: Lang, culture: &CultureSources) -> [Option<Source>; 2] {
    let dominant_part = parse_blend(lang, &culture.source).into_iter().rev().max_by_key(|part| part.weight);
    let default_choice =
        dominant_part.as_ref().and_then(|part| cultures::find_people_id(&part.id)).unwrap_or(TOWN_MODEL_CHOICE);
    let given_name_choice = if culture.given_name_list.is_empty() { default_choice } else { &culture.given_name_list };
    let family_name_choice = match culture.family_name_list.as_str() {
        // A user's list may contain full names, so no family name list is added.
        "" if given_name_choice.starts_with(STORED_PREFIX) => TOWN_MODEL_CHOICE,
        "" => given_name_choice,
        explicit_choice => explicit_choice,
    };
    [resolve_name_list(given_name_choice, "given"), resolve_name_list(family_name_choice, "family")]
}

fn resolve_name_list(choice: &str, name_kind: &str) -> Option<Source> {
    match choice {
        TOWN_MODEL_CHOICE => None,
        _ if choice.starts_with(STORED_PREFIX) => Some(parse_source(choice)),
        _ => Some(Source::Bundled(format!("people-{choice}-{name_kind}"))),
    }
}

pub fn build_given_name_choices(host: &Host) -> Vec<ui::Choice> {
    let mut choices = build_family_name_choices(host);
    choices.insert(1, (TOWN_MODEL_CHOICE.into(), t!(host.lang, "names-world-like-towns")));
    choices
}

pub fn build_family_name_choices(host: &Host) -> Vec<ui::Choice> {
    let lang = host.lang;
    let format_title = |id: &str| {
        let get_language_name = || lang.get_language_name(cultures::find_people_language(id).unwrap_or(id));
        append_script(lang, id, cultures::find_culture_title(lang, id).unwrap_or_else(get_language_name))
    };
    let mut choices: Vec<ui::Choice> =
        cultures::list_people_ids().iter().map(|id| (id.clone().into(), format_title(id))).collect();
    ui::sort_choices(&mut choices);
    choices.insert(0, (AttrValue::default(), t!(lang, "names-world-whatever-suits")));
    choices.extend(ui::iter_user_list_choices(host));
    choices
}
