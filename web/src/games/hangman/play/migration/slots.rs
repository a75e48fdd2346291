//! Converts the localStorage slot `hangman-games` to series and results. In version 1, series keys are strings.

use bukva_core::hangman::SavedGame;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::hangman::play::game_contents::GameContents;
use crate::games::hangman::play::results::{GameResult, Outcome};
use crate::games::hangman::play::saved_series::{Progress, SavedSeries};
use crate::games::hangman::play::series_key::{GameId, SeriesKey};

#[derive(Deserialize)]
struct SeriesV1 {
    key: String,
    seed: u32,
    #[serde(rename = "place")]
    game_index: usize,
    game: Option<SavedGame>,
    outcomes: Vec<Outcome>,
}

#[derive(Deserialize)]
struct SeriesV2 {
    key: SeriesKey,
    current: GameId,
    game: Option<SavedGame>,
    next_game: Option<SavedGame>,
    results: Vec<ResultV2>,
}

#[derive(Deserialize)]
struct ResultV2 {
    id: GameId,
    outcome: Outcome,
    ended: Option<u64>,
}

pub fn extract_series(slot_version: u32, data: Value) -> Option<Vec<Value>> {
    let convert_series = |SeriesV2 { key, current, game, next_game, results }| {
        let mut ended_ids = results.iter().map(|result| result.id);
        json!(SavedSeries {
            key,
            current,
            progress: Progress { game, clue_move_index: None },
            next_progress: Progress { game: next_game, clue_move_index: None },
            last_ended: ended_ids.clone().find(|&id| id == current).or(ended_ids.next_back()),
            is_late: false,
        })
    };
    Some(read_slot(slot_version, data)?.into_iter().map(convert_series).collect())
}

pub fn extract_results(slot_version: u32, data: Value) -> Option<Vec<Value>> {
    let convert_results = |SeriesV2 { key, results, .. }| {
        results.into_iter().map(move |ResultV2 { id, outcome, ended }| {
            json!(GameResult { series: key.clone(), id, outcome, ended_at_ms: ended, is_late: false })
        })
    };
    Some(read_slot(slot_version, data)?.into_iter().flat_map(convert_results).collect())
}

/// Returns the slot's series, starting with the least recently played.
fn read_slot(slot_version: u32, data: Value) -> Option<Vec<SeriesV2>> {
    match slot_version {
        1 => {
            let all_series: Vec<SeriesV1> = serde_json::from_value(data).ok()?;
            // Version 1 has a second series for a day whose link had a seed. The first of two results with one key is
            // kept, so the seedless series come first.
            let (seedless, seeded): (Vec<_>, Vec<_>) =
                all_series.into_iter().rev().partition(|series| series.key.ends_with(' '));
            seedless.into_iter().chain(seeded).map(convert_from_v1).collect()
        }
        2 => Some(serde_json::from_value::<Vec<SeriesV2>>(data).ok()?.into_iter().rev().collect()),
        _ => None,
    }
}

fn convert_from_v1(legacy: SeriesV1) -> Option<SeriesV2> {
    let SavedSeries { key, current: GameId { seed, .. }, .. } = SavedSeries::new(parse_key(&legacy.key)?, legacy.seed);
    let build_result = |(index, outcome)| ResultV2 { id: GameId { seed, index }, outcome, ended: None };
    Some(SeriesV2 {
        key,
        current: GameId { seed, index: legacy.game_index },
        game: legacy.game.filter(|game| !GameContents::from_saved_game(Some(game)).moves.is_empty()),
        next_game: None,
        results: legacy.outcomes.into_iter().enumerate().map(build_result).collect(),
    })
}

/// Parses a version 1 key: `<Host> <lives>`, `Daily <day>` or `Round <lives> <checksum>`, followed by the list and the
/// link's seed.
fn parse_key(text: &str) -> Option<SeriesKey> {
    let parse_seed = |tokens: &[&str]| tokens.concat().parse::<i64>().ok().map(|seed| seed as u32);
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["Daily", day, list, ..] => SeriesKey::Daily { list: list.into(), day: day.parse().ok()? },
        ["Round", lives, checksum, list, ref rest @ ..] => SeriesKey::Round {
            checksum: checksum.parse().ok()?,
            lives: lives.parse().ok()?,
            list: list.into(),
            seed: parse_seed(rest),
        },
        [host, lives, list, ref rest @ ..] => SeriesKey::Hosted {
            topic: None,
            host: serde_json::from_value(host.to_lowercase().into()).ok()?,
            lives: lives.parse().ok()?,
            list: list.into(),
            seed: parse_seed(rest),
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use bukva_core::hangman::Host;

    use super::*;
    use crate::games::hangman::play::results::RESULTS;
    use crate::games::hangman::play::saved_series::SERIES;
    use crate::games::hangman::play::saved_series::tests::{create_daily_series, create_game, create_hosted_series};
    use crate::platform::codec::decode_value;
    use crate::platform::store::{Record, Store};

    /// Merges the records of `slot` into a new store.
    fn migrate_slot(slot: &Value) -> Store {
        let store = Store::default();
        let slot_version = slot["version"].as_u64().unwrap() as u32;
        for data in extract_series(slot_version, slot["data"].clone()).unwrap() {
            store.open(&SERIES).merge(decode_value(1, data).unwrap());
        }
        for data in extract_results(slot_version, slot["data"].clone()).unwrap() {
            store.open(&RESULTS).merge(decode_value(1, data).unwrap());
        }
        store
    }

    fn migrate_release(commit: &str) -> Store {
        let path = format!("{}/../tests/released/{commit}.json", env!("CARGO_MANIFEST_DIR"));
        let release: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        migrate_slot(&serde_json::from_str(release["backup"]["values"]["hangman-games"].as_str().unwrap()).unwrap())
    }

    fn create_outcome(word: &str, is_won: bool) -> Outcome {
        Outcome { won: is_won, word: word.into(), misses: 0, hints: 0 }
    }

    #[test]
    fn first_release_games_are_migrated() {
        let store = migrate_release("1a5e331");
        let [hosted, round] = &store.open(&SERIES).list_recent()[..] else { panic!("expected two series") };
        assert_eq!(hosted.key, create_hosted_series(0).key);
        assert_eq!(hosted.progress.read_contents().word, "brother");
        assert_eq!(round.key, SeriesKey::Round { checksum: 1_850_489_298, lives: 10, list: String::new(), seed: None });
        assert_eq!((round.current, &round.progress.game), (GameId { seed: 3_698_398_828, index: 1 }, &None));
        assert_eq!(
            store.open(&RESULTS).list_attempt_outcomes(&round.key, 3_698_398_828),
            [create_outcome("hedgehog", true)]
        );
    }

    #[test]
    fn second_release_games_are_migrated_as_on_time() {
        let store = migrate_release("069b0dd");
        let all_series = store.open(&SERIES).list_recent();
        assert_eq!(all_series[1].key, create_daily_series(372).key);
        let summarise_series = |series: &SavedSeries| {
            let result = store.open(&RESULTS).find_result(&series.key, series.current).unwrap();
            let move_count = series.progress.read_contents().moves.len();
            (result.outcome.word.clone(), result.ended_at_ms, result.is_late, series.is_in_progress(), move_count)
        };
        assert_eq!(
            all_series.iter().map(|series| summarise_series(series)).collect::<Vec<_>>(),
            [
                ("hamster".into(), Some(1_799_413_046_648), false, false, 2),
                ("seaweed".into(), Some(1_799_413_040_550), false, false, 11),
            ]
        );
    }

    #[test]
    fn parse_key_preserves_list_and_seed() {
        let expected_key = SeriesKey::Hosted {
            host: Host::Evil,
            lives: 3,
            list: "19411281954357fd".into(),
            seed: Some(u32::MAX),
            topic: None,
        };
        assert_eq!(parse_key("Evil 3 19411281954357fd -1"), Some(expected_key));
        assert_eq!(
            parse_key("Round 6 12 34 5"),
            Some(SeriesKey::Round { checksum: 12, lives: 6, list: "34".into(), seed: Some(5) })
        );
        assert_eq!(parse_key("Normal 6 en-words not a number"), Some(create_hosted_series(0).key));
        assert_eq!([parse_key("Daily"), parse_key("Kind 6 en-words ")], [None, None]);
    }

    #[test]
    fn duplicate_daily_series_keeps_the_seedless_result() {
        let build_series_json = |key, letters, is_won| json!({ "key": key, "seed": 9, "place": 0, "game": create_game(letters), "outcomes": [create_outcome("cat", is_won)] });
        let data =
            [build_series_json("Daily 5 en-words ", "x", false), build_series_json("Daily 5 en-words 1", "xc", true)];
        let store = migrate_slot(&json!({ "version": 1, "data": data }));
        let series = store.open(&SERIES).get(&create_daily_series(5).get_key()).unwrap();
        assert_eq!(series.progress.game, Some(create_game("x")));
        assert_eq!(store.open(&RESULTS).list_attempt_outcomes(&series.key, 0), [create_outcome("cat", false)]);
    }
}
