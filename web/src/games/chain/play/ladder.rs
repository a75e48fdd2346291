//! The list of computer levels, and the selection of a player's default level.

use bukva_core::app::chain::{ListProfile, get_next_level, get_vocabulary_size, has_probabilistic_recall};

use super::bird::{Mood, render_bird};
use super::game_settings;
use super::levels::{LEVELS, LevelInfo};
use super::saves::{RESULTS, Saves, count_wins};
use crate::games::chain::entry_kind::EntryKind;
use crate::platform::store::Store;
use crate::ui::prelude::*;

/// If any of these settings is present, the link specifies a game, and the level must not depend on the user's
/// progress.
const EXPLICIT_GAME_SETTINGS: [&str; 6] = ["level", "players", "friend", "words", "vocabulary", "seed"];

/// Returns `view` with its `level` setting derived from the player's progress, unless the view specifies a game.
#[hook]
pub fn use_level(view: &View) -> View {
    let host = use_host();
    let is_level_unspecified = !host.is_widget && EXPLICIT_GAME_SETTINGS.iter().all(|name| view.get(name).is_none());
    // Memoised, so that a win does not change the level of the displayed game.
    let slug = use_memo((is_level_unspecified, game_settings::get_game_key(view)), |_| {
        is_level_unspecified.then(|| select_default_level(&Saves::open(&host.store), view).slug)
    });
    slug.map_or_else(|| view.clone(), |slug| view.with_setting("level", slug.into()))
}

/// Returns the level of the latest unarchived game, or else the level above the strongest one beaten, or else the
/// lowest.
fn select_default_level(saves: &Saves, view: &View) -> &'static LevelInfo {
    let find_game = |level_info: &'static LevelInfo| {
        let game = saves
            .find_current_game(&game_settings::get_game_key(&view.with_setting("level", level_info.slug.into())))?;
        Some((game.turn_start_ms, level_info))
    };
    if let Some((_, level_info)) = LEVELS.iter().filter_map(find_game).max_by_key(|&(time_ms, _)| time_ms) {
        return level_info;
    }
    let results = saves.results.list();
    let list = game_settings::get_list_id(view);
    let strongest_beaten = LEVELS.iter().rfind(|level_info| count_wins(&results, level_info.level, &list) > 0);
    strongest_beaten
        .map_or(&LEVELS[0], |level_info| get_next_level(level_info.level).map_or(level_info, LevelInfo::from_level))
}

/// Creates a callback that opens the unfinished game at `level_info`, or starts a new one.
pub fn create_select_level_callback(store: &Store, view: &View, level_info: &'static LevelInfo) -> Callback<()> {
    let store = store.clone();
    let view = view.clone();
    Callback::from(move |()| {
        let changes = game_settings::build_computer_game_changes(level_info.slug.into());
        let game_key = game_settings::build_game_key(&view.settings.with_changes(changes.clone()));
        let saves = Saves::open(&store);
        if saves.find_current_game(&game_key).is_some_and(|game| game.is_over) {
            saves.archive_current_game(&game_key);
        }
        view.apply_changes(changes);
    })
}

/// Describes the level's `vocabulary` for a list of `list_size` entries.
pub fn describe_vocabulary(
    lang: Lang,
    entry_kind: EntryKind,
    level_info: &LevelInfo,
    vocabulary: Option<usize>,
    list_size: usize,
) -> AttrValue {
    match vocabulary.filter(|&known_count| known_count < list_size) {
        Some(known_count) if has_probabilistic_recall(level_info.level) => {
            t!(lang, "chain-play-knows-about", things = entry_kind.format_count(lang, known_count))
        }
        Some(known_count) => t!(lang, "chain-play-knows", things = entry_kind.format_count(lang, known_count)),
        None => t!(lang, "chain-play-knows-all"),
    }
}

#[derive(PartialEq, Properties)]
pub struct LadderProps {
    pub view: View,
    pub profile: Option<Rc<ListProfile>>,
}

#[component]
pub fn Ladder(LadderProps { view, profile }: &LadderProps) -> Html {
    let Host { lang, store, is_widget, .. } = use_host();
    let results = use_records(&RESULTS);
    let win_counts = use_memo((results, game_settings::get_list_id(view)), |(results, list_id)| {
        let results = results.list();
        LEVELS.each_ref().map(|level_info| count_wins(&results, level_info.level, list_id))
    });
    let Some(profile) = profile.as_deref().filter(|_| game_settings::is_against_computer(view)) else {
        return Html::default();
    };
    let render_level = |(level_info, win_count): (&'static LevelInfo, usize)| {
        let is_selected = level_info.level == LevelInfo::from_view(view).level;
        let onclick = (!is_selected).then(|| create_select_level_callback(&store, view, level_info).reform(|_| ()));
        html! {
            <li>
                <button type="button" aria-pressed={is_selected.to_string()} {onclick}>
                    { render_bird(level_info.level, Mood::Calm) }
                    <span>
                        <b>{ lang.translate(&level_info.name) }</b>{ " " }
                        if win_count > 0 {
                            <span class="badge good">{ t!(lang, "chain-play-n-wins", n = win_count) }</span>
                        }
                    </span>
                    <span class="aside">
                        { lang.translate(&level_info.description) }{ " " }
                        { describe_vocabulary(lang, EntryKind::from_profile(Some(profile)), level_info, get_vocabulary_size(level_info.level, profile.calibration), profile.entry_count) }
                    </span>
                </button>
            </li>
        }
    };
    let title = t!(lang, "chain-play-ladder");
    let ladder = html! { <ol class="chain-ladder">{ for LEVELS.iter().zip(*win_counts).map(render_level) }</ol> };
    if is_widget {
        return ui::render_collapsible(title, ladder);
    }
    html! { <section class="stack chain-section"><h2>{ title }</h2>{ ladder }</section> }
}
