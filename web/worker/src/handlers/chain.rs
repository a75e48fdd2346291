//! The command targets and requests of word chain.

use bukva_core::Language;
use bukva_core::app::Command;
use bukva_core::app::chain::{
    Action, CompareSave, CompareShortest, FindCounterexample, FindLongest, FindTargetLetters, GetAdvice,
    GetDailyPuzzle, GetListProfile, GetPracticePuzzle, GetStrongMoves, ListWords, RunWalks, SummarizeGraph, TraceWalk,
    find_shortage, get_dictionary, needs_tail,
};
use bukva_core::chain::{
    ChainError, Comparison, ComputerOptions, Game, MemoriseOptions, Refusal, ReviewOptions, SavedGame, SolveOptions,
    SummaryOptions, WordChain,
};
use bukva_protocol::requests::chain::{ChainSpec, CompareGames, GameSnapshot, GameSpec, MoveRefusal, UpdateGame};
use bukva_protocol::{Failure, RunCommand, from_js, to_js};
use js_sys::JSON;

use super::command::LoadTarget;
use crate::{Context, Handler};

handles! {
    chain: [RunCommand<GetListProfile>, UpdateGame],
    chain_friend: [CompareGames],
    chain_puzzle: [RunCommand<GetDailyPuzzle>, RunCommand<GetPracticePuzzle>],
    chain_analysis: [
        RunCommand<SummarizeGraph>,
        RunCommand<FindTargetLetters>,
        RunCommand<ListWords>,
        RunCommand<RunWalks>,
        RunCommand<TraceWalk>,
        RunCommand<FindLongest>,
        RunCommand<CompareShortest>,
        RunCommand<SolveOptions>,
        RunCommand<MemoriseOptions>,
        RunCommand<FindCounterexample>,
        RunCommand<GetAdvice>,
        RunCommand<GetStrongMoves>,
        RunCommand<ReviewOptions>,
    ],
}

impl LoadTarget for WordChain {
    async fn load_target(context: &Context, setup: &ChainSpec) -> Result<Self, Failure> {
        let list = context.load_dictionary(&setup.source).await?;
        let mut chain = list.get_or_build(setup.rules.clone(), || Self::new(&list.dictionary, &setup.rules))?;
        if let Some(max_entry_count) = setup.max_entry_count {
            chain = list.get_or_build((setup.rules.clone(), max_entry_count), || chain.best_known(max_entry_count))?;
        }
        Ok(Self::clone(&chain))
    }
}

impl LoadTarget for Game {
    async fn load_target(context: &Context, spec: &GameSpec) -> Result<Self, Failure> {
        match spec {
            GameSpec::New(setup, options) => {
                context.run_command(options.clone(), &WordChain::load_target(context, setup).await?).await
            }
            GameSpec::Saved(setup, save) => {
                context.run_command(parse_save(save)?, &WordChain::load_target(context, setup).await?).await
            }
        }
    }
}

impl LoadTarget for Language {
    async fn load_target(_: &Context, language: &Self) -> Result<Self, Failure> {
        Ok(*language)
    }
}

fn parse_save(json: &str) -> Result<SavedGame, ChainError> {
    JSON::parse(json).ok().and_then(|value| from_js(value).ok()).ok_or(ChainError::NotASave)
}

fn build_move_refusal(chain: &WordChain, game: &Game, action: Action, mut refusal: Refusal) -> MoveRefusal {
    if let Refusal::WrongLetter { letter, .. } = &mut refusal {
        *letter = get_dictionary(chain).orthography().to_uppercase_char(*letter);
    }
    let spelling_suggestions =
        if let Refusal::NotInList { suggestions, .. } = &refusal { suggestions.clone() } else { vec![] };
    let insistable_name = match action {
        Action::PlayWord(word) if game.insist(&word).is_ok() => Some(word),
        _ => None,
    };
    MoveRefusal { reason: refusal.into(), suggestions: spelling_suggestions, insistable_name }
}

impl Handler for UpdateGame {
    async fn handle_request(self, context: &Context) -> Result<GameSnapshot, Failure> {
        context.run_on_head_first(true, async || update_game(&self, context).await).await
    }
}

async fn update_game(request: &UpdateGame, context: &Context) -> Result<GameSnapshot, Failure> {
    let mut game = Game::load_target(context, &request.game).await?;
    let (GameSpec::New(setup, _) | GameSpec::Saved(setup, _)) = &request.game;
    let chain = WordChain::load_target(context, setup).await?;
    let mut move_refusal = None;
    if let Some(action) = request.action.clone() {
        context.check_head(|| action.needs_tail(&game))?;
        match context.run_command(action.clone(), &game).await? {
            Ok(next_game) => game = next_game,
            Err(refusal) => move_refusal = Some(build_move_refusal(&chain, &game, action, refusal)),
        }
    }
    context.check_head(|| needs_tail(&game))?;
    let state = game.state();
    let is_after_computer_move = request.has_computer && request.player == Some(state.turn);
    let shortage = is_after_computer_move.then(|| find_shortage(&game)).flatten();
    // The computer's vocabulary may continue in the tail.
    context.check_head(|| shortage.is_some() && Action::ComputerMove(ComputerOptions::default()).needs_tail(&game))?;
    let summary_options =
        request.player.map(|player| SummaryOptions::default().with_player(player)).unwrap_or_default();
    Ok(GameSnapshot {
        save: JSON::stringify(&to_js(&game.save())?).map_err(|_| ChainError::NotASave)?.into(),
        state,
        shortage,
        refusal: move_refusal,
        hint: game.hint(),
        has_hint: game.take_hint().is_some(),
        is_shiritori: chain.rules().shiritori == Some(true),
        summary: game.summary(&summary_options)?,
    })
}

impl Handler for CompareGames {
    async fn handle_request(self, context: &Context) -> Result<Comparison, Failure> {
        let game = Game::load_target(context, &GameSpec::Saved(self.setup, self.stored_save)).await?;
        context.run_command(CompareSave(parse_save(&self.received_save)?), &game).await
    }
}
