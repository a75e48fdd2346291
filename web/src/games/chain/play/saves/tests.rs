use bukva_core::chain::Level;
use serde_json::json;

use super::*;
use crate::games::chain::play::friend::Friend;
use crate::platform::codec::{Format, decode_value};

const WIN_OUTCOME: GameOutcome = GameOutcome::Computer { level: Level::Friendly, is_won: true };
const LOSS_OUTCOME: GameOutcome = GameOutcome::Computer { level: Level::Friendly, is_won: false };

/// Creates an update whose saves are space-separated word lists.
fn create_update(
    id: u32,
    settings: &str,
    previous_save: Option<&str>,
    new_save: &str,
    outcome: Option<GameOutcome>,
) -> GameUpdate {
    GameUpdate {
        settings: settings.into(),
        previous_save: previous_save.map(Into::into),
        new_save: new_save.into(),
        words: new_save.split_whitespace().map(Into::into).collect(),
        outcome,
        new_id: id,
        list: "cities".into(),
        friend: settings.starts_with("friend=").then(Friend::default),
        ..GameUpdate::default()
    }
}

fn apply_updates(updates: &[GameUpdate]) -> Saves {
    let saves = Saves::open(&Store::default());
    for update in updates {
        assert!(saves.apply_update(update));
    }
    saves
}

fn get_current_save(saves: &Saves, settings: &str) -> Option<String> {
    saves.find_current_game(settings).map(|game| game.save.clone())
}

fn list_archived_saves(saves: &Saves, settings: &str) -> Vec<String> {
    list_archived_games(&saves.games, settings).iter().map(|game| game.save.clone()).collect()
}

fn list_outcomes(saves: &Saves) -> Vec<(GameOutcome, usize)> {
    saves.results.list().iter().map(|result| (result.outcome.clone(), result.length)).collect()
}

/// Merges the games of `source` into `target`, and returns the number that changed it.
fn merge_games(target: &Saves, source: &Saves) -> usize {
    source.games.list().into_iter().map(|game| usize::from(target.games.merge(Rc::unwrap_or_clone(game)))).sum()
}

#[test]
fn apply_update_refuses_stale_update() {
    let saves = apply_updates(&[create_update(1, "a", None, "oslo", None)]);
    assert!(!saves.apply_update(&create_update(2, "a", None, "rome", None)));
    assert!(saves.apply_update(&create_update(3, "a", Some("oslo"), "oslo omsk", None)));
    assert!(!saves.apply_update(&create_update(4, "a", Some("oslo"), "oslo orel", Some(WIN_OUTCOME))));
    assert_eq!(get_current_save(&saves, "a").unwrap(), "oslo omsk");
    assert_eq!((saves.games.list().len(), list_outcomes(&saves)), (1, vec![]));
}

#[test]
fn apply_update_refuses_move_past_the_limit() {
    let save = "a ".repeat(MAX_MOVE_COUNT);
    let saves = apply_updates(&[create_update(1, "a", None, &save, None)]);
    assert!(!saves.apply_update(&create_update(1, "a", Some(&save), &format!("{save}b"), Some(WIN_OUTCOME))));
    assert_eq!((get_current_save(&saves, "a"), list_outcomes(&saves)), (Some(save), vec![]));
}

#[test]
fn apply_update_removes_game_without_moves_and_its_clock() {
    let saves = apply_updates(&[create_update(1, "a", None, "oslo", None)]);
    saves.record_tick(&saves.find_current_game("a").unwrap(), 30, 20);
    assert!(saves.apply_update(&create_update(2, "a", Some("oslo"), "", None)));
    assert_eq!((saves.games.list(), saves.clocks.list()), (vec![], vec![]));
}

#[test]
fn second_outcome_replaces_first_result_which_outlives_its_game() {
    let saves = apply_updates(&[
        create_update(1, "a", None, "oslo", Some(LOSS_OUTCOME)),
        create_update(2, "a", Some("oslo"), "oslo omsk", Some(WIN_OUTCOME)),
    ]);
    saves.archive_current_game("a");
    assert_eq!((saves.games.list(), list_outcomes(&saves)), (vec![], vec![(WIN_OUTCOME, 2)]));
}

#[test]
fn unarchive_game_archives_current_game_and_no_game_is_evicted() {
    let saves = apply_updates(&[]);
    for id in 0..200 {
        saves.archive_current_game("a");
        assert!(saves.apply_update(&create_update(id, "a", None, &format!("town{id}"), None)));
    }
    for id in [0, 199] {
        saves.unarchive_game("a", id);
        assert_eq!(get_current_save(&saves, "a"), Some(format!("town{id}")));
        assert_eq!(list_archived_saves(&saves, "a").len(), 199);
    }
}

#[test]
fn clock_never_increases_and_resets_on_each_move_but_not_on_a_hint() {
    let saves = apply_updates(&[create_update(1, "a", None, "oslo", None)]);
    let get_remaining_seconds = || saves.get_remaining_seconds(&saves.find_current_game("a").unwrap(), 30);
    let first_turn = saves.find_current_game("a").unwrap();
    let games_before_ticks = saves.store.open(&GAMES);
    saves.record_tick(&first_turn, 30, 20);
    saves.record_tick(&first_turn, 30, 25);
    assert!(saves.store.open(&GAMES) == games_before_ticks, "a tick must not write a game");
    saves.apply_update(&GameUpdate { is_hint: true, ..create_update(1, "a", Some("oslo"), "oslo", None) });
    assert_eq!(get_remaining_seconds(), 20);

    saves.apply_update(&create_update(1, "a", Some("oslo"), "oslo omsk", None));
    saves.record_tick(&first_turn, 30, 19);
    assert_eq!(get_remaining_seconds(), 30);
    let stale_clock = Rc::unwrap_or_clone(saves.clocks.list().remove(0));
    saves.record_tick(&saves.find_current_game("a").unwrap(), 30, 29);
    saves.clocks.merge(stale_clock);
    assert_eq!(get_remaining_seconds(), 29);
}

#[test]
fn merge_loses_no_move_and_is_idempotent() {
    let saves = apply_updates(&[
        create_update(1, "taken", None, "oslo", None),
        create_update(2, "behind", None, "oslo", None),
        create_update(3, "ahead", None, "oslo omsk", None),
        create_update(4, "diverged", None, "oslo omsk", None),
        create_update(5, "ended", None, "oslo omsk", Some(WIN_OUTCOME)),
    ]);
    let backup = apply_updates(&[
        create_update(6, "taken", None, "rome", None),
        create_update(2, "behind", None, "oslo omsk", None),
        create_update(3, "ahead", None, "oslo", None),
        create_update(4, "diverged", None, "oslo orel", None),
        create_update(5, "ended", None, "oslo", None),
        create_update(7, "new", None, "lima", None),
    ]);
    assert_eq!([merge_games(&saves, &backup), merge_games(&saves, &backup)], [4, 0]);
    for (settings, current_save, archived_saves) in [
        ("taken", "oslo", &["rome"][..]),
        ("behind", "oslo omsk", &[]),
        ("ahead", "oslo omsk", &[]),
        ("diverged", "oslo omsk", &["oslo orel"]),
        ("ended", "oslo omsk", &[]),
        ("new", "lima", &[]),
    ] {
        assert_eq!(get_current_save(&saves, settings).unwrap(), current_save, "{settings}");
        assert_eq!(list_archived_saves(&saves, settings), archived_saves, "{settings}");
    }
}

#[test]
fn mark_sent_applies_only_to_the_shared_save_and_survives_a_merge() {
    let [saves, other_saves] = [(); 2].map(|()| apply_updates(&[create_update(1, "friend=1", None, "oslo", None)]));
    let get_status = |saves: &Saves| saves.find_current_game("friend=1").unwrap().friend.clone().unwrap().turn_status;
    saves.mark_sent("friend=1", "rome");
    assert_eq!(get_status(&saves), TurnStatus::Received);
    saves.mark_sent("friend=1", "oslo");
    assert_eq!([merge_games(&saves, &other_saves), merge_games(&other_saves, &saves)], [0, 1]);
    assert_eq!([&saves, &other_saves].map(get_status), [TurnStatus::Sent; 2]);
}

#[test]
fn revert_update_restores_the_game_and_keeps_later_moves() {
    for has_later_move in [false, true] {
        let saves = apply_updates(&[create_update(1, "a", None, "oslo", None)]);
        let previous_game = saves.find_current_game("a").unwrap();
        let update = create_update(1, "a", Some("oslo"), "rome", Some(LOSS_OUTCOME));
        saves.apply_update(&update);
        if has_later_move {
            saves.apply_update(&create_update(1, "a", Some("rome"), "rome essen", Some(WIN_OUTCOME)));
        }
        assert_eq!(saves.revert_update(&update, &previous_game, None), !has_later_move);
        assert_eq!(saves.find_current_game("a"), Some(previous_game));
        let expected = has_later_move.then(|| (vec!["rome essen".to_owned()], vec![(WIN_OUTCOME, 2)]));
        assert_eq!((list_archived_saves(&saves, "a"), list_outcomes(&saves)), expected.unwrap_or_default());
    }
}

#[test]
fn move_invalidates_no_list() {
    let saves = apply_updates(&[]);
    let get_revisions = || (get_listing_revision(&saves.store.open(&GAMES)), saves.store.open(&RESULTS));
    let initial_revisions = get_revisions();
    saves.apply_update(&create_update(1, "a", None, "oslo", None));
    saves.apply_update(&create_update(1, "a", Some("oslo"), "oslo omsk", None));
    assert!(get_revisions() == initial_revisions);

    // A change that has not been listed yet is not hidden by a move that follows it.
    saves.archive_current_game("a");
    saves.apply_update(&create_update(2, "a", None, "rome", None));
    let revisions_after_archiving = get_revisions();
    assert!(revisions_after_archiving != initial_revisions);

    saves.apply_update(&create_update(3, "friend=1", None, "oslo", None));
    let revisions_with_friend = get_revisions();
    assert!(revisions_with_friend != revisions_after_archiving);
    saves.apply_update(&create_update(3, "friend=1", Some("oslo"), "oslo omsk", None));
    assert!(get_revisions() == revisions_with_friend);
}

#[test]
fn win_count_and_max_length_are_per_list() {
    let saves = apply_updates(&[
        create_update(1, "a", None, "oslo omsk", Some(WIN_OUTCOME)),
        create_update(2, "b", None, "oslo omsk kyiv", Some(LOSS_OUTCOME)),
        GameUpdate { list: "nouns".into(), ..create_update(3, "c", None, "egg gin nut tea", Some(WIN_OUTCOME)) },
    ]);
    let results = saves.results.list();
    assert_eq!([Level::Friendly, Level::Casual].map(|level| count_wins(&results, level, "cities")), [1, 0]);
    assert_eq!([1, 2].map(|id| find_max_length_excluding(&results, Some(id), "cities")), [Some(3), Some(2)]);
    assert_eq!(find_max_length_excluding(&results, Some(3), "nouns"), None);
}

#[test]
fn validation_refuses_an_index_out_of_range() {
    let create_game =
        |local_index| StoredGame { friend: Some(Friend { local_index, ..Friend::default() }), ..StoredGame::default() };
    assert_eq!([1, 2].map(|local_index| create_game(local_index).validate().is_ok()), [true, false]);
    let decode_result = |winner: usize| {
        let ending = json!({ "against": "people", "players": ["A", "B"], "winner": winner });
        decode_value::<GameResult>(1, json!({ "game": 1, "ending": ending }))
    };
    assert_eq!([1, 2].map(|winner| decode_result(winner).is_ok()), [true, false]);
}
