//! Compares the analyses with exhaustive search on small random lists.

use std::collections::{HashMap, HashSet};

use bukva_core::Job;
use bukva_core::chain::{LongestOptions, Outcome, ReviewOptions, SolveOptions, WordChain};
use proptest::prelude::*;
use serde_json::json;

use super::{build_chain, parse_options, play_words};
use crate::reference::create_proptest_config;

const LATIN: [char; 9] = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i'];
const KANA: [char; 9] = ['あ', 'ん', 'か', 'さ', 'た', 'な', 'は', 'ま', 'ら'];

#[derive(Debug)]
struct BruteForceSolver {
    ends: Vec<(char, char)>,
    words: Vec<String>,
    length_cache: HashMap<(char, u32), usize>,
    win_cache: HashMap<(char, u32), bool>,
}

impl BruteForceSolver {
    fn new(letters: &[char], edges: &[(usize, usize)]) -> Self {
        let ends = edges.iter().map(|&(from, to)| (letters[if letters[from] == 'ん' { 0 } else { from }], letters[to]));
        let ends: Vec<_> = ends.collect();
        let build_word =
            |(word_index, (first, last))| format!("{first}{}{last}", letters[0].to_string().repeat(word_index));
        let words = ends.iter().copied().enumerate().map(build_word).collect();
        Self { ends, words, length_cache: HashMap::new(), win_cache: HashMap::new() }
    }

    fn to_word_chain(&self) -> WordChain {
        build_chain(&self.words.join(","))
    }

    fn find_word_index(&self, word: &str) -> usize {
        self.words.iter().position(|other| other == word).unwrap()
    }

    fn list_moves(&self, letter: char, used_mask: u32) -> Vec<usize> {
        (0..self.ends.len()).filter(|&word| used_mask >> word & 1 == 0 && self.ends[word].0 == letter).collect()
    }

    fn compute_longest_from(&mut self, letter: char, used_mask: u32) -> usize {
        if let Some(&length) = self.length_cache.get(&(letter, used_mask)) {
            return length;
        }
        let lengths = self
            .list_moves(letter, used_mask)
            .into_iter()
            .map(|index| 1 + self.compute_longest_from(self.ends[index].1, used_mask | 1 << index));
        let length = lengths.max().unwrap_or(0);
        self.length_cache.insert((letter, used_mask), length);
        length
    }

    fn compute_longest_length(&mut self) -> usize {
        self.ends.clone().iter().map(|&(first, _)| self.compute_longest_from(first, 0)).max().unwrap()
    }

    fn is_winning_move(&mut self, word: usize, used_mask: u32) -> bool {
        self.ends[word].1 != 'ん' && !self.is_winning_position(self.ends[word].1, used_mask | 1 << word)
    }

    fn is_winning_position(&mut self, letter: char, used_mask: u32) -> bool {
        if let Some(&is_win) = self.win_cache.get(&(letter, used_mask)) {
            return is_win;
        }
        let is_win = self.list_moves(letter, used_mask).into_iter().any(|word| self.is_winning_move(word, used_mask));
        self.win_cache.insert((letter, used_mask), is_win);
        is_win
    }

    fn assert_valid_chain<'a>(&self, words: impl Iterator<Item = &'a str>) {
        let word_indexes: Vec<_> = words.map(|word| self.find_word_index(word)).collect();
        assert_eq!(word_indexes.iter().collect::<HashSet<_>>().len(), word_indexes.len());
        assert!(word_indexes.windows(2).all(|pair| self.ends[pair[0]].1 == self.ends[pair[1]].0));
    }
}

fn to_outcome(is_win: bool) -> Outcome {
    if is_win { Outcome::Win } else { Outcome::Loss }
}

/// Random edges, or short cycles joined by a few edges. The latter produce disconnected flows and undecided labels.
fn generate_lists(max_word_count: usize) -> impl Strategy<Value = BruteForceSolver> {
    let edges = (2..=9_usize).prop_flat_map(move |letters| {
        let edge = (0..letters, 0..letters);
        let cycle = prop::collection::vec(0..letters, 1..=4).prop_map(|vertices| {
            (0..vertices.len())
                .map(|index| (vertices[index], vertices[(index + 1) % vertices.len()]))
                .collect::<Vec<_>>()
        });
        let cycles = (prop::collection::vec(edge.clone(), 0..5), prop::collection::vec(cycle, 1..max_word_count / 2))
            .prop_map(move |(extra_edges, cycles)| {
                [extra_edges, cycles.concat()].concat().into_iter().take(max_word_count).collect()
            });
        prop_oneof![prop::collection::vec(edge, 1..=max_word_count), cycles]
    });
    (prop::sample::select(vec![LATIN, LATIN, KANA]), edges)
        .prop_map(|(letters, edges)| BruteForceSolver::new(&letters, &edges))
}

proptest! {
    #![proptest_config(create_proptest_config(4000))]

    #[test]
    fn longest_matches_brute_force(mut list in generate_lists(13)) {
        let (chain, length) = (list.to_word_chain(), list.compute_longest_length());
        let longest = chain.longest(&LongestOptions::default()).run();
        prop_assert_eq!((longest.words.len(), longest.upper_bound, longest.optimal), (length, length, true));
        list.assert_valid_chain(longest.words.iter());

        let zero_budget_result = chain.longest(&parse_options(json!({ "budget": 0 }))).run();
        prop_assert!(zero_budget_result.words.len() <= length && length <= zero_budget_result.upper_bound);
        prop_assert_eq!(zero_budget_result.optimal, zero_budget_result.words.len() == zero_budget_result.upper_bound);
        list.assert_valid_chain(zero_budget_result.words.iter());
    }

    #[test]
    fn solve_matches_brute_force(mut list in generate_lists(20), used_mask in any::<(u32, u32, u32)>()) {
        let used_mask = used_mask.0 & used_mask.1 & used_mask.2;
        let used_words = (0..list.words.len()).filter(|index| used_mask >> index & 1 == 1).map(|index| &list.words[index]);
        let settings = SolveOptions::default().with_used(used_words);
        for letter_outcome in list.to_word_chain().solve(&settings).run() {
            prop_assert_eq!(letter_outcome.outcome, to_outcome(list.is_winning_position(letter_outcome.letter, used_mask)), "{}", letter_outcome.letter);
            prop_assert_eq!(letter_outcome.word.is_some(), letter_outcome.outcome == Outcome::Win);
            if let Some(word) = letter_outcome.word.map(|word| list.find_word_index(&word)) {
                prop_assert!(list.list_moves(letter_outcome.letter, used_mask).contains(&word) && list.is_winning_move(word, used_mask));
            }
        }
    }
}

proptest! {
    #![proptest_config(create_proptest_config(1000))]

    #[test]
    fn counterexample_exists_iff_hostile_move_loses_winning_position(mut list in generate_lists(16)) {
        let chain = list.to_word_chain();
        let mut expected_mistakes = Vec::new();
        for rank in chain.rank() {
            let walk = chain.iterate(&parse_options(json!({ "iterator": "fewest-replies", "start": rank.letter })));
            if let Some(hostile) = walk.unwrap().run().words.iter().next()
                && list.is_winning_position(rank.letter, 0)
                && !list.is_winning_move(list.find_word_index(hostile), 0)
            {
                expected_mistakes.push((rank.letter, hostile.to_owned()));
            }
        }
        let counterexample = chain.counterexample().run();
        let mut sliced_task = chain.counterexample();
        prop_assert_eq!(&std::iter::repeat_with(|| sliced_task.advance(1)).flatten().next().unwrap(), &counterexample);
        prop_assert_eq!(counterexample.is_some(), !expected_mistakes.is_empty());
        if let Some(counterexample) = counterexample {
            prop_assert!(expected_mistakes.contains(&(counterexample.letter, counterexample.hostile)));
            prop_assert!(list.is_winning_move(list.find_word_index(&counterexample.perfect[0]), 0));
            list.assert_valid_chain(counterexample.perfect.iter().map(String::as_str));
        }
    }

    #[test]
    fn suggest_outcomes_match_brute_force(mut list in generate_lists(16)) {
        let letter = list.ends[0].0;
        let replies = list.to_word_chain().suggest(&parse_options(json!({ "after": letter }))).unwrap().run();
        prop_assert_eq!(replies.len(), list.list_moves(letter, 0).len());
        prop_assert!(replies.is_sorted_by_key(|reply| reply.outcome));
        for reply in replies {
            prop_assert_eq!(reply.outcome, to_outcome(list.is_winning_move(list.find_word_index(&reply.word), 0)));
        }
    }

    #[test]
    fn review_outcomes_match_brute_force(mut list in generate_lists(16), seed in any::<u32>()) {
        let mut game = play_words(&list.to_word_chain(), json!({ "seed": seed, "start": list.ends[0].0 }), &[]);
        while let Ok(move_task) = game.computer_move(&parse_options(json!({ "level": "casual" }))) {
            game = move_task.run();
        }
        let (state, review) = (game.state(), game.review(&ReviewOptions::default()).run());
        let (mut used_mask, mut turning_point) = (0, None);
        prop_assert_eq!(review.moves.len(), state.moves.len());
        for (move_number, (game_move, reviewed_move)) in (1..).zip(state.moves.iter().zip(&review.moves)) {
            let word = list.find_word_index(&game_move.word);
            let (before, after) = (list.is_winning_position(list.ends[word].0, used_mask), list.is_winning_move(word, used_mask));
            prop_assert_eq!((reviewed_move.before, reviewed_move.after), (to_outcome(before), to_outcome(after)));
            if before && !after {
                prop_assert!(list.is_winning_move(list.find_word_index(reviewed_move.better.as_ref().unwrap()), used_mask));
                turning_point = if state.winner == Some(game_move.player) { turning_point } else { Some(move_number) };
            }
            used_mask |= 1 << word;
        }
        prop_assert_eq!(review.turning_point, turning_point);
    }
}

/// Whether the player to move on `letter` wins, by memoised exhaustive search of the edge counts.
fn solve_count_matrix(
    counts: &mut [[u8; 7]; 7],
    letter: usize,
    cache: &mut HashMap<([[u8; 7]; 7], usize), bool>,
) -> bool {
    if let Some(&is_win) = cache.get(&(*counts, letter)) {
        return is_win;
    }
    let can_win = (0..7).any(|to| {
        counts[letter][to] > 0 && {
            counts[letter][to] -= 1;
            let opponent_loses = !solve_count_matrix(counts, to, cache);
            counts[letter][to] += 1;
            opponent_loses
        }
    });
    cache.insert((*counts, letter), can_win);
    can_win
}

proptest! {
    #![proptest_config(create_proptest_config(400))]

    /// Almost every letter has an outgoing edge, so the labels decide little and the search is exercised.
    #[test]
    fn search_matches_brute_force_on_graphs_without_sinks(extra_steps in prop::collection::vec((0..7_usize, 0..4_usize), 12..28)) {
        let edges: Vec<_> = (0..7).map(|from| (from, 1)).chain(extra_steps).map(|(from, step)| (from, (from + step) % 7)).collect();
        let edges = [&edges[..], &[(1, 0), (3, 1)]].concat();
        let (list, mut counts, mut cache) = (BruteForceSolver::new(&LATIN, &edges), [[0; 7]; 7], HashMap::new());
        edges.iter().for_each(|&(from, to)| counts[from][to] += 1);
        for (letter, letter_outcome) in list.to_word_chain().solve(&SolveOptions::default()).run().iter().enumerate() {
            prop_assert_eq!(letter_outcome.outcome, to_outcome(solve_count_matrix(&mut counts, letter, &mut cache)));
        }
        for reply in list.to_word_chain().suggest(&parse_options(json!({ "perLetter": 1 }))).unwrap().run() {
            let (from, to) = edges[list.find_word_index(&reply.word)];
            counts[from][to] -= 1;
            prop_assert_eq!(reply.outcome, to_outcome(!solve_count_matrix(&mut counts, to, &mut cache)));
            counts[from][to] += 1;
        }
    }
}

#[test]
fn disconnected_flow_gives_only_upper_bound() {
    let chain = build_chain("ab,ba,aa,cd,dc");
    let zero_budget_result = chain.longest(&parse_options(json!({ "budget": 0 }))).run();
    assert_eq!((zero_budget_result.upper_bound, zero_budget_result.optimal), (5, false));
    let longest = chain.longest(&LongestOptions::default()).run();
    assert_eq!((longest.words.len(), longest.upper_bound, longest.optimal), (3, 3, true));
}

#[test]
fn longest_has_length_one_for_disjoint_words() {
    let longest = build_chain("ab,cd,ee,ff").longest(&LongestOptions::default()).run();
    assert_eq!((longest.words.len(), longest.optimal), (1, true));
}
