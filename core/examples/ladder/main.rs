//! Prints the win rates of simulated players against each level of word chain, as a Markdown table.
//!
//!     cargo run --release -p bukva-core --example ladder -- static/lists/ru-cities.tsv [GAMES]

mod player;

use std::error::Error;

use bukva_core::chain::{Level, Rules, WordChain};
use bukva_core::words::Dictionary;

const VOCABULARY_SIZES: [usize; 5] = [100, 240, 250, 500, 1_000];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path =
        arguments.next().ok_or("expected a list path as the first argument, such as static/lists/ru-cities.tsv")?;
    let game_count = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let chain = WordChain::new(&Dictionary::from_list(&std::fs::read_to_string(path)?)?, &Rules::default())?;

    println!("| Level | {} |", VOCABULARY_SIZES.map(|vocabulary_size| vocabulary_size.to_string()).join(" | "));
    println!("|---|{}", "---|".repeat(VOCABULARY_SIZES.len()));
    for &level in Level::LADDER {
        let win_rates = VOCABULARY_SIZES.map(|vocabulary_size| {
            format!("{:.0}%", 100.0 * player::measure_win_rate(&chain, vocabulary_size, level, game_count))
        });
        println!("| `{}` | {} |", format!("{level:?}").to_lowercase(), win_rates.join(" | "));
    }
    Ok(())
}
