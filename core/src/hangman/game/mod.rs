//! A game in which a player, or the computer on their behalf, guesses.

pub mod clue;
pub mod context;
pub mod host;
pub mod keyboard;
pub mod options;
pub mod refusal;
pub mod review;
pub mod save;
pub mod secret;
pub mod state;
pub mod team;

mod evil;
mod host_pool;
mod restore;

use std::fmt;
use std::sync::Arc;

use self::context::GameContext;
use self::evil::{HostQuery, choose_evil_word};
use self::host::Host;
use self::options::{ComputerOptions, GameOptions};
use self::refusal::Refusal;
use self::save::SavedGame;
use self::state::{Move, MoveKind, State, Status, get_move_letter};
use super::error::HangmanError;
use super::position::{BLANK, Position, escape_blank};
use super::strategy::guesser::{Guesser, Strategy, validate_lives};
use super::strategy::suggest::suggest_move;
use crate::task::{StepBudget, Task, block_on};
use crate::words::{Dictionary, Script, is_letter};

/// An immutable game state. Each move returns a new value.
///
/// The evil host only changes to a word that is consistent with all earlier answers, so the word and the moves
/// determine the state.
#[derive(Clone)]
pub struct Game {
    context: Arc<GameContext>,
    record: SavedGame,
    /// The key of the word, without an article that is shown from the start.
    key: Vec<char>,
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Game").field("record", &self.record).finish_non_exhaustive()
    }
}

impl Game {
    /// See `Hangman::new_game`.
    pub(super) async fn new(
        context: &Arc<GameContext>,
        options: &GameOptions,
        step_budget: &StepBudget,
    ) -> Result<Self, HangmanError> {
        let &GameOptions { host, lives, seed, .. } = options;
        validate_lives(lives)?;
        let topic = options.topic.clone().filter(|_| options.word.is_none());
        let context = topic.as_ref().map_or_else(|| Ok(context.clone()), |topic| context.select_topic(topic))?;
        let lexicon = context.lexicon();
        let (word, host): (String, _) = match &options.word {
            Some(word) => (secret::replace_homoglyphs(&secret::to_display_form(word)), None),
            None => {
                (context.get_host_pool().choose_word(lexicon, options, step_budget).await?.word().into(), Some(host))
            }
        };
        let orthography = lexicon.dictionary.orthography();
        let article = if options.show_articles { orthography.find_article(&word) } else { "" }.into();
        Self::from_initial_save(&context, SavedGame { article, topic, ..SavedGame::new(word, host, lives, seed) })
    }

    fn from_initial_save(context: &Arc<GameContext>, record: SavedGame) -> Result<Self, HangmanError> {
        let lexicon = context.lexicon();
        let article_length = lexicon.dictionary.orthography().split_cells(&record.article).len();
        let key: Vec<char> = lexicon.to_secret_key(&record.word)?.chars().skip(article_length).collect();
        if !record.word.starts_with(&record.article) || !key.iter().copied().any(is_letter) {
            return Err(HangmanError::NoLetters);
        }
        Ok(Self { context: context.clone(), record, key })
    }

    fn dictionary(&self) -> &Dictionary {
        &self.context.lexicon().dictionary
    }

    /// Whether this game on the head of a list may differ from the game on the whole list, now or, if `has_new_moves`,
    /// after further moves.
    pub(crate) fn needs_tail(&self, has_new_moves: bool) -> bool {
        // These two hosts search the whole list's index: one for its first word, and the other at each guess.
        self.dictionary().get_tail_summary().is_none()
            || (self.record.host == Some(Host::Equilibrium) && self.record.moves.is_empty())
            || (self.record.host == Some(Host::Evil) && has_new_moves)
    }

    /// Guesses a letter or the whole word. A wrong word costs one life, like a wrong letter.
    ///
    /// # Errors
    ///
    /// A [`Refusal`] if the game is over, or the guess is a repeat, has no letter, is in another script
    /// or has the wrong length.
    pub fn guess(&self, input: &str) -> Result<Self, Refusal> {
        let (kind, guess) = self.parse_guess(input)?;
        self.apply_move(kind, guess)
    }

    /// [`guess`](Self::guess) as a task, since the evil host searches before it answers.
    pub fn guess_task(&self, input: &str) -> Task<Result<Self, Refusal>> {
        let (game, parsed_guess) = (self.clone(), self.parse_guess(input));
        Task::new(|step_budget| async move {
            let (kind, guess) = parsed_guess?;
            game.answer_move(kind, guess, &step_budget).await
        })
    }

    fn parse_guess(&self, input: &str) -> Result<(MoveKind, String), Refusal> {
        self.ensure_not_over()?;
        let guess = self.compute_guess_key(input);
        let letters: Vec<char> = guess.chars().collect();
        let is_foreign = |&character: &char| {
            !self.iter_letters().any(|word_letter| Script::from_char(word_letter) == Script::from_char(character))
        };
        if let Some(letter) = letters.iter().copied().find(is_foreign) {
            let meant =
                keyboard::convert_layout(letter).filter(|character| is_letter(*character) && !is_foreign(character));
            return Err(Refusal::WrongLayout { letter, meant });
        }
        let key = String::from_iter(&self.key);
        match letters[..] {
            [] => Err(Refusal::NotALetter),
            [letter] => Ok((MoveKind::Letter, letter.into())),
            _ if self.dictionary().orthography().is_spelling_of(&guess, &key) => Ok((MoveKind::Word, key)),
            _ if letters.len() == self.iter_letters().count() => {
                Ok((MoveKind::Word, self.merge_with_separators(&letters)))
            }
            _ if self.is_digraph_spelling(&letters) => Ok((MoveKind::Word, letters.iter().collect())),
            _ => Err(Refusal::WrongLength { letters: self.iter_letters().count() }),
        }
    }

    /// Reveals the first hidden letter at no cost in lives. A game has one hint per three distinct letters, and at
    /// least one. The last hidden letter is never revealed.
    ///
    /// # Errors
    ///
    /// [`Refusal::GameOver`] or [`Refusal::NoHints`].
    pub fn hint(&self) -> Result<Self, Refusal> {
        self.ensure_not_over()?;
        let hint_letter =
            self.collect_hidden_letters(&self.position()).first().copied().filter(|_| self.count_remaining_hints() > 0);
        self.apply_move(MoveKind::Hint, hint_letter.ok_or(Refusal::NoHints)?.into())
    }

    /// Makes the next guess with `options.strategy`, which sees the position but not the word.
    ///
    /// The task's result is [`Refusal::GameOver`] or [`Refusal::OutOfLetters`] if no move is possible.
    ///
    /// ```
    /// # use bukva_core::Job;
    /// # use bukva_core::hangman::{ComputerOptions, GameOptions, Hangman};
    /// # use bukva_core::words::Dictionary;
    /// let hangman = Hangman::new(&Dictionary::from_words(["abc", "abd", "aef", "egh"])?)?;
    /// let game = hangman.new_game(&GameOptions::default().with_word("abd"))?;
    /// let game = game.computer_move(&ComputerOptions::default()).run()?;
    /// assert_eq!(game.state().pattern, "a__");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn computer_move(&self, options: &ComputerOptions) -> Task<Result<Self, Refusal>> {
        let position = self.position();
        // A wrong whole-word guess costs a life but is not among the position's misses.
        let lives = self.count_remaining_lives() + position.misses().len() as u32;
        // After the game is over the move is refused, so the cheapest strategy is used.
        let strategy = if self.is_over() { Strategy::Greedy } else { options.strategy };
        let guesser = Guesser { seed: self.record.seed, budget: options.budget, ..Guesser::new(strategy, lives) };
        let game = self.clone();
        Task::new(|step_budget| async move {
            let suggestion = suggest_move(&game.context.strategies, &position, guesser, &step_budget).await;
            game.ensure_not_over()?;
            game.answer_move(MoveKind::Letter, suggestion.letter.ok_or(Refusal::OutOfLetters)?.into(), &step_budget)
                .await
        })
    }

    /// The game before its last move; `None` at the start.
    pub fn undo(&self) -> Option<Self> {
        let mut previous_game = self.clone();
        previous_game.record.moves.pop()?;
        Some(previous_game)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.compute_status() != Status::Playing
    }

    /// The state visible to the guesser.
    pub fn state(&self) -> State {
        let position = self.position();
        let status = self.compute_status();
        let SavedGame { word, article, host, lives, moves, .. } = self.record.clone();
        let render_cell = |(text, cell): (String, &Option<char>)| {
            if cell.is_some() || status == Status::Won {
                text.chars().map(escape_blank).collect()
            } else {
                String::from(BLANK)
            }
        };
        let cells = self.dictionary().orthography().split_cells(&word[article.len()..]);
        State {
            status,
            over: status != Status::Playing,
            pattern: article.clone() + &cells.into_iter().zip(position.cells()).map(render_cell).collect::<String>(),
            article,
            misses: position.misses().iter().collect(),
            lives,
            lives_left: self.count_remaining_lives(),
            hints_left: if status == Status::Playing { self.count_remaining_hints() } else { 0 },
            moves,
            alphabet: keyboard::build_keyboard(&self.key, self.dictionary()).into_iter().collect(),
            host,
            word: (status != Status::Playing).then_some(word),
        }
    }

    /// The position that results from the letter guesses and hints so far. It omits an article that is shown from the
    /// start.
    pub fn position(&self) -> Position {
        let mut position = Position::from_hidden_key(&self.key);
        for letter in self.record.moves.iter().filter_map(get_move_letter) {
            position.apply_guess(letter, &self.key);
        }
        position
    }

    /// The letters of the key of `input`. A guess that is longer than the word loses the shown article, or one of its
    /// alternatives, as in “el/la”.
    fn compute_guess_key(&self, input: &str) -> String {
        let extract_letters = |text: &str| self.dictionary().compute_key(text).replace(|c| !is_letter(c), "");
        let guess = extract_letters(input);
        if guess.chars().count() <= self.iter_letters().count()
            || self.dictionary().orthography().is_spelling_of(&guess, &String::from_iter(&self.key))
        {
            return guess;
        }
        let article = self.record.article.as_str();
        let has_word_length = |rest: &&str| rest.chars().count() >= self.iter_letters().count();
        let mut prefixes = [article].into_iter().chain(article.split('/')).map(extract_letters);
        prefixes.find_map(|prefix| guess.strip_prefix(&prefix).filter(has_word_length)).unwrap_or(&guess).into()
    }

    fn apply_move(&self, kind: MoveKind, guess: String) -> Result<Self, Refusal> {
        block_on(async |step_budget| self.answer_move(kind, guess, step_budget).await)
    }

    /// Records a move with the host's answer to it.
    async fn answer_move(&self, kind: MoveKind, guess: String, step_budget: &StepBudget) -> Result<Self, Refusal> {
        if self.has_tried(&guess) {
            return Err(Refusal::Repeated { guess });
        }
        let mut next_game = self.clone();
        let mut game_move = Move { kind, guess, hit: false };
        if self.record.host == Some(Host::Evil) && kind != MoveKind::Hint && self.record.article.is_empty() {
            let word_moves =
                self.record.moves.iter().chain([&game_move]).filter(|word_move| word_move.kind == MoveKind::Word);
            let rejected_words: Vec<String> = word_moves.map(|word_move| word_move.guess.clone()).collect();
            let query = HostQuery {
                position: &self.position(),
                rejected_words: &rejected_words,
                letter: get_move_letter(&game_move),
                remaining_lives: self.count_remaining_lives(),
                seed: self.record.seed,
            };
            if let Some(entry) = choose_evil_word(&self.context, &query, step_budget).await {
                next_game.record.word = entry.word().into();
                next_game.key = entry.key().chars().collect();
            }
        }
        game_move.hit = next_game.is_hit(kind, &game_move.guess);
        next_game.record.moves.push(game_move);
        Ok(next_game)
    }

    fn is_hit(&self, kind: MoveKind, guess: &str) -> bool {
        if kind == MoveKind::Word { guess.chars().eq(self.key.iter().copied()) } else { guess.contains(&self.key[..]) }
    }

    fn has_tried(&self, guess: &str) -> bool {
        self.record.moves.iter().any(|game_move| game_move.guess == guess)
    }

    fn iter_letters(&self) -> impl Iterator<Item = char> {
        self.key.iter().copied().filter(|&character| is_letter(character))
    }

    /// Whether `letters` has the word's length once digraphs are collapsed, as “strasse” does for Straße. Such guesses
    /// are accepted even if wrong, because a refusal would cost no life.
    fn is_digraph_spelling(&self, letters: &[char]) -> bool {
        let dictionary = self.dictionary();
        let keys = keyboard::build_keyboard(&self.key, dictionary);
        let digraphs: Vec<[char; 2]> =
            keys.iter().filter_map(|&key| dictionary.orthography().expand_letter(key)).collect();
        let digraph_count =
            letters.windows(2).filter(|window| digraphs.iter().any(|digraph| digraph == window)).count();
        (letters.len() - digraph_count..letters.len()).contains(&self.iter_letters().count())
    }

    /// The key with its letters replaced by `letters`. The player does not have to type the separators.
    fn merge_with_separators(&self, letters: &[char]) -> String {
        let mut letters = letters.iter().copied();
        self.key
            .iter()
            .filter_map(|&character| if is_letter(character) { letters.next() } else { Some(character) })
            .collect()
    }

    /// The distinct hidden letters of `position`, in word order.
    fn collect_hidden_letters(&self, position: &Position) -> Vec<char> {
        let is_first_hidden_occurrence = |&(cell_index, character): &(usize, &char)| {
            position.cells()[cell_index].is_none() && !self.key[..cell_index].contains(character)
        };
        self.key.iter().enumerate().filter(is_first_hidden_occurrence).map(|(_, &character)| character).collect()
    }

    fn count_remaining_hints(&self) -> u32 {
        let hint_limit = (self.collect_hidden_letters(&Position::from_hidden_key(&self.key)).len() / 3).max(1);
        let used_hint_count = self.record.moves.iter().filter(|game_move| game_move.kind == MoveKind::Hint).count();
        hint_limit
            .saturating_sub(used_hint_count)
            .min(self.collect_hidden_letters(&self.position()).len().saturating_sub(1)) as u32
    }

    fn count_remaining_lives(&self) -> u32 {
        self.record.lives - self.record.moves.iter().filter(|game_move| !game_move.hit).count() as u32
    }

    fn compute_status(&self) -> Status {
        if self.count_remaining_lives() == 0 {
            Status::Lost
        } else if self.record.moves.iter().any(|game_move| game_move.kind == MoveKind::Word && game_move.hit)
            || self.position().is_solved()
        {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn ensure_not_over(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::GameOver) } else { Ok(()) }
    }
}
