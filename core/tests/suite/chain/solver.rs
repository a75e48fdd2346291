//! Compares the solver with exhaustive search: with answering sets, with flagged entries, and on large alphabets.

use std::collections::HashMap;

use bukva_core::Job;
use bukva_core::chain::{ChainError, Outcome, SolveMovesOptions, SolveOptions, WordChain};
use bukva_core::words::Dictionary;
use proptest::prelude::*;
use serde_json::json;

use super::{build_chain, build_chain_from_dictionary, build_populous_chain, parse_options, play_words};
use crate::reference::create_proptest_config;

const SYLLABLES: [char; 8] = ['력', '역', '녁', '가', '라', '나', '다', '마'];
/// The initial-sound rule on `SYLLABLES`, as pairs of last syllable and the other first syllable that answers it.
const ALTERNATES: [(char, char); 3] = [('력', '역'), ('녁', '역'), ('라', '나')];

#[derive(Clone, Copy, Debug)]
struct TestEntry {
    first: char,
    last: char,
    is_flagged: bool,
}

/// Plays the rules as they are stated, one entry at a time, with no reduction.
#[derive(Debug)]
struct ExhaustiveSolver {
    entries: Vec<TestEntry>,
    has_initial_sound: bool,
    is_used: Vec<bool>,
    cache: HashMap<(Vec<bool>, char, [bool; 2]), bool>,
}

/// Whether the player to move, and the opponent, may use flagged entries.
const TWO_PEOPLE: [bool; 2] = [true, true];
const COMPUTER_TO_MOVE: [bool; 2] = [false, true];

impl ExhaustiveSolver {
    fn new(entries: Vec<TestEntry>, has_initial_sound: bool) -> Self {
        Self { is_used: vec![false; entries.len()], entries, has_initial_sound, cache: HashMap::new() }
    }

    fn get_word(&self, index: usize) -> String {
        let infix = ('자'..).nth(index).unwrap();
        format!("{}{infix}{}", self.entries[index].first, self.entries[index].last)
    }

    fn find_index(&self, word: &str) -> usize {
        (0..self.entries.len()).find(|&index| self.get_word(index) == word).unwrap()
    }

    fn to_word_chain(&self) -> WordChain {
        let mut list = String::from("#bukva-list 1\nword\tflags\n");
        for (index, entry) in self.entries.iter().enumerate() {
            list += &format!("{}\t{}\n", self.get_word(index), if entry.is_flagged { "o" } else { "" });
        }
        let rules = parse_options(json!({ "initialSound": self.has_initial_sound }));
        WordChain::new(&Dictionary::from_list(&list).unwrap(), &rules).unwrap()
    }

    fn list_moves(&self, letter: char, may_use_flagged: bool) -> Vec<usize> {
        let is_legal = |&index: &usize| {
            let TestEntry { first, is_flagged, .. } = self.entries[index];
            let is_answer = first == letter || (self.has_initial_sound && ALTERNATES.contains(&(letter, first)));
            is_answer && !self.is_used[index] && (may_use_flagged || !is_flagged)
        };
        (0..self.entries.len()).filter(is_legal).collect()
    }

    fn is_winning_move(&mut self, index: usize, players: [bool; 2]) -> bool {
        self.is_used[index] = true;
        let is_win = !self.is_winning_position(self.entries[index].last, [players[1], players[0]]);
        self.is_used[index] = false;
        is_win
    }

    fn is_winning_position(&mut self, letter: char, players: [bool; 2]) -> bool {
        let key = (self.is_used.clone(), letter, players);
        if let Some(&is_win) = self.cache.get(&key) {
            return is_win;
        }
        let is_win = self.list_moves(letter, players[0]).into_iter().any(|index| self.is_winning_move(index, players));
        self.cache.insert(key, is_win);
        is_win
    }

    /// Compares `solve` on every letter, and `solve_moves` on every unused entry. Returns the number of letters that
    /// needed a search.
    fn assert_outcomes_match(&mut self) -> usize {
        let chain = self.to_word_chain();
        let (used_indexes, unused_indexes): (Vec<usize>, Vec<usize>) =
            (0..self.entries.len()).partition(|&index| self.is_used[index]);
        let used_words: Vec<String> = used_indexes.iter().map(|&index| self.get_word(index)).collect();
        let options = SolveOptions::default().with_used(&used_words);
        for result in chain.solve(&options).run() {
            let is_win = self.is_winning_position(result.letter, TWO_PEOPLE);
            assert_eq!((result.outcome, result.word.is_some()), (to_outcome(is_win), is_win), "{}", result.letter);
            if let Some(index) = result.word.map(|word| self.find_index(&word)) {
                assert!(self.list_moves(result.letter, true).contains(&index));
                assert!(self.is_winning_move(index, TWO_PEOPLE));
            }
        }
        let words = unused_indexes.iter().map(|&index| self.get_word(index));
        let move_options = SolveMovesOptions::default().with_words(words).with_used(&used_words);
        let results = chain.solve_moves(&move_options).unwrap().run();
        assert_eq!(results.len(), unused_indexes.len());
        for (index, result) in unused_indexes.into_iter().zip(results) {
            let expected = to_outcome(self.is_winning_move(index, TWO_PEOPLE));
            assert_eq!((result.word, result.outcome), (self.get_word(index), expected));
        }
        chain.solve(&options.with_budget(0)).run().iter().filter(|result| result.outcome == Outcome::Unknown).count()
    }
}

fn to_outcome(is_win: bool) -> Outcome {
    if is_win { Outcome::Win } else { Outcome::Loss }
}

/// Lists on the first few of `SYLLABLES`. Most have an entry on each, so that the labels leave much undecided.
fn generate_lists(flag_probability: f64) -> impl Strategy<Value = ExhaustiveSolver> {
    let entries = (2..=SYLLABLES.len()).prop_flat_map(move |letter_count| {
        let row = (0..letter_count, 0..letter_count, prop::bool::weighted(flag_probability));
        prop::collection::vec(row, 1..=16).prop_map(move |rows| {
            let to_entry = |(index, (first, last, is_flagged)): (usize, (usize, usize, bool))| {
                let first = if index < letter_count { index } else { first };
                TestEntry { first: SYLLABLES[first], last: SYLLABLES[last], is_flagged }
            };
            rows.into_iter().enumerate().map(to_entry).collect()
        })
    });
    (entries, prop::bool::weighted(0.7))
        .prop_map(|(entries, has_initial_sound)| ExhaustiveSolver::new(entries, has_initial_sound))
}

proptest! {
    #![proptest_config(create_proptest_config(3000))]

    #[test]
    fn solve_and_solve_moves_match_brute_force(mut list in generate_lists(0.0), used_masks: [u16; 3]) {
        let used_mask = used_masks[0] & used_masks[1] & used_masks[2];
        list.is_used = (0..list.entries.len()).map(|index| used_mask >> index & 1 == 1).collect();
        list.assert_outcomes_match();
    }

    /// The opponent plays any legal entry, flagged or not.
    #[test]
    fn perfect_level_matches_brute_force_without_its_flagged_entries(mut list in generate_lists(0.2), choices: [usize; 8]) {
        let mut letter = list.entries[0].first;
        let mut game = play_words(&list.to_word_chain(), json!({ "level": "perfect", "start": letter }), &[]);
        for choice in choices {
            if list.list_moves(letter, false).is_empty() {
                break;
            }
            let is_win = list.is_winning_position(letter, COMPUTER_TO_MOVE);
            game = game.computer_move(&parse_options(json!({}))).unwrap().run();
            let last_move = game.last_move().unwrap();
            let index = list.find_index(&last_move.word);
            prop_assert!(list.list_moves(letter, false).contains(&index));
            prop_assert_eq!(last_move.outcome, Some(to_outcome(is_win)));
            prop_assert_eq!(list.is_winning_move(index, COMPUTER_TO_MOVE), is_win);
            list.is_used[index] = true;

            let replies = list.list_moves(list.entries[index].last, true);
            let Some(&reply) = replies.get(choice % replies.len().max(1)) else { break };
            game = game.play(&list.get_word(reply)).unwrap();
            list.is_used[reply] = true;
            letter = list.entries[reply].last;
        }
    }
}

proptest! {
    #![proptest_config(create_proptest_config(4))]

    /// A cycle through every letter leaves them all undecided, and a few chords make the play on it non-trivial.
    #[test]
    fn solver_matches_brute_force_on_more_than_128_letters(
        letter_count in 130..150_usize,
        chords in prop::collection::vec((0..130_usize, 2..100_usize), 1..4),
        has_initial_sound: bool,
    ) {
        let letters: Vec<char> = SYLLABLES.into_iter().chain('바'..).take(letter_count).collect();
        let get_letter = |index: usize| letters[index % letter_count];
        let steps = (0..letter_count).map(|from| (from, 1)).chain(chords);
        let entries = steps.map(|(from, step)| TestEntry { first: get_letter(from), last: get_letter(from + step), is_flagged: false });
        let searched_letter_count = ExhaustiveSolver::new(entries.collect(), has_initial_sound).assert_outcomes_match();
        prop_assert!(searched_letter_count > 128 || has_initial_sound, "{searched_letter_count}");
    }
}

/// On three letters in a cycle the game has no choices, so it ends when a player reaches an empty edge. The weights
/// span several words of the board's bit sets.
#[test]
fn solver_counts_the_entries_of_heavy_edges() {
    for weights in [[43, 44, 45], [90, 89, 90], [88, 88, 87], [45, 44, 100], [133, 133, 133]] {
        let ends = [('a', 'b'), ('b', 'c'), ('c', 'a')];
        let words = ends.iter().zip(weights).flat_map(|(&(first, last), weight)| {
            ('d'..='z').flat_map(move |x| ('d'..='z').map(move |y| format!("{first}{x}{y}{last}"))).take(weight)
        });
        let chain = build_chain(&words.collect::<Vec<_>>().join(","));
        for (start, result) in chain.solve(&SolveOptions::default()).run().iter().enumerate() {
            let move_count = (0..).find(|ply| weights[(start + ply) % 3] == ply / 3).unwrap();
            assert_eq!(result.outcome, to_outcome(move_count % 2 == 1), "{weights:?} from {}", result.letter);
        }
    }
}

fn solve_words(chain: &WordChain, words: &[&str], used: &[&str]) -> Vec<Outcome> {
    let options = SolveMovesOptions::default().with_words(words.iter().copied()).with_used(used.iter().copied());
    chain.solve_moves(&options).unwrap().run().iter().map(|result| result.outcome).collect()
}

#[test]
fn solve_moves_resolves_names_as_a_game_does() {
    use Outcome::{Loss, Win};
    let list = "#bukva-list 1\nword\taliases\nab\tac\nba\nca\ndd\n";
    let chain = build_chain_from_dictionary(&Dictionary::from_list(list).unwrap());
    // The alias "ac" uses "ab", so "ca" has no reply. The unlisted "xc" does not, so "ca", "ab" and "ba" follow.
    assert_eq!(solve_words(&chain, &["ac", "xc", "xz", "DD", "dd", "xd"], &[]), [Loss, Loss, Win, Win, Win, Loss]);
    assert_eq!(solve_words(&chain, &["ac", "xc", "ba"], &["ba"]), [Loss, Win, Loss]);
    assert_eq!(solve_words(&build_chain("すみ,みかん"), &["すみ", "みかん"], &[]), [Win, Loss]);
    assert_eq!(solve_words(&build_chain("すみ"), &["みかん"], &[]), [Loss]);
    assert_eq!(solve_words(&chain, &[], &[]), []);
    let options = SolveMovesOptions::default().with_words(["ab", "?"]);
    assert!(matches!(chain.solve_moves(&options), Err(ChainError::NoLetter { .. })));
}

#[test]
fn solve_moves_is_independent_of_slicing() {
    let chain = build_populous_chain(3000);
    let dictionary = bukva_core::app::chain::get_dictionary(&chain);
    let words = dictionary.entries().take(100).map(|entry| entry.word());
    // The budget covers both search strategies, and leaves some words undecided.
    let options = SolveMovesOptions::default().with_words(words).with_budget(150_000);
    let expected = chain.solve_moves(&options).unwrap().run();
    assert!(expected.iter().any(|result| result.outcome == Outcome::Unknown));
    let mut task = chain.solve_moves(&options).unwrap();
    let mut slices = std::iter::repeat_with(|| task.advance(1_000)).enumerate();
    let (slice_count, results) = slices.find_map(|(index, output)| Some((index, output?))).unwrap();
    assert_eq!(results, expected);
    assert!((120..=150).contains(&slice_count), "{slice_count}");
}

#[test]
fn budget_includes_the_reductions() {
    /// Covers the reduction of the initial position, which always runs.
    const MARGIN_STEPS: u64 = 300;
    let chain = build_populous_chain(3000);
    let dictionary = bukva_core::app::chain::get_dictionary(&chain);
    let options = SolveMovesOptions::default().with_words(dictionary.entries().map(|entry| entry.word()));
    for budget in [0, 1_000, 20_000] {
        let mut moves_task = chain.solve_moves(&options.clone().with_budget(budget)).unwrap();
        assert!(moves_task.advance(budget + MARGIN_STEPS).is_some(), "solve_moves exceeded {budget} steps");
        let mut letters_task = chain.solve(&SolveOptions::default().with_budget(budget));
        assert!(letters_task.advance(budget + MARGIN_STEPS).is_some(), "solve exceeded {budget} steps");
    }
}
