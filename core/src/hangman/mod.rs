//! Hangman: six guessing strategies, five hosts, dictionary analyses and games.
//!
//! A guess reveals every occurrence of the letter, or costs a life. Non-letter characters are visible from the start.
//! Ties between letters are broken by code-point order.
//!
//! ```
//! use bukva_core::Job;
//! use bukva_core::hangman::{Guesser, Hangman, Scope, Strategy};
//! use bukva_core::words::Dictionary;
//!
//! let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
//! let position = hangman.position("a__", "e")?;
//! assert_eq!(hangman.suggest(&position, &Guesser::default())?.run().letter, Some('b'));
//!
//! let lost = |strategy| hangman.sweep(&Guesser::new(strategy, 1), &Scope::default()).map(|job| job.run().lost);
//! assert_eq!((lost(Strategy::Greedy)?, lost(Strategy::Planner)?), (3, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod analysis;
pub mod class;
pub(crate) mod game;
pub(crate) mod position;
pub(crate) mod strategy;

mod error;
mod facade;
mod hash_map;
mod index;
mod search;
mod ticks;

pub use analysis::proof::Proof;
pub use analysis::study::{Stage, Study, StudyOptions};
pub use analysis::sweep::{Scope, Sweep, WordLosses};
pub use analysis::win_rates::WinRateOptions;
pub use error::HangmanError;
pub use facade::{Hangman, LengthCount};
pub use game::Game;
pub use game::host::Host;
pub use game::options::{ComputerOptions, GameOptions};
pub use game::refusal::Refusal;
pub use game::review::ReviewedMove;
pub use game::save::SavedGame;
pub use game::state::{Move, MoveKind, State, Status};
pub use game::team::TeamGame;
pub use game::team::options::{Strength, TeamOptions};
pub use game::team::save::SavedTeamGame;
pub use game::team::state::{TeamMove, TeamMoveKind, TeamState};
pub use game::team::wheel::{Sector, Spin};
pub use position::Position;
pub use strategy::equilibrium::{Equilibrium, HostWord};
pub use strategy::guesser::{Guesser, Strategy};
pub use strategy::history::Checkpoint;
pub use strategy::optimal::Optimum;
pub use strategy::playout::Playout;
pub use strategy::suggestion::{LetterChance, LetterCount, Suggestion};
