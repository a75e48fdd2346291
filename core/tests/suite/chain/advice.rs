//! `WordChain::advise` and `Game::advise`, on small lists with known outcomes.

use bukva_core::Job;
use bukva_core::chain::{Outcome, Suggestion, WordChain};
use serde_json::{Value, json};

use super::{build_chain, parse_options, play_words};

/// From c, "cat" leaves one reply and loses, while "cod" leaves two and wins.
const WORDS: &str = "cat,tax,cod,dog,dig,gas";

fn get_advice(chain: &WordChain, settings: Value) -> Vec<Suggestion> {
    chain.advise(&parse_options(settings)).unwrap().run()
}

fn list_outcomes(replies: &[Suggestion]) -> Vec<(&str, Outcome)> {
    replies.iter().map(|reply| (reply.word.as_str(), reply.outcome)).collect()
}

fn list_words(replies: &[Suggestion]) -> Vec<&str> {
    replies.iter().map(|reply| reply.word.as_str()).collect()
}

#[test]
fn advise_sorts_by_reply_count_for_human_and_by_outcome_for_perfect_opponent() {
    let chain = build_chain(WORDS);
    let expected_against_human = [("cat", Outcome::Unknown), ("cod", Outcome::Unknown)];
    let expected_against_perfect = [("cod", Outcome::Win), ("cat", Outcome::Loss)];
    assert_eq!(list_outcomes(&get_advice(&chain, json!({ "after": "c" }))), expected_against_human);
    assert_eq!(
        list_outcomes(&get_advice(&chain, json!({ "after": "c", "perfectOpponent": true }))),
        expected_against_perfect
    );

    let get_hints = |settings| play_words(&chain, settings, &[]).advise().run();
    assert_eq!(list_outcomes(&get_hints(json!({ "start": "c", "vocabulary": 3 }))), expected_against_human);
    assert_eq!(list_outcomes(&get_hints(json!({ "start": "c", "level": "perfect" }))), expected_against_perfect);
}

#[test]
fn advise_omits_fatal_move_unless_it_is_the_only_move() {
    let chain = build_chain("かばん,かさ,さる");
    assert_eq!(list_words(&get_advice(&chain, json!({ "after": "か" }))), ["かさ"]);
    assert_eq!(
        list_outcomes(&get_advice(&chain, json!({ "after": "か", "used": ["かさ"] }))),
        [("かばん", Outcome::Loss)]
    );
}

#[test]
fn game_advise_returns_two_strongest_then_two_best_known() {
    // The later a word on z is listed, the fewer replies it leaves.
    let chain = build_chain("ze,zd,zc,zb,za,bx,cx,cy,dx,dy,dw,ex,ey,ew,ev");
    let game = play_words(&chain, json!({ "start": "z", "vocabulary": 3 }), &[]);
    assert_eq!(list_words(&game.advise().run()), ["za", "zb", "ze", "zd"]);
}

#[test]
fn advise_includes_obscure_word_only_if_requested_or_winning() {
    // Adjacent entries have different first letters, so that list order is used as the popularity rank.
    let filler_words = (0..3_000_u32).map(|number| {
        let digits = number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>();
        format!("{}{digits}m", if number % 2 == 0 { 'k' } else { 'l' })
    });
    let chain = build_chain(&format!("zoom,mask,{},zeal,zax", filler_words.collect::<Vec<_>>().join(",")));
    assert_eq!(list_words(&get_advice(&chain, json!({ "after": "z" }))), ["zax", "zoom"]);
    assert_eq!(list_words(&get_advice(&chain, json!({ "after": "z", "obscure": true }))), ["zax", "zoom", "zeal"]);
}
