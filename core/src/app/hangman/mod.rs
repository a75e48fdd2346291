//! The commands of hangman, and the types and functions that only the app needs.

mod analysis;
mod explore;
mod game;
mod guessing;
mod team_game;
mod word_lists;

pub use analysis::{ComputeEquilibrium, ComputeOptimum, SweepByWord, SweepTotals};
pub use explore::{
    AnalyzeEquilibrium, AnalyzeOptimum, ComputeWinRates, CountLetters, EquilibriumReport, LetterStatistics,
    OptimumReport, Replay, ReplayWord, RunStudyPart, StudySeats,
};
pub use game::{Action, ApplyActions, ProveMoves, ReviewGame, TurnResult};
pub use guessing::{PlayWord, ProveLetter, Solution, SolvePosition, SuggestLetter};
pub use team_game::{
    ApplyTeamActions, TeamAction, TeamComputerOptions, TeamOpening, TeamResult, get_team_word, is_bounded_team_save,
};
pub use word_lists::{CheckLanguage, EntryPage, ListEntries, ListRoundWords, ListTopics, ParseWordLines, ParsedLines};

pub use crate::hangman::analysis::seats::{MAX_SEATS, OpeningTotals, SeatStudy};
pub use crate::hangman::analysis::sweep::{compute_loss_interval, compute_loss_rate};
pub use crate::hangman::game::clue::find_exact_entry;
pub use crate::hangman::game::state::get_move_letter;
pub use crate::hangman::game::team::options::{MAX_NAME_LENGTH, MAX_SCORE, PLAYER_COUNTS};
pub use crate::hangman::game::team::wheel::WHEEL;
pub use crate::hangman::position::BLANK;
pub use crate::hangman::strategy::guesser::DEFAULT_LIVES;
pub use crate::hangman::strategy::suggestion::compute_hit_chances;
