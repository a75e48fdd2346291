//! Prints the duration of one call in milliseconds to standard error, for the `scaling` benchmark.
//!
//! `cargo run --profile bench -p bukva-core --example time_call -- FILE CALL OPTIONS`
//!
//! `FILE` has one entry per line. `CALL`, such as `WordChain.longest`, and the JSON `OPTIONS` are as in JavaScript.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use bukva_core::Job;
use bukva_core::chain::{Rules, WordChain};
use bukva_core::hangman::Hangman;
use bukva_core::names::{NameModel, Training};
use bukva_core::words::Dictionary;
use serde_json::{Value, from_str};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, call, options] = &arguments[..] else { return Err("Expected the arguments FILE CALL OPTIONS.".into()) };
    let text = std::fs::read_to_string(path)?;
    let dictionary = Dictionary::from_words(text.lines())?;
    let build_chain = || WordChain::new(&dictionary, &Rules::default());
    let train_model = || NameModel::train(&dictionary, Training::default());
    let elapsed_ms = match call.as_str() {
        "Dictionary.fromWords" => measure_ms(text, |text| Ok(Dictionary::from_words(text.lines())?)),
        "WordChain.constructor" => measure_ms((), |()| Ok(build_chain()?)),
        "WordChain.iterate" => measure_ms(build_chain()?, |chain| Ok(chain.iterate(&from_str(options)?)?.run())),
        "WordChain.longest" => measure_ms(build_chain()?, |chain| Ok(chain.longest(&from_str(options)?).run())),
        "WordChain.shortest" => measure_ms(build_chain()?, |chain| Ok(chain.shortest(&from_str(options)?)?.run())),
        "WordChain.suggest" => measure_ms(build_chain()?, |chain| Ok(chain.suggest(&from_str(options)?)?.run())),
        "WordChain.memorise" => measure_ms(build_chain()?, |chain| Ok(chain.memorise(&from_str(options)?)?.run())),
        "Hangman.constructor" => measure_ms((), |()| Ok(Hangman::new(&dictionary)?)),
        "Hangman.newGame" => {
            measure_ms(Hangman::new(&dictionary)?, |hangman| Ok(hangman.new_game(&from_str(options)?)?))
        }
        "Hangman.suggest" => measure_ms(Hangman::new(&dictionary)?, |hangman| {
            let fields: Value = from_str(options)?;
            let position = hangman.position(fields["pattern"].as_str().unwrap_or_default(), "")?;
            Ok(hangman.suggest(&position, &from_str(options)?)?.run())
        }),
        "NameModel.train" => measure_ms((), |()| Ok(train_model()?)),
        "NameModel.generate" => measure_ms(train_model()?, |model| Ok(model.generate(&from_str(options)?)?.run())),
        _ => Err(format!("Unknown CALL: {call}.").into()),
    }?;
    eprintln!("{elapsed_ms}");
    Ok(())
}

/// The lesser of the wall time and, where it is known, the CPU time of `call`.
fn measure_ms<Receiver, Output>(
    receiver: Receiver,
    call: impl FnOnce(&Receiver) -> Result<Output, Box<dyn Error>>,
) -> Result<f64, Box<dyn Error>> {
    let (start_cpu_ms, start_time) = (read_cpu_time_ms(), Instant::now());
    let _output = black_box(call(&receiver)?);
    let wall_ms = start_time.elapsed().as_secs_f64() * 1e3;
    Ok(read_cpu_time_ms().zip(start_cpu_ms).map_or(wall_ms, |(end, start)| wall_ms.min(end - start)))
}

/// `None` except on Linux.
fn read_cpu_time_ms() -> Option<f64> {
    // The scheduler updates the counter when the thread yields, and otherwise only at each tick.
    std::thread::yield_now();
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(statistics.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}
