//! A series of games: words selected by a host, the daily word, or a round of fixed words.

use bukva_core::hangman::{GameOptions, Host as WordHost, SavedGame};
use bukva_protocol::requests::hangman::Opening;

use super::board::{Board, GameUpdate};
use super::challenge::ChallengeItem;
use super::checksum::compute_checksum;
use super::clue::{ClueLookup, ClueTiming};
use super::game_contents::GameContents;
use super::game_view::BoardSlots;
use super::give_up::GiveUp;
use super::results::{GameResult, RESULTS};
use super::saved_series::{SERIES, SavedSeries};
use super::series_handle::SeriesHandle;
use super::series_key::{SeriesKey, get_list_id};
use super::{link_words, next_player, score, topics};
use crate::games::hangman::options::{get_default_dictionary, use_pinned_dictionary};
use crate::games::hangman::picture::use_picture;
use crate::platform::generate_seed;
use crate::platform::store::Records;
use crate::ui::prelude::*;

/// The number of most recent words that a host excludes from selection.
const RECENT_WORD_COUNT: usize = 40;

/// The type of a series, which determines how its words are selected.
#[derive(Clone, PartialEq)]
pub enum SeriesKind {
    Hosted {
        host: WordHost,
        lives: u32,
        topic: Option<String>,
    },
    /// `list` names the daily words, and `slots` holds the heading and the share controls.
    Daily {
        list: &'static str,
        day: i32,
        is_late: bool,
        slots: Rc<BoardSlots>,
    },
    Round {
        items: Rc<[ChallengeItem]>,
        lives: u32,
        is_shuffled: bool,
    },
}

pub fn build_round_key(items: &[ChallengeItem], lives: u32, list: String, seed: Option<u32>) -> SeriesKey {
    let words: String = items.iter().flat_map(|item| [&item.word, "\n"]).collect();
    SeriesKey::Round { checksum: compute_checksum(words.as_bytes()), lives, list, seed }
}

/// Renders a series. If `source` is `None`, it is built from the round's words and the `language` setting.
pub fn render_series(view: &View, source: Option<Source>, kind: SeriesKind) -> Html {
    let language = view.get("language");
    let list = source.as_ref().map(get_list_id).or(language.as_deref().map(String::from)).unwrap_or_default();
    let seed = view.get_seed();
    let series_key = match &kind {
        SeriesKind::Hosted { host, lives, topic } => {
            SeriesKey::Hosted { host: *host, lives: *lives, list, seed, topic: topic.clone() }
        }
        &SeriesKind::Daily { day, .. } => SeriesKey::Daily { list, day },
        SeriesKind::Round { items, lives, .. } => build_round_key(items, *lives, list, seed),
    };
    let key = series_key.to_record_key();
    let items = if let SeriesKind::Round { items, .. } = &kind { &items[..] } else { &[] };
    let build_round_source =
        || link_words::build_source(items.iter().map(|item| item.word.as_str()), language.as_deref());
    let source = source.unwrap_or_else(build_round_source);
    html! {
        <ui::ListLanguage source={source.clone()}>
            <div><Series {key} {series_key} view={view.clone()} {source} {kind} /></div>
        </ui::ListLanguage>
    }
}

#[derive(PartialEq, Properties)]
struct SeriesProps {
    series_key: SeriesKey,
    view: View,
    source: Source,
    kind: SeriesKind,
}

#[component]
fn Series(SeriesProps { series_key, view, source, kind }: &SeriesProps) -> Html {
    let lang = use_host().lang;
    let all_series = use_records(&SERIES);
    let results = use_records(&RESULTS);
    let record_key = series_key.to_record_key();
    let series_results = use_memo(results.clone(), |results| results.list_by_prefix(&record_key));
    let picture = use_picture(view);
    let initial_seed = *use_state(|| view.get_seed().unwrap_or_else(generate_seed));
    let saved_series =
        all_series.get(&record_key).unwrap_or_else(|| Rc::new(SavedSeries::new(series_key.clone(), initial_seed)));
    let timing = match kind {
        // The evil host changes its word during the game, so no clue applies until the end.
        SeriesKind::Hosted { host: WordHost::Evil, .. } => ClueTiming::End,
        _ => ClueTiming::from_settings(view, source, matches!(kind, SeriesKind::Hosted { host: WordHost::Easy, .. })),
    };
    let handle = SeriesHandle {
        snapshot: saved_series.clone(),
        word_count: if let SeriesKind::Round { items, .. } = kind { Some(items.len()) } else { None },
        is_late: matches!(kind, SeriesKind::Daily { is_late: true, .. }),
        is_daily_clue_given: matches!(kind, SeriesKind::Daily { .. }) && timing == ClueTiming::Start,
        all_series,
        results: results.clone(),
        undo: ui::use_undo(),
        view: view.clone(),
    };
    let is_started = saved_series.progress.is_started();
    let is_hosted = matches!(kind, SeriesKind::Hosted { .. });
    use_pinned_dictionary(view, get_default_dictionary(view, lang).filter(|_| is_hosted && is_started));

    let id = saved_series.current;
    let is_player_unknown = next_player::use_is_player_unknown(view, is_started || id.index > 0);
    let previous_win_counts = use_memo((results.clone(), id.seed, handle.word_count), |(results, seed, word_count)| {
        count_previous_wins(results, &series_results, *seed, *word_count)
    });
    let takes_focus = (id, is_player_unknown) != *use_state(|| (id, is_player_unknown));
    let on_next = handle.create_callback(|handle, ()| handle.leave_game(SavedSeries::advance_game));
    let mut options = GameOptions::default().with_seed(id.seed.wrapping_add(id.index as u32));
    let slots = match kind {
        SeriesKind::Hosted { host, lives, topic } => {
            options.host = *host;
            options.lives = *lives;
            options.avoid =
                series_results.iter().rev().take(RECENT_WORD_COUNT).map(|result| result.outcome.word.clone()).collect();
            let title = topic.as_ref().map(|topic| topics::get_title(lang, source, topic));
            BoardSlots {
                heading: html! {
                    <>
                        <score::HostedStats />
                        if let Some(title) = title {
                            <p class="answer hangman-topic">{ title }</p>
                        }
                    </>
                },
                in_progress_actions: render_skip_button(lang, &handle, on_next.clone()),
                game_over_actions: ui::render_primary_button(t!(lang, "common-play-again"), on_next),
                ..BoardSlots::default()
            }
        }
        SeriesKind::Daily { slots, .. } => BoardSlots::clone(slots),
        SeriesKind::Round { items, lives, is_shuffled } => {
            let previous_scores = score::render_previous_scores(lang, &previous_win_counts, items.len());
            let item = get_round_item(items, id.index, is_shuffled.then_some(id.seed));
            let on_restart = handle.create_callback(move |handle, ()| {
                let message = t!(lang, "hangman-play-round-started-again");
                handle.leave_with_undo(SavedSeries::restart_round, SavedSeries::revert_game, message);
            });
            let list_outcomes = || results.list_attempt_outcomes(series_key, id.seed);
            if is_player_unknown {
                return next_player::render_player_prompt(lang, view, items, id.index, &list_outcomes(), on_restart);
            }
            let Some(item) = item else {
                return html! { <score::FinalScore outcomes={list_outcomes()} {previous_scores} {on_restart} {takes_focus} /> };
            };
            options.word = Some(item.word.clone());
            options.lives = *lives;
            build_round_slots(lang, id.index, items.len(), item, previous_scores, on_next)
        }
    };

    let source = source.clone();
    let topic = if let SeriesKind::Hosted { topic, .. } = kind { topic.clone() } else { None };
    let slots = BoardSlots {
        picture,
        lookup: Some(ClueLookup { source: source.clone(), topic: topic.clone(), timing }),
        is_clue_open: saved_series.progress.clue_move_index.is_some(),
        on_clue_open: handle.create_callback(|handle, ()| handle.update_series(&mut SavedSeries::open_clue)),
        ..slots
    };
    let opening = match kind {
        &SeriesKind::Daily { list, day, .. } => Opening::Numbered(Source::Bundled(list.into()), day),
        _ => Opening::New(options),
    };
    let on_discard = handle.create_callback(move |handle, ()| {
        let restore_game = |series: &mut SavedSeries, previous: &SavedSeries| {
            series.progress.game = series.progress.game.take().or_else(|| previous.progress.game.clone());
        };
        handle.leave_with_undo(
            |series, _| series.progress.game = None,
            restore_game,
            t!(lang, "hangman-play-game-left"),
        );
    });
    html! {
        <div>
            <Board key={format!("{} {}", id.seed, id.index)} {source} {topic} {opening} game={saved_series.progress.game.clone()}
                outcome={results.find_result(series_key, id).map(|result| result.outcome.clone())} {slots} {takes_focus} {on_discard}
                on_move={handle.create_callback(SeriesHandle::store_game_update)} />
        </div>
    }
}

/// Returns the win count of each complete attempt at a round of `word_count` words, except the one with `current_seed`.
fn count_previous_wins(
    results: &Records<GameResult>,
    series_results: &[Rc<GameResult>],
    current_seed: u32,
    word_count: Option<usize>,
) -> Vec<usize> {
    let is_final = |result: &&Rc<GameResult>| Some(result.id.index + 1) == word_count && result.id.seed != current_seed;
    let count_wins = |result: &Rc<GameResult>| {
        results.list_attempt_outcomes(&result.series, result.id.seed).iter().filter(|outcome| outcome.won).count()
    };
    series_results.iter().filter(is_final).map(count_wins).collect()
}

/// Renders the "Another word" button. Skipping is free before the first miss or, with one life, before the first move.
/// After that it counts as a loss, since otherwise a streak could never end.
fn render_skip_button(lang: Lang, handle: &SeriesHandle, on_next: Callback<()>) -> Html {
    let is_skip_a_loss = |game: &SavedGame| {
        let GameContents { lives, moves, .. } = GameContents::from_saved_game(Some(game));
        lives == 1 || moves.iter().any(|game_move| !game_move.hit)
    };
    let label = t!(lang, "hangman-play-another-word");
    match handle.snapshot.progress.game.clone() {
        None => ui::render_button(label, on_next),
        Some(game) if is_skip_a_loss(&game) => {
            let on_give_up = handle.create_callback(move |handle, ()| {
                handle.store_game_update(GameUpdate {
                    previous_game: Some(game.clone()),
                    updated_game: game.clone(),
                    is_won: Some(false),
                });
            });
            html! { <GiveUp {on_give_up} /> }
        }
        Some(_) => {
            let on_leave = handle.create_callback(move |handle, ()| {
                handle.leave_with_undo(
                    SavedSeries::advance_game,
                    SavedSeries::revert_game,
                    t!(lang, "hangman-play-game-left"),
                );
            });
            ui::render_button(label, on_leave)
        }
    }
}

fn build_round_slots(
    lang: Lang,
    word_index: usize,
    word_count: usize,
    item: &ChallengeItem,
    previous_scores: Html,
    on_next: Callback<()>,
) -> BoardSlots {
    let is_last = word_index + 1 == word_count;
    let label = if is_last { t!(lang, "hangman-play-see-the-score") } else { t!(lang, "hangman-play-next-word") };
    BoardSlots {
        heading: html! { <>{ score::render_round_heading(lang, word_index, word_count) }{ previous_scores }</> },
        clue: item.clue.clone().into(),
        game_over_actions: ui::render_primary_button(label, on_next),
        ..BoardSlots::default()
    }
}

/// Returns the item at `word_index`, in the order shuffled by `seed` if it is `Some`.
///
/// A stored round holds only its seed and index, so the order must be stable, which a library's shuffle does not
/// guarantee.
fn get_round_item(items: &[ChallengeItem], word_index: usize, seed: Option<u32>) -> Option<&ChallengeItem> {
    let Some(seed) = seed else { return items.get(word_index) };
    let mut remaining_items: Vec<&ChallengeItem> = items.iter().collect();
    let mut selected_item = None;
    for draw_index in 0..=word_index {
        let hash = compute_checksum(format!("{seed} {draw_index}").as_bytes()) as usize;
        selected_item = Some(remaining_items.swap_remove(hash.checked_rem(remaining_items.len())?));
    }
    selected_item
}
