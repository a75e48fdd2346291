//! The generic request that runs a command of the core.

use bukva_core::app::Command;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Request;

/// A command target that lives in the worker, such as a dictionary, an index or a game.
pub trait RemoteTarget {
    /// The serialisable description from which the worker builds the target.
    type Spec: Clone + PartialEq + Serialize + DeserializeOwned + 'static;
}

/// The target of a command that needs no dictionary.
impl RemoteTarget for () {
    type Spec = ();
}

/// Runs `command` on the target that `target` describes, and replies with its output.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "C: Serialize", deserialize = ""))]
pub struct RunCommand<C: Command<Target: RemoteTarget>> {
    pub target: <C::Target as RemoteTarget>::Spec,
    pub command: C,
}

impl<C: Command<Target: RemoteTarget>> RunCommand<C> {
    pub fn new(target: <C::Target as RemoteTarget>::Spec, command: C) -> Self {
        Self { target, command }
    }
}

// Derived implementations would require `Clone` and `PartialEq` of the target, and not only of its spec.
impl<C: Command<Target: RemoteTarget> + Clone> Clone for RunCommand<C> {
    fn clone(&self) -> Self {
        Self::new(self.target.clone(), self.command.clone())
    }
}

impl<C: Command<Target: RemoteTarget> + PartialEq> PartialEq for RunCommand<C> {
    fn eq(&self, other: &Self) -> bool {
        self.target == other.target && self.command == other.command
    }
}

impl<C> Request for RunCommand<C>
where
    C: Command<Target: RemoteTarget, Output: Serialize + DeserializeOwned> + Serialize,
{
    const NAME: &'static str = C::NAME;
    type Reply = C::Output;
}
