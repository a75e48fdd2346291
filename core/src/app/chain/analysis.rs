//! The analyses whose option structs are their commands.

use crate::app::{Command, CommandResult};
use crate::chain::{
    IterateOptions, Lesson, LetterOutcome, Longest, LongestOptions, MemoriseOptions, MoveOutcome, Shortest,
    ShortestOptions, SolveMovesOptions, SolveOptions, SuggestOptions, Suggestion, Walk, WordChain,
};

impl Command for IterateOptions {
    const NAME: &'static str = "chain-iterate";
    type Target = WordChain;
    type Output = Walk;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.iterate(&self)?.map(Ok))
    }
}

impl Command for LongestOptions {
    const NAME: &'static str = "chain-longest";
    type Target = WordChain;
    type Output = Longest;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.longest(&self).map(Ok))
    }
}

impl Command for ShortestOptions {
    const NAME: &'static str = "chain-shortest";
    type Target = WordChain;
    type Output = Shortest;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.shortest(&self)?.map(Ok))
    }
}

impl Command for SolveOptions {
    const NAME: &'static str = "chain-solve";
    type Target = WordChain;
    type Output = Vec<LetterOutcome>;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.solve(&self).map(Ok))
    }
}

impl Command for SolveMovesOptions {
    const NAME: &'static str = "chain-solve-moves";
    type Target = WordChain;
    type Output = Vec<MoveOutcome>;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.solve_moves(&self)?.map(Ok))
    }
}

impl Command for SuggestOptions {
    const NAME: &'static str = "chain-suggest";
    type Target = WordChain;
    type Output = Vec<Suggestion>;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.suggest(&self)?.map(Ok))
    }
}

impl Command for MemoriseOptions {
    const NAME: &'static str = "chain-memorise";
    type Target = WordChain;
    type Output = Lesson;

    fn start(self, chain: &WordChain) -> CommandResult<Self::Output> {
        Ok(chain.memorise(&self)?.map(Ok))
    }
}
