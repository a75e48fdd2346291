//! Compares the longest and the shortest chain, and the iterators, with exhaustive search, with and without alternates.

use std::collections::{BTreeSet, HashMap};

use bukva_core::Job;
use bukva_core::app::Command;
use bukva_core::app::chain::CompareShortest;
use bukva_core::chain::{LongestOptions, ShortestOptions, WordChain, Words};
use proptest::prelude::*;
use serde_json::json;

use super::{build_chain, build_chain_with_rules, parse_options};
use crate::reference::{create_proptest_config, read_text};

const LETTERS: [char; 8] = ['여', '려', '가', '녀', '나', '라', '다', '마'];
const ALTERNATES: [(char, char); 3] = [('려', '여'), ('녀', '여'), ('라', '나')];

#[derive(Debug)]
struct SmallList {
    words: Vec<String>,
    ends: Vec<(char, char)>,
    has_alternates: bool,
}

impl SmallList {
    fn new(words: Vec<String>, has_alternates: bool) -> Self {
        let get_ends = |word: &String| {
            let letters: Vec<char> = word.to_lowercase().chars().filter(|letter| !"ъыь".contains(*letter)).collect();
            (letters[0], letters[letters.len() - 1])
        };
        Self { ends: words.iter().map(get_ends).collect(), words, has_alternates }
    }

    fn to_word_chain(&self) -> WordChain {
        build_chain_with_rules(&self.words.join(","), json!({ "initialSound": self.has_alternates }))
    }

    /// Adds 130 letters in isolated entries, so that a flow follows a level graph.
    fn to_padded_word_chain(&self) -> WordChain {
        let build_word = |index: u32| [0xd000 + index, 0xd100 + index].map(|code| char::from_u32(code).unwrap());
        let padding = (0..65).map(|index| String::from_iter(build_word(index)));
        let words: Vec<String> = self.words.iter().cloned().chain(padding).collect();
        build_chain_with_rules(&words.join(","), json!({ "initialSound": self.has_alternates }))
    }

    fn is_answer(&self, first_letter: char, letter: char) -> bool {
        first_letter == letter || (self.has_alternates && ALTERNATES.contains(&(letter, first_letter)))
    }

    fn list_moves(&self, letter: Option<char>, used_mask: u32) -> Vec<usize> {
        let is_legal = |word: usize| letter.is_none_or(|letter| self.is_answer(self.ends[word].0, letter));
        (0..self.ends.len()).filter(|&word| used_mask >> word & 1 == 0 && is_legal(word)).collect()
    }

    /// 100 for each move of the best path of up to `depth` moves, which may repeat words, plus its final reply count.
    fn score_lookahead(&self, letter: char, depth: u32, used_mask: u32) -> i64 {
        let moves = self.list_moves(Some(letter), used_mask);
        let last_letters: BTreeSet<char> = moves.iter().map(|&word| self.ends[word].1).collect();
        let score_move = |last_letter| 100 + self.score_lookahead(last_letter, depth - 1, used_mask);
        if depth == 0 { moves.len() as i64 } else { last_letters.into_iter().map(score_move).max().unwrap_or(0) }
    }

    /// The last letter and the used words of every finished game.
    fn list_endings(&self, start: Option<char>) -> BTreeSet<(char, u32)> {
        let mut is_finished = HashMap::new();
        let mut stack = vec![(start, 0)];
        while let Some((letter, used_mask)) = stack.pop() {
            is_finished.entry((letter, used_mask)).or_insert_with(|| {
                let moves = self.list_moves(letter, used_mask);
                stack.extend(moves.iter().map(|&word| (Some(self.ends[word].1), used_mask | 1 << word)));
                moves.is_empty()
            });
        }
        is_finished.into_iter().filter(|entry| entry.1).map(|((letter, mask), _)| (letter.unwrap(), mask)).collect()
    }

    /// The length and the detour count of the shortest game that has the fewest detours.
    fn find_shortest(&self, start: Option<char>) -> (usize, usize) {
        let measure = |&(letter, used_mask): &(char, u32)| {
            let used_ends = (0..self.ends.len()).filter(|word| used_mask >> word & 1 == 1).map(|word| self.ends[word]);
            let detours = used_ends.filter(|&(first, last)| last != letter && !self.is_answer(first, letter));
            (used_mask.count_ones() as usize, detours.count())
        };
        self.list_endings(start).iter().map(measure).min().unwrap()
    }

    /// Asserts that `words` are a legal game from `start` after which no move remains, and returns its last letter.
    fn replay_finished_game(&self, start: Option<char>, words: &Words) -> Option<char> {
        let (mut letter, mut used_mask) = (start, 0);
        for word in words.iter() {
            let index = self.words.iter().position(|other| other == word).unwrap();
            assert!(self.list_moves(letter, used_mask).contains(&index), "{word} in {words:?}");
            (letter, used_mask) = (Some(self.ends[index].1), used_mask | 1 << index);
        }
        assert_eq!(self.list_moves(letter, used_mask), [0; 0], "{words:?}");
        letter
    }
}

/// Random edges, or short cycles and a few edges. The latter have few dead ends, and give disconnected flows.
fn generate_lists() -> impl Strategy<Value = SmallList> {
    const MAX_WORD_COUNT: usize = 12;
    let edges = (2..=LETTERS.len()).prop_flat_map(|letter_count| {
        let edge = (0..letter_count, 0..letter_count);
        let cycle = prop::collection::vec(0..letter_count, 1..=4).prop_map(|vertices| {
            vertices.iter().copied().zip(vertices.iter().copied().cycle().skip(1)).collect::<Vec<_>>()
        });
        let cycles = (prop::collection::vec(edge.clone(), 0..5), prop::collection::vec(cycle, 1..5))
            .prop_map(|(extra_edges, cycles)| [extra_edges, cycles.concat()].concat());
        prop_oneof![prop::collection::vec(edge, 1..=MAX_WORD_COUNT), cycles]
    });
    (edges, prop::bool::weighted(0.6)).prop_map(|(edges, has_alternates)| {
        let build_word = |(index, &(from, to)): (usize, &(usize, usize))| {
            format!("{}{}{}", LETTERS[from], "하".repeat(index), LETTERS[to])
        };
        SmallList::new(edges.iter().take(MAX_WORD_COUNT).enumerate().map(build_word).collect(), has_alternates)
    })
}

proptest! {
    #![proptest_config(create_proptest_config(2000))]

    #[test]
    fn shortest_matches_brute_force(list in generate_lists()) {
        let chain = list.to_word_chain();
        for start in [None, Some(list.ends[0].0), Some(list.ends[0].1)] {
            let shortest = chain.shortest(&parse_options(json!({ "start": start }))).unwrap().run();
            let (length, detour_count) = list.find_shortest(start);
            prop_assert_eq!(shortest.words.len(), length, "from {:?}", start);
            prop_assert_eq!(list.replay_finished_game(start, &shortest.words), Some(shortest.ends_on));
            if start == Some(list.ends[0].0) {
                let shortest = list.to_padded_word_chain().shortest(&parse_options(json!({ "start": start }))).unwrap();
                prop_assert_eq!(shortest.run().words.len(), length);
            }
            if !list.has_alternates {
                let comparison = CompareShortest { start }.start(&chain).unwrap().run().unwrap();
                prop_assert_eq!(comparison.shortest.count_detours(), detour_count, "from {:?}", start);
            }
        }
    }

    #[test]
    fn longest_matches_brute_force(list in generate_lists()) {
        let longest = list.to_word_chain().longest(&LongestOptions::default()).run();
        let length = list.list_endings(None).iter().map(|ending| ending.1.count_ones() as usize).max().unwrap();
        prop_assert_eq!((longest.words.len(), longest.upper_bound, longest.optimal), (length, length, true));
        list.replay_finished_game(None, &longest.words);
        let longest = list.to_padded_word_chain().longest(&LongestOptions::default()).run();
        prop_assert_eq!((longest.words.len(), longest.upper_bound, longest.optimal), (length, length, true));
    }

    #[test]
    fn iterators_play_legal_games_to_the_end(list in generate_lists()) {
        let (chain, start) = (list.to_word_chain(), list.ends[0].1);
        for iterator in ["heaviest-edge", "most-replies", "blend", "lookahead", "fewest-replies"] {
            let walk = chain.iterate(&parse_options(json!({ "iterator": iterator, "start": start }))).unwrap().run();
            prop_assert_eq!(list.replay_finished_game(Some(start), &walk.words), Some(walk.ends_on));
        }
    }

    #[test]
    fn iterators_choose_the_first_move_with_the_best_score(list in generate_lists(), depth in 1..5_u32) {
        let (chain, start) = (list.to_word_chain(), list.ends[0].1);
        for iterator in ["heaviest-edge", "most-replies", "blend", "lookahead", "fewest-replies"] {
            let options = parse_options(json!({ "iterator": iterator, "start": start, "depth": depth }));
            let (mut letter, mut used_mask) = (start, 0);
            for word in chain.iterate(&options).unwrap().run().words.iter() {
                let moves = list.list_moves(Some(letter), used_mask);
                let build_key = |&candidate: &usize| {
                    let (first, last) = list.ends[candidate];
                    let weight = moves.iter().filter(|&&other| list.ends[other] == (first, last)).count() as i64;
                    let reply_count = list.score_lookahead(last, 0, used_mask);
                    let score = match iterator {
                        "heaviest-edge" => weight,
                        "most-replies" => reply_count,
                        "blend" => weight + reply_count,
                        "lookahead" => list.score_lookahead(last, depth - 1, used_mask),
                        _ => -reply_count,
                    };
                    (-score, first != letter, last)
                };
                let expected = moves.iter().copied().min_by_key(build_key).unwrap();
                let actual = list.words.iter().position(|other| other == word).unwrap();
                prop_assert_eq!(list.ends[actual], list.ends[expected], "{}", iterator);
                (letter, used_mask) = (list.ends[actual].1, used_mask | 1 << actual);
            }
        }
    }

    /// The learner plays a card of the letter itself if there is one, and otherwise one of its alternate.
    #[test]
    fn forced_lesson_wins_against_every_defence(list in generate_lists(), vocabulary in 1..10_usize) {
        let options = parse_options(json!({ "vocabulary": vocabulary, "games": 0 }));
        let lesson = list.to_word_chain().memorise(&options).unwrap().run();
        let find_card_index = |word: &String| list.words.iter().position(|other| other == word).unwrap();
        let cards: Vec<usize> = lesson.cards.iter().map(|card| find_card_index(&card.word)).collect();
        let openings = (0..lesson.vocabulary).filter(|&word| lesson.forced && !lesson.exceptions.contains(&list.ends[word].1));
        let mut stack: Vec<_> = openings.map(|word| (list.ends[word].1, 1_u32 << word)).collect();
        while let Some((letter, used_mask)) = stack.pop() {
            let moves = list.list_moves(Some(letter), used_mask);
            let card = cards.iter().filter(|card| moves.contains(card)).min_by_key(|&&card| list.ends[card].0 != letter);
            let next_mask = used_mask | 1 << card.expect("a forced lesson has a playable card");
            let replies = list.list_moves(Some(lesson.trap), next_mask).into_iter().filter(|&word| word < vocabulary);
            stack.extend(replies.map(|word| (list.ends[word].1, next_mask | 1 << word)));
        }
    }
}

#[test]
fn least_dull_sets_have_the_documented_chains() {
    for language in ["ru", "en"] {
        let text = read_text(&format!("web/src/games/chain/explore/least-dull-{language}.txt"));
        let list = SmallList::new(text.trim().split(", ").map(String::from).collect(), false);
        let comparison = CompareShortest { start: None }.start(&list.to_word_chain()).unwrap().run().unwrap();
        assert_eq!(list.find_shortest(None), (8, 6));
        assert_eq!((comparison.shortest.moves.len(), comparison.shortest.count_detours()), (8, 6));
        assert_eq!(comparison.hostile.moves.len(), list.words.len());
    }
}

/// The flow for 여 has length 2, but after 가여 and 여려 the game goes on, because 려 has replies of its own.
#[test]
fn shortest_branches_where_a_cycle_bypasses_the_last_letter() {
    let chain = build_chain_with_rules("가여,여려,려다,다마,마여", json!({ "initialSound": true }));
    let shortest = chain.shortest(&ShortestOptions::default().with_start("가")).unwrap().run();
    assert_eq!(shortest.words.iter().collect::<Vec<_>>(), ["가여", "여려", "려다", "다마", "마여"]);
}

/// Each letter leads to the next two on a ring, so that none is a dead end.
#[test]
fn shortest_needs_few_flows_on_thousands_of_letters() {
    const LETTER_COUNT: u32 = 2_000;
    let get_letter = |index: u32| char::from_u32(0x4e00 + index % LETTER_COUNT).unwrap();
    let build_words = |index| [1, 2].map(|step| format!("{}{}", get_letter(index), get_letter(index + step)));
    let chain = build_chain(&(0..LETTER_COUNT).flat_map(build_words).collect::<Vec<_>>().join(","));
    let mut task = chain.shortest(&ShortestOptions::default()).unwrap();
    let shortest = task.advance(1_000_000).expect("the search ends within a million steps");
    // Two laps: one over the even letters, and one over the odd letters with a short move at each end.
    assert_eq!(shortest.words.len() as u32, LETTER_COUNT + 1);
}
