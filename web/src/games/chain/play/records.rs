//! Shows the results table and the archived games.

use std::collections::BTreeMap;

use super::friend::format_friend_name;
use super::levels::LEVELS;
use super::saves::{
    GAMES, GameOutcome, GameResult, RESULTS, Saves, StoredGame, get_listing_revision, list_archived_games,
};
use crate::platform::store::{Record, Removed};
use crate::ui::Column;
use crate::ui::prelude::*;

const ARCHIVED_GAMES_PER_PAGE: usize = 20;

#[derive(Clone, Copy, Default)]
struct Score {
    game_count: usize,
    win_count: usize,
}

impl Score {
    fn record_result(&mut self, is_won: bool) {
        self.game_count += 1;
        self.win_count += usize::from(is_won);
    }
}

/// Builds one row per played level, then one per friend and per local player.
fn build_result_rows(lang: Lang, results: &[Rc<GameResult>]) -> Vec<Vec<AttrValue>> {
    let mut levels = LEVELS.each_ref().map(|level_info| (level_info, Score::default()));
    let mut friends = BTreeMap::<&str, Score>::new();
    let mut local_players = BTreeMap::<&str, Score>::new();
    for result in results {
        match &result.outcome {
            GameOutcome::Computer { level, is_won } => {
                levels
                    .iter_mut()
                    .filter(|row| row.0.level == *level)
                    .for_each(|(_, score)| score.record_result(*is_won));
            }
            GameOutcome::Friend { name, is_won } => friends.entry(name).or_default().record_result(*is_won),
            GameOutcome::People { players, winner } => {
                for (player_index, name) in players.iter().enumerate() {
                    local_players.entry(name).or_default().record_result(player_index == *winner);
                }
            }
        }
    }
    let format_opponent_label = |name: AttrValue| t!(lang, "chain-play-you-against", name = name);
    let levels = levels.map(|(level_info, score)| (format_opponent_label(level_info.format_full_name(lang)), score));
    let friends =
        friends.into_iter().map(|(name, score)| (format_opponent_label(format_friend_name(lang, name)), score));
    let local_players = local_players.into_iter().map(|(name, score)| (AttrValue::from(name.to_owned()), score));
    let rows = levels.into_iter().chain(friends).chain(local_players).filter(|(_, score)| score.game_count > 0);
    rows.map(|(label, score)| vec![label, lang.format_count(score.game_count), lang.format_count(score.win_count)])
        .collect()
}

#[component]
pub fn Results() -> Html {
    let lang = use_host().lang;
    let undo = ui::use_undo();
    let results = use_records(&RESULTS);
    let tally = use_memo((results.clone(), lang), |(results, lang)| {
        let results = results.list();
        (results.len(), build_result_rows(*lang, &results))
    });
    let (result_count, rows) = &*tally;
    if *result_count == 0 {
        return Html::default();
    }
    let title = t!(lang, "chain-play-results", n = *result_count);
    let columns = vec![
        Column::Text(t!(lang, "chain-play-player")),
        Column::Number(t!(lang, "chain-play-games")),
        Column::Number(t!(lang, "chain-play-wins")),
    ];
    let table = ui::render_table(title.clone(), columns, rows.clone());
    let on_clear = Callback::from(move |()| {
        let removed_results: Vec<_> = results.list().iter().map(|result| results.remove(&result.get_key())).collect();
        let on_undo = Callback::from(move |()| removed_results.iter().for_each(Removed::restore));
        undo.show_prompt(t!(lang, "chain-play-results-cleared"), on_undo);
    });
    let clear_button = ui::render_button(t!(lang, "common-clear"), on_clear);
    ui::render_collapsible(title, html! { <div class="stack chain-results">{ table }<div>{ clear_button }</div></div> })
}

#[derive(PartialEq, Properties)]
pub struct ArchivedGamesProps {
    pub settings: String,
    pub on_open_game: Callback<()>,
}

/// Lists the games with these `settings` that "New game" or a backup import has archived.
#[component]
pub fn ArchivedGames(ArchivedGamesProps { settings, on_open_game }: &ArchivedGamesProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let records = use_records(&GAMES);
    let games =
        use_memo((get_listing_revision(&records), settings.clone()), |_| list_archived_games(&records, settings));
    let (visible_count, show_more_button) =
        ui::use_paging(games.len(), ARCHIVED_GAMES_PER_PAGE, ARCHIVED_GAMES_PER_PAGE);
    if games.is_empty() {
        return Html::default();
    }
    let title = t!(lang, "chain-play-games-put-aside", n = games.len());
    let render_button = |game: &Rc<StoredGame>| {
        let game = game.clone();
        let saves = Saves::open(&store);
        let word = game.words.last().cloned().unwrap_or_default();
        let label = t!(lang, "chain-play-move-number-word", n = game.words.len(), word = word);
        ui::render_button(label, on_open_game.reform(move |()| saves.unarchive_game(&game.settings, game.id)))
    };
    ui::render_collapsible(
        title,
        html! {
            <>
                <div class="row chain-shelved">{ for games.iter().take(visible_count).map(render_button) }</div>
                { show_more_button }
            </>
        },
    )
}
