//! The study of seats, against brute force over strings.

use std::collections::BTreeSet;

use bukva_core::Job;
use bukva_core::app::Command;
use bukva_core::app::hangman::{SeatStudy, StudySeats};
use bukva_core::hangman::{Hangman, TeamOptions};
use proptest::prelude::*;

use super::{build_index, generate_word_lists, group_by_pattern};
use crate::reference;

fn run_study(hangman: &Hangman, length: usize, seat_count: u32) -> SeatStudy {
    StudySeats { length, seat_count }.start(hangman).ok().unwrap().run().ok().unwrap()
}

fn list_distinguishing_letters(words: &[&str]) -> Vec<char> {
    let letters: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    letters.into_iter().filter(|letter| group_by_pattern(words, &letter.to_string()).len() > 1).collect()
}

/// The wins of each seat after `seat` guesses `letter`, and the solo misses. Later guesses are the best ones if `is_exact`.
fn evaluate_guess(words: &[&str], letter: char, seat: usize, seat_count: usize, is_exact: bool) -> (Vec<u32>, u32) {
    let (mut wins, mut misses) = (vec![0; seat_count], 0);
    for group in group_by_pattern(words, &letter.to_string()) {
        let is_miss = !group[0].contains(letter);
        let next_seat = (seat + usize::from(is_miss)) % seat_count;
        misses += u32::from(is_miss) * group.len() as u32;
        if group.len() == 1 {
            wins[next_seat] += 1;
            continue;
        }
        let mut letters = list_distinguishing_letters(&group);
        if !is_exact {
            let count_misses = |&letter: &char| group.iter().filter(|word| !word.contains(letter)).count();
            letters = Vec::from_iter(letters.into_iter().min_by_key(count_misses));
        }
        let outcomes: Vec<_> =
            letters.iter().map(|&letter| evaluate_guess(&group, letter, next_seat, seat_count, is_exact)).collect();
        let (best_wins, _) = outcomes.iter().rev().max_by_key(|outcome| outcome.0[next_seat]).unwrap();
        wins.iter_mut().zip(best_wins).for_each(|(sum, count)| *sum += count);
        misses += outcomes.iter().map(|outcome| outcome.1).min().unwrap();
    }
    (wins, misses)
}

fn assert_matches_brute_force(words: &[&str], seat_count: usize, is_exact: bool) {
    let study = run_study(&build_index(words), words[0].chars().count(), seat_count as u32);
    assert_eq!((study.is_exact, study.word_count as usize), (is_exact, words.len()));
    let evaluate_opening = |letter| (letter, evaluate_guess(words, letter, 0, seat_count, is_exact));
    let mut expected: Vec<_> = list_distinguishing_letters(words).into_iter().map(evaluate_opening).collect();
    expected.sort_by_key(|(_, (wins, _))| u32::MAX - wins[0]);
    let actual =
        study.openings.into_iter().map(|opening| (opening.letter, (opening.wins_by_seat, opening.solo_misses)));
    assert_eq!(actual.collect::<Vec<_>>(), expected);
}

proptest! {
    #![proptest_config(reference::create_proptest_config(200))]

    #[test]
    fn exact_study_equals_brute_force(words in generate_word_lists("abcdef", 3..4, 16), seat_count in 2..=6_usize) {
        let words: Vec<&str> = words.iter().map(String::as_str).filter(|word| !word.contains('-')).collect();
        prop_assume!(!words.is_empty());
        assert_matches_brute_force(&words, seat_count, true);
    }
}

#[test]
fn large_list_is_played_greedily_and_is_not_reported_as_exact() {
    let text = reference::read_text("tests/reference/ru-nouns.txt");
    let is_plain = |word: &&str| word.chars().count() == 4 && word.chars().all(|c| ('а'..='я').contains(&c));
    let words: BTreeSet<&str> = text.lines().filter(is_plain).take(300).collect();
    assert_matches_brute_force(&Vec::from_iter(words), 3, false);
}

#[test]
fn words_that_differ_in_one_letter_are_dealt_to_the_seats_in_order() {
    // Each miss removes one word, and the player who is left with one word names it.
    let hangman = build_index(["ax", "bx", "cx", "dx", "ex", "-y"]);
    for (seat_count, expected_wins) in [(2, &[3, 2][..]), (3, &[2, 2, 1]), (6, &[1, 1, 1, 1, 1, 0])] {
        let study = run_study(&hangman, 2, seat_count);
        assert_eq!((&study.openings[0].wins_by_seat[..], study.openings[0].solo_misses), (expected_wins, 10));
    }
    for (length, seat_count) in [(2, 1), (2, 7), (3, 2)] {
        assert!(StudySeats { length, seat_count }.start(&hangman).is_err());
    }
}

#[test]
fn simulated_wins_equal_those_of_team_games() {
    let all_words: Vec<String> = (0..200_u32).map(|n| format!("{:03o}", n * n % 509)).collect();
    let to_letters = |digits: &String| digits.bytes().map(|digit| char::from(digit - b'0' + b'a')).collect();
    let words: BTreeSet<String> = all_words.iter().map(to_letters).collect();
    let hangman = build_index(&words);
    let opening = run_study(&hangman, 3, 3).openings.remove(0);
    let mut wins_by_seat = vec![0; 3];
    for word in &words {
        let options = TeamOptions::default().with_players(["A", "B", "C"]).with_word(word);
        let mut game = hangman.new_team_game(&options).unwrap();
        let mut candidates: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut next_letter = Some(opening.letter);
        while let Some(letter) = next_letter {
            game = game.guess(&letter.to_string()).unwrap();
            let groups = group_by_pattern(&candidates, &letter.to_string());
            candidates = groups.into_iter().find(|group| group.contains(&word.as_str())).unwrap();
            let count_misses = |&letter: &char| candidates.iter().filter(|word| !word.contains(letter)).count();
            next_letter = list_distinguishing_letters(&candidates).into_iter().min_by_key(count_misses);
        }
        wins_by_seat[game.guess(word).unwrap_or(game).state().winner.unwrap()] += 1;
    }
    assert_eq!(opening.wins_by_seat, wins_by_seat);
}

/// The rows of the table in docs/figures.md.
#[test]
fn documented_figures_match_the_bundled_lists() {
    let documentation = reference::read_text("docs/figures.md");
    let mut missing_rows = Vec::new();
    for (name, lengths) in [("en-words", [4, 6, 8]), ("ru-nouns", [4, 6, 8])] {
        let hangman = Hangman::new(&reference::load_bundled_list(name)).unwrap();
        for length in lengths {
            let study = run_study(&hangman, length, 3);
            let best = &study.openings[0];
            let solo = study.openings.iter().min_by_key(|opening| opening.solo_misses).unwrap();
            let format_share = |&wins: &u32| format!("{:.1}%", 100.0 * f64::from(wins) / f64::from(study.word_count));
            let shares = best.wins_by_seat.iter().map(format_share).collect::<Vec<_>>().join(" | ");
            let row = format!("| `{name}` | {length} | {shares} | {} | {} |", best.letter, solo.letter);
            missing_rows.extend((!documentation.contains(&row)).then_some(row));
        }
    }
    assert!(missing_rows.is_empty(), "docs/figures.md lacks:\n{}", missing_rows.join("\n"));
}
