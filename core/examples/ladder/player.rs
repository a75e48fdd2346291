//! A simulated player who knows the best-known entries, and plays a random legal one.

use bukva_core::Job;
use bukva_core::chain::{ComputerOptions, Exit, GameOptions, Level, WordChain, WordsOptions};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The fraction of `game_count` games that a player with `vocabulary_size` entries wins against `level`, moving first.
pub fn measure_win_rate(chain: &WordChain, vocabulary_size: usize, level: Level, game_count: u32) -> f64 {
    let player_chain = chain.best_known(vocabulary_size).expect("the best-known entries can be played");
    let win_count = (0..game_count).filter(|&seed| simulate_game(chain, &player_chain, level, seed)).count();
    win_count as f64 / f64::from(game_count)
}

fn simulate_game(chain: &WordChain, player_chain: &WordChain, level: Level, seed: u32) -> bool {
    let options = GameOptions::default().with_level(level).with_seed(seed);
    let mut generator = Pcg32::seed_from_u64(seed.into());
    let mut game = chain.new_game(&options).expect("the options are valid");
    while !game.is_over() {
        let words_options = game
            .last_move()
            .map(|last_move| WordsOptions::default().with_starts_on(last_move.ends_on))
            .unwrap_or_default();
        let names = player_chain.words(&words_options).ok();
        let mut names: Vec<&str> = names.iter().flat_map(|names| names.iter()).collect();
        // Sample without replacement until a name is accepted; used names are refused.
        game = loop {
            if names.is_empty() {
                break game.leave(Exit::Resigned).expect("the game is not over");
            }
            let name = names.swap_remove(generator.random_range(0..names.len() as u32) as usize);
            if let Ok(next_game) = game.play(name) {
                break next_game;
            }
        };
        if let Ok(move_task) = game.computer_move(&ComputerOptions::default()) {
            game = move_task.run();
        }
    }
    game.state().winner == Some(0)
}
