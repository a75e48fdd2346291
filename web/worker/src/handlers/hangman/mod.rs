//! The requests of hangman's views.

mod clues;
mod targets;

use bukva_core::app::hangman::{
    AnalyzeEquilibrium, AnalyzeOptimum, ApplyActions, ApplyTeamActions, CheckLanguage, ComputeWinRates, CountLetters,
    ListEntries, ListRoundWords, ListTopics, ParseWordLines, ProveLetter, ProveMoves, ReplayWord, ReviewGame,
    RunStudyPart, SolvePosition, StudySeats,
};
use bukva_protocol::RunCommand;
use bukva_protocol::requests::hangman::LookUpMeaning;

handles! {
    hangman: [
        LookUpMeaning,
        RunCommand<ApplyActions>,
        RunCommand<ListRoundWords>,
        RunCommand<ListTopics>,
    ],
    hangman_teams: [RunCommand<ApplyTeamActions>],
    hangman_class: [RunCommand<ListEntries>],
    reader: [RunCommand<ParseWordLines>],
    hangman_analysis: [
        RunCommand<AnalyzeEquilibrium>,
        RunCommand<AnalyzeOptimum>,
        RunCommand<CheckLanguage>,
        RunCommand<ComputeWinRates>,
        RunCommand<CountLetters>,
        RunCommand<ProveLetter>,
        RunCommand<ProveMoves>,
        RunCommand<ReplayWord>,
        RunCommand<ReviewGame>,
        RunCommand<RunStudyPart>,
        RunCommand<SolvePosition>,
        RunCommand<StudySeats>,
    ],
}
