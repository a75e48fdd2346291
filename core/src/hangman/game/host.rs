use serde::{Deserialize, Serialize};

/// The algorithm that selects the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type_prefix = "Hangman"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Host {
    /// The words flagged as easy, or the top-ranked cities. In a list with neither, the lowest third of the familiar
    /// words by simulated miss count.
    Easy,
    /// The middle third by simulated miss count. It includes the lowest third if the list has words for the easy host.
    #[default]
    Normal,
    /// The highest third by simulated miss count.
    Hard,
    /// Changes its word to maximise the forced misses, consistently with all earlier answers.
    Evil,
    /// Samples from the distribution over familiar words that minimises the win rate of a guesser who knows it.
    Equilibrium,
}
