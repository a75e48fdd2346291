//! The controls for a game's opponent and house rules.

use std::collections::BTreeSet;

use bukva_core::app::chain::ListProfile;
use bukva_core::chain::GameOptions;

use super::levels::{LEVELS, LevelInfo};
use super::saves::{GAMES, find_current_game};
use super::{friend, game_settings};
use crate::games::chain::setup::{
    build_optional_number_choices, render_dictionary_picker, render_flag_checkbox, render_optional_select,
    render_rule_fields, render_skip_field,
};
use crate::platform::generate_seed;
use crate::ui::game::Attribute;
use crate::ui::prelude::*;

const FIRST_PLAYER_CHOICES: [(&str, Text); 2] =
    [("you", text!("chain-play-you")), ("computer", text!("chain-play-the-computer"))];

pub const LEVEL_ATTRIBUTE: Attribute = Attribute::new_choice("level", text!("chain-opponent"), build_level_choices);
pub const FIRST_PLAYER_ATTRIBUTE: Attribute = Attribute::new_choice("first", text!("chain-play-first-move"), |lang| {
    ui::translate_choices(lang, &FIRST_PLAYER_CHOICES)
});
pub const TIMER_ATTRIBUTE: Attribute = Attribute::new_text("timer", text!("chain-play-seconds-a-move"));

fn build_level_choices(lang: Lang) -> Vec<ui::Choice> {
    LEVELS.iter().map(|level_info| (level_info.slug.into(), level_info.format_full_name(lang))).collect()
}

pub fn build_game_options(view: &View) -> GameOptions {
    let mut options = GameOptions::default().with_step_back(view.get_flag("step-back", false));
    options.start = view.get("start").filter(|start| !start.is_empty()).map(|start| start.to_string());
    if let Some(number) = friend::get_game_number(view) {
        // Player names are left empty, since each device stores its own.
        return options.with_players([""; 2]).with_seed(number);
    }
    options.vocabulary = view.parse_setting("vocabulary");
    options
        .with_players(view.get_list("players"))
        .with_level(LevelInfo::from_view(view).level)
        .with_seed(view.get_seed().unwrap_or_else(generate_seed))
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub view: View,
    pub profile: Option<Rc<ListProfile>>,
    pub on_open_game: Callback<()>,
}

#[component]
pub fn Controls(ControlsProps { view, profile, on_open_game }: &ControlsProps) -> Html {
    let host = use_host();
    let lang = host.lang;
    let has_started = find_current_game(&use_records(&GAMES), &game_settings::get_game_key(view)).is_some();
    let has_friend = friend::get_game_number(view).is_some();
    let selected_opponent = if has_friend {
        "friend"
    } else if game_settings::is_against_computer(view) {
        LevelInfo::from_view(view).slug
    } else {
        "people"
    };
    let mut opponents = build_level_choices(lang);
    opponents.push(("people".into(), t!(lang, "chain-play-people-on-this-device")));
    opponents.push(("friend".into(), t!(lang, "chain-friend-by-link")));
    let on_select = view.on_change.reform(move |choice: AttrValue| match choice.as_str() {
        "people" => vec![("friend", None), ("players", Some(t!(lang, "chain-play-player-1-player-2")))],
        "friend" => friend::build_new_game_changes(),
        _ => game_settings::build_computer_game_changes(choice),
    });
    let has_fixed_rules = has_friend && has_started;
    html! {
        <div class="stack chain-options settings">
            <div class="controls">
                { ui::render_select(lang.translate(&LEVEL_ATTRIBUTE.label), selected_opponent, &opponents, on_select) }
                if !has_fixed_rules {
                    { render_dictionary_picker(&host, view) }
                }
                <ui::FeedbackToggle />
            </div>
            <div hidden={selected_opponent != "people"}><PlayerNamesForm view={view.clone()} on_start={on_open_game} /></div>
            if has_fixed_rules {
                { ui::render_aside(t!(lang, "chain-friend-rules-are-fixed")) }
            } else {
                { ui::render_collapsible(t!(lang, "chain-play-house-rules"), render_house_rules(lang, view, profile.as_deref())) }
            }
        </div>
    }
}

fn render_house_rules(lang: Lang, view: &View, profile: Option<&ListProfile>) -> Html {
    let timer_choices = build_optional_number_choices(lang, t!(lang, "chain-play-no-limit"), &[10, 20, 30, 60, 120]);
    html! {
        <>
            <div class="controls">
                if friend::get_game_number(view).is_none() {
                    { render_optional_select(view, "timer", lang.translate(&TIMER_ATTRIBUTE.label), &timer_choices) }
                }
                if game_settings::is_against_computer(view) {
                    { FIRST_PLAYER_ATTRIBUTE.render_field(lang, view, &view.get_or(FIRST_PLAYER_ATTRIBUTE.name, "you")) }
                }
                { render_skip_field(lang, view, profile) }
                { render_rule_fields(lang, view, profile) }
                { render_flag_checkbox(view, "step-back", t!(lang, "chain-play-step-back-letter-when")) }
            </div>
            { ui::render_aside(t!(lang, "chain-play-other-rules-make-another")) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PlayerNamesProps {
    view: View,
    on_start: Callback<()>,
}

/// Applies the player names only on submit, since each change of `players` starts a different game.
#[component]
fn PlayerNamesForm(PlayerNamesProps { view, on_start }: &PlayerNamesProps) -> Html {
    let lang = use_host().lang;
    let draft = use_state(|| None::<AttrValue>);
    let names = (*draft).clone().unwrap_or_else(|| view.get_or("players", ""));
    let parsed_names: Vec<_> = names.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
    let mut unique_names = BTreeSet::new();
    let duplicate_name = parsed_names.iter().find(|name| !unique_names.insert(name.to_lowercase()));
    let is_valid = (2..=6).contains(&parsed_names.len()) && duplicate_name.is_none();
    let warning =
        duplicate_name.filter(|_| draft.is_some()).map(|name| t!(lang, "chain-play-one-name-twice", name = name));
    let view = view.clone();
    let input_text = names.clone();
    let draft_handle = draft.clone();
    let on_start = on_start.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        view.set("players", &input_text);
        draft_handle.set(None);
        on_start.emit(());
    };
    let label = t!(lang, "chain-play-two-six-names-commas");
    html! {
        <form class="controls chain-entry" {onsubmit}>
            { ui::render_text_field(label, names, "".into(), Callback::from(move |text| draft.set(Some(text)))) }
            <button class="button" type="submit" disabled={!is_valid}>{ t!(lang, "common-start") }</button>
            { warning.map(ui::render_error).unwrap_or_default() }
        </form>
    }
}
