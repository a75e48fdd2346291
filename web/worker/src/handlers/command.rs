//! The handler of every command of the core.

use bukva_core::app::Command;
use bukva_core::words::Dictionary;
use bukva_protocol::{Failure, RemoteTarget, Request, RunCommand, Source};

use crate::{Context, Handler};

/// A command target that the worker builds from its description, or finds in the cache.
pub trait LoadTarget: RemoteTarget + Sized {
    async fn load_target(context: &Context, spec: &Self::Spec) -> Result<Self, Failure>;
}

impl LoadTarget for () {
    async fn load_target(_: &Context, (): &()) -> Result<(), Failure> {
        Ok(())
    }
}

impl LoadTarget for Dictionary {
    async fn load_target(context: &Context, source: &Source) -> Result<Self, Failure> {
        Ok(context.load_dictionary(source).await?.dictionary.clone())
    }
}

impl<C: Command<Target: LoadTarget>> Handler for RunCommand<C>
where
    Self: Request<Reply = C::Output>,
{
    async fn handle_request(self, context: &Context) -> Result<C::Output, Failure> {
        let needs_tail = |target: &C::Target| self.command.needs_tail(target);
        let target = load_sufficient_target(context, &self.target, C::TRIES_HEAD.then_some(&needs_tail)).await?;
        context.run_command(self.command, &target).await
    }
}

/// Builds a target from the head of its list if `needs_tail` is given and returns false for it, and otherwise from the
/// whole list.
pub async fn load_sufficient_target<T: LoadTarget>(
    context: &Context,
    spec: &T::Spec,
    needs_tail: Option<&dyn Fn(&T) -> bool>,
) -> Result<T, Failure> {
    let load_target = async || {
        let target = T::load_target(context, spec).await?;
        context.check_head(|| needs_tail.is_none_or(|needs_tail| needs_tail(&target)))?;
        Ok(target)
    };
    context.run_on_head_first(needs_tail.is_some(), load_target).await
}
