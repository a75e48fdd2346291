//! The rules that give a letter an alternate: the Korean initial-sound rule, and и after й.

use bukva_core::app::chain::{can_append_word, is_dead_end};
use bukva_core::chain::{ChainError, Game, Level, Refusal, Rules, WordChain};
use bukva_core::words::Dictionary;
use bukva_core::{Explain, Job};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{build_chain_from_dictionary, build_chain_with_rules, parse_options, play_words};

fn build_korean_chain(words: &str) -> WordChain {
    let text = format!("#bukva-list 1\n#language\tko-KR\nword\n{}\n", words.replace(',', "\n"));
    build_chain_from_dictionary(&Dictionary::from_list(&text).unwrap())
}

fn get_letters(game: &Game) -> (Option<char>, Option<char>, u32) {
    let state = game.state();
    (state.letter, state.alternate, state.words_left)
}

#[test]
fn initial_sound_rule_matches_its_table_for_every_syllable() {
    let table = [("ᄅ", "ᅣᅧᅨᅭᅲᅵ", 'ᄋ'), ("ᄅ", "ᅡᅢᅩᅬᅮᅳ", 'ᄂ'), ("ᄂ", "ᅧᅭᅲᅵ", 'ᄋ')];
    let initial_game = play_words(&build_korean_chain("가방"), json!({}), &[]);
    for syllable in '가'..='힣' {
        let jamo: Vec<char> = syllable.nfd().collect();
        let row = table.iter().find(|row| row.0.contains(jamo[0]) && row.1.contains(jamo[1]));
        let expected = row.and_then(|row| [row.2].into_iter().chain(jamo[1..].iter().copied()).nfc().next());
        assert_eq!(initial_game.insist(&format!("사{syllable}")).unwrap().state().alternate, expected, "{syllable}");
    }
}

#[test]
fn korean_list_accepts_either_syllable_by_default() {
    let chain = build_korean_chain("노력,역사,력도,사과,구역,사랑");
    let game = play_words(&chain, json!({}), &["노력"]);
    assert_eq!(get_letters(&game), (Some('력'), Some('역'), 2));
    assert!(game.play("역사").is_ok() && game.play("력도").is_ok());
    let refusal = game.play("사과").unwrap_err();
    assert_eq!(refusal, Refusal::WrongLetter { word: "사과".into(), letter: '력', alternate: Some('역') });
    assert_eq!(refusal.to_string(), "“사과” does not start with “력” or “역”.");
    assert_eq!(refusal.code(), "wrong-letter");
    assert!(play_words(&chain, json!({}), &["구역"]).play("력도").is_err());
    assert!(matches!(game.play("역삭"), Err(Refusal::NotInList { suggestions, .. }) if suggestions == ["역사"]));
    assert!(build_chain_with_rules("노력,역사", json!({})).rules().initial_sound == Some(false));
}

#[test]
fn i_answers_short_i_but_not_the_reverse() {
    let chain = build_chain_with_rules("Шанхай,Сочи,Иркутск,Йорк", json!({ "iAfterShortI": true }));
    assert_eq!(get_letters(&play_words(&chain, json!({}), &["Шанхай"])), (Some('й'), Some('и'), 2));
    let game = play_words(&chain, json!({}), &["Сочи"]);
    assert_eq!(get_letters(&game), (Some('и'), None, 1));
    assert!(game.play("Йорк").is_err());
}

#[test]
fn hints_levels_and_suggestions_use_the_alternate_of_a_letter_outside_the_graph() {
    let chain = build_korean_chain("역사,사과");
    let game = play_words(&chain, json!({}), &[]).insist("노력").unwrap();
    assert_eq!(get_letters(&game), (Some('력'), Some('역'), 1));
    assert_eq!(game.take_hint().unwrap().take_hint().unwrap().hint().unwrap().word.unwrap(), "역사");
    for level in Level::LADDER {
        let next_game = game.computer_move(&parse_options(json!({ "level": level }))).unwrap().run();
        assert_eq!(next_game.last_move().unwrap().word, "역사", "{level:?}");
    }
    let replies = chain.suggest(&parse_options(json!({ "after": "노력" }))).unwrap().run();
    assert_eq!(replies.iter().map(|reply| reply.word.as_str()).collect::<Vec<_>>(), ["역사"]);
}

#[test]
fn reply_count_excludes_the_move_itself() {
    let replies = build_korean_chain("역학력,역사").suggest(&parse_options(json!({ "after": "역" }))).unwrap().run();
    assert_eq!(replies.iter().find(|reply| reply.word == "역학력").unwrap().replies, 1);
}

#[test]
fn save_replays_under_the_rules_that_it_was_played_with() {
    let chain = build_korean_chain("노력,역사,사과");
    let restore = |save: &Value| chain.restore_game(&parse_options(save.clone()));
    let game = play_words(&chain, json!({}), &["노력", "역사"]);
    let mut save = json!(game.save());
    assert_eq!((&save["version"], &save["rules"]["initialSound"]), (&json!(2), &json!(true)));
    assert_eq!(restore(&save).unwrap().state(), game.state());

    save["version"] = json!(1);
    save["rules"].as_object_mut().unwrap().remove("initialSound");
    assert_eq!(restore(&save).unwrap_err(), ChainError::DamagedSave { move_number: 2 });
    save["turns"].as_array_mut().unwrap().pop();
    let released_game = restore(&save).unwrap();
    assert_eq!((released_game.is_over(), released_game.state().ran_out_on), (true, Some('력')));
    assert_eq!(json!(released_game.save()), save);
}

#[test]
fn puzzle_chains_through_alternates() {
    let puzzle = build_korean_chain("노력,역사,사과").puzzle(&parse_options(json!({ "size": 3 }))).unwrap().run();
    assert_eq!(puzzle.solution, ["노력", "역사", "사과"]);
    let [first, second, third] =
        [0, 1, 2].map(|index| puzzle.words.iter().position(|word| *word == puzzle.solution[index]).unwrap());
    assert!(can_append_word(&puzzle, &[first], second) && !can_append_word(&puzzle, &[first], third));
    assert!(!is_dead_end(&puzzle, &[first]));
}

/// A letter with an alternate behaves as a plain letter that has a copy of each of its alternate's entries.
#[test]
fn rank_equals_that_of_the_list_with_copied_entries() {
    let words = "аи,ай,бй,иа,иб,ий,йа,ба";
    let ranks = build_chain_with_rules(words, json!({ "iAfterShortI": true })).rank();
    let copied_words = Dictionary::from_words(format!("{words},йха,йхб,йхй").split(',')).unwrap();
    let expected_ranks = WordChain::new(&copied_words, &Rules::default()).unwrap().rank();
    assert_eq!(ranks.len(), expected_ranks.len());
    for (rank, expected) in ranks.iter().zip(expected_ranks) {
        assert!(rank.letter == expected.letter && (rank.score - expected.score).abs() < 1e-10, "{rank:?}");
    }
}
