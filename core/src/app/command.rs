use serde::de::DeserializeOwned;

use super::Diagnostic;
use crate::Task;

/// A started command. It fails immediately on invalid arguments, or on completion if the computation fails.
pub type CommandResult<Output> = Result<Task<Result<Output, Diagnostic>>, Diagnostic>;

/// A serialisable call on a dictionary, an index, a model or a game.
///
/// The worker and the npm package both dispatch these, and add only what is specific to the host: where the target
/// comes from, and how the output crosses into JavaScript. An option struct is its own command where it has one use.
pub trait Command: DeserializeOwned + 'static {
    /// The identifier in worker messages. Unique among commands and requests.
    const NAME: &'static str;

    /// Whether the site's worker first builds the target from the head of a large list. See
    /// [`needs_tail`](Self::needs_tail).
    const TRIES_HEAD: bool = false;

    /// The value that the command runs on.
    type Target;

    /// The result of a successful run.
    type Output: Send + 'static;

    /// Validates the arguments, and returns the task that computes the output.
    fn start(self, target: &Self::Target) -> CommandResult<Self::Output>;

    /// Whether the output on `head_target`, which is built from the head of a list, may differ from the output on the
    /// whole list.
    fn needs_tail(&self, _head_target: &Self::Target) -> bool {
        true
    }
}
