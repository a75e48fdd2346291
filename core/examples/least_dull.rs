//! Searches for a small set of names whose shortest chain is least dull, and prints the best set found.
//!
//!     cargo run --release -p bukva-core --example least_dull -- core/src/chain/puzzle/daily-ru.txt [SIZE] [SEED] [STEPS]
//!
//! A set's score is the number of detours in its shortest chain, times the number of moves by which hostile play from
//! the same letter is longer. The search is simulated annealing, so its result is not proven optimal.

use std::error::Error;

use bukva_core::Job;
use bukva_core::app::Command;
use bukva_core::app::chain::{CompareShortest, MarkedChain, ShortestComparison};
use bukva_core::chain::{Rules, WordChain};
use bukva_core::words::Dictionary;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The temperature falls linearly to 0 over this many steps, and is then reset.
const STEPS_PER_CYCLE: usize = 50_000;
const MAX_TEMPERATURE: f64 = 2.0;

fn compare_chains(names: &[&str]) -> ShortestComparison {
    let dictionary = Dictionary::from_words(names.iter().copied()).expect("the set is within the size limit");
    let chain = WordChain::new(&dictionary, &Rules::default()).expect("the set has playable names");
    let comparison = CompareShortest { start: None }.start(&chain).and_then(Job::run);
    comparison.expect("the set has no offensive flags")
}

/// The score of the set. One name that ends on a letter with no reply makes it 0, so such names count against it, to
/// give the search a gradient.
fn compute_fitness(ShortestComparison { pairs, shortest, hostile, .. }: &ShortestComparison) -> f64 {
    let dead_ends = pairs.iter().filter(|pair| pairs.iter().all(|reply| reply.from != pair.to));
    let score = shortest.count_detours() * (hostile.moves.len() - shortest.moves.len());
    score as f64 - 4.0 * f64::from(dead_ends.map(|pair| pair.words).sum::<u32>())
}

fn print_chain(label: &str, chain: &MarkedChain) {
    let words: Vec<_> = chain.moves.iter().map(|marked_move| marked_move.word.as_str()).collect();
    println!("{label}: {} names, {} detours: {}", words.len(), chain.count_detours(), words.join(" → "));
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let text = std::fs::read_to_string(arguments.next().ok_or("expected the path of a file with one name a line")?)?;
    let mut parse_number = |default: usize| arguments.next().map_or(Ok(default), |argument| argument.parse());
    let (size, seed, step_count) = (parse_number(20)?, parse_number(1)?, parse_number(400_000)?);
    // The set is the first `size` items.
    let mut names: Vec<&str> = text.lines().collect();
    if !(1..names.len()).contains(&size) {
        return Err(format!("SIZE must be from 1 to {}, but is {size}", names.len().saturating_sub(1)).into());
    }
    let mut generator = Pcg32::seed_from_u64(seed as u64);
    names.shuffle(&mut generator);

    let mut fitness = compute_fitness(&compare_chains(&names[..size]));
    let (mut best_fitness, mut best_set) = (fitness, names[..size].to_vec());
    for step in 0..step_count {
        let temperature = MAX_TEMPERATURE * (1.0 - (step % STEPS_PER_CYCLE) as f64 / STEPS_PER_CYCLE as f64);
        let (inner_index, outer_index) = (generator.random_range(0..size), generator.random_range(size..names.len()));
        names.swap(inner_index, outer_index);
        let next_fitness = compute_fitness(&compare_chains(&names[..size]));
        if next_fitness < fitness + temperature * libm::log(generator.random()) {
            names.swap(inner_index, outer_index);
            continue;
        }
        fitness = next_fitness;
        if fitness > best_fitness {
            (best_fitness, best_set) = (fitness, names[..size].to_vec());
        }
    }

    best_set.sort_unstable();
    let ShortestComparison { shortest, hostile, .. } = compare_chains(&best_set);
    println!("{}", best_set.join(", "));
    print_chain("Shortest", &shortest);
    print_chain("Hostile", &hostile);
    Ok(())
}
