//! User-supplied word sets: parsing words with clues, one pupil's attempt, and the results of a class.
//!
//! ```
//! use bukva_core::hangman::class::{Attempt, ResultTable, read_lines};
//! use bukva_core::hangman::{GameOptions, Hangman};
//! use bukva_core::words::{Dictionary, ParseOptions};
//!
//! let (lines, _) = read_lines("cat - it purrs\nox\tit pulls a plough", &ParseOptions::default())?;
//! assert_eq!((lines[1].word.as_str(), lines[1].clue.as_str()), ("ox", "it pulls a plough"));
//!
//! let hangman = Hangman::new(&Dictionary::from_words(["cat", "ox"])?)?;
//! let mut attempt = Attempt::new(lines.iter().map(|line| line.word.clone()).collect());
//! while let Some(number) = attempt.current() {
//!     let options = GameOptions::default().with_word(&lines[number].word).with_lives(1);
//!     let game = hangman.new_game(&options)?.guess(["cat", "z"][number])?;
//!     attempt.play(game.save(), game.state().status);
//!     attempt.next_word();
//! }
//! let table = ResultTable::new(&[attempt.marks()]);
//! assert_eq!((table.words[0].word.as_str(), table.words[0].missed), ("ox", 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod lines;
mod table;

pub use attempt::{Attempt, Mark};
pub use lines::{Line, MAX_WORDS, Remark, read_lines};
pub use table::{ResultTable, WordTotals};
