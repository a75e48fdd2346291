use bukva_core::hangman::{HangmanError, Refusal, Sector, Strength, TeamGame, TeamMoveKind, TeamOptions};
use proptest::prelude::{any, proptest};
use serde_json::json;

use super::*;

fn build_options(player_count: usize) -> TeamOptions {
    TeamOptions::default().with_players((0..player_count).map(|index| index.to_string()))
}

fn play_to_end(mut game: TeamGame, strengths: &[Strength]) -> TeamGame {
    while !game.is_over() {
        game = game.computer_move(strengths[game.state().turn]).run().unwrap();
    }
    game
}

/// The rules as a mutable state machine, which shares no code with `TeamGame`.
#[derive(Default)]
struct Model {
    word: String,
    has_wheel: bool,
    guessed: String,
    wrong_words: Vec<String>,
    scores: Vec<u32>,
    out: Vec<bool>,
    turn: usize,
    spin: Option<(Sector, u32)>,
    winner: Option<usize>,
}

impl Model {
    fn is_over(&self) -> bool {
        self.winner.is_some() || !self.out.contains(&false)
    }

    fn get_pattern(&self) -> String {
        render_pattern(&self.word, &self.guessed)
    }

    fn pass_turn(&mut self) {
        self.spin = None;
        while !self.is_over() {
            self.turn = (self.turn + 1) % self.out.len();
            if !self.out[self.turn] {
                break;
            }
        }
    }

    fn apply_spin(&mut self, sector: Sector, points: u32) {
        self.spin = Some((sector, points));
        if sector == Sector::Bankrupt {
            self.scores[self.turn] = 0;
        }
        if matches!(sector, Sector::Zero | Sector::Bankrupt) {
            self.pass_turn();
        }
    }

    /// `fallback_points` applies with the wheel if neither points nor ×2 were spun.
    fn open_letters(&mut self, letters: &str, fallback_points: u32) {
        let hidden_count = self.get_pattern().matches('_').count();
        self.guessed += letters;
        let opened_count = (hidden_count - self.get_pattern().matches('_').count()) as u32;
        if opened_count == 0 {
            return self.pass_turn();
        }
        self.scores[self.turn] += match self.spin.take() {
            Some((Sector::Double, _)) => self.scores[self.turn],
            Some((Sector::Points, points)) => points * opened_count,
            _ if self.has_wheel => fallback_points * opened_count,
            _ => opened_count,
        };
        self.winner = (!self.get_pattern().contains('_')).then_some(self.turn);
    }

    /// Applies the action that `selector` and `argument` encode to both. `None` if both refuse it.
    fn apply_action(&mut self, game: &TeamGame, selector: u8, argument: usize) -> Option<TeamGame> {
        let is_spin_due = self.has_wheel && self.spin.is_none();
        let letter = char::from(b'a' + argument as u8).to_string();
        let wrong_word = self.word.replace(char::is_alphabetic, &char::from(b'q' + argument as u8).to_string());
        let is_on_plus = matches!(self.spin, Some((Sector::Plus, _)));
        let (result, is_legal) = match selector {
            0..40 => (game.spin(), is_spin_due),
            40..70 => (game.guess(&letter), !is_spin_due && !self.guessed.contains(&letter)),
            70..88 => (game.open_cell(argument), is_on_plus && self.get_pattern().chars().nth(argument) == Some('_')),
            88..92 => (game.pass(), true),
            92..98 => (game.guess(&wrong_word), !self.wrong_words.contains(&wrong_word)),
            _ => (game.guess(&self.word), true),
        };
        assert_eq!(result.is_ok(), is_legal && !self.is_over(), "{selector} {argument} {result:?}");
        let next_game = result.ok()?;
        match selector {
            0..40 => {
                let spin = next_game.state().moves.last().unwrap().spin.unwrap();
                self.apply_spin(spin.sector, spin.points);
            }
            40..70 => self.open_letters(&letter, 0),
            70..88 => self.open_letters(&self.word.clone()[argument..=argument], 0),
            88..92 => self.pass_turn(),
            92..98 => {
                self.wrong_words.push(wrong_word);
                self.out[self.turn] = true;
                self.pass_turn();
            }
            _ => self.open_letters(&self.word.clone(), 100),
        }
        Some(next_game)
    }
}

proptest! {
    #[test]
    fn turns_and_scores_of_a_round_match_the_model(
        rounds in prop::collection::vec(
            ("[a-f]{2,5}( [a-f]{1,3})?", any::<u32>(), prop::collection::vec((0..100_u8, 0..8_usize), 0..60)),
            1..4,
        ),
        player_count in 2..=6_usize,
        has_wheel: bool,
    ) {
        let hangman = build_index(["abc", "def"]);
        let mut scores = vec![0; player_count];
        for (word_index, (word, seed, actions)) in rounds.into_iter().enumerate() {
            let turn = word_index % player_count;
            let options = build_options(player_count).with_word(&word).with_wheel(has_wheel).with_seed(seed);
            let mut game = hangman.new_team_game(&options.with_scores(scores.clone()).with_turn(turn)).unwrap();
            let mut model = Model { word, has_wheel, scores, turn, out: vec![false; player_count], ..Model::default() };
            for (selector, argument) in actions {
                let Some(next_game) = model.apply_action(&game, selector, argument) else { continue };
                assert_eq!(next_game.undo().unwrap().state(), game.state());
                game = next_game;
                let state = game.state();
                assert_eq!(
                    (state.pattern, state.turn, &state.scores, &state.out, state.over, state.winner),
                    (model.get_pattern(), model.turn, &model.scores, &model.out, model.is_over(), model.winner)
                );
            }
            let saved_game = serde_json::from_value(json!(game.save())).unwrap();
            assert_eq!(hangman.restore_team_game(&saved_game).unwrap().state(), game.state());
            scores = model.scores;
        }
    }
}

#[test]
fn spins_depend_only_on_the_seed_and_their_number() {
    let hangman = build_index(["abc"]);
    let list_spins = |seed, pass_count| -> Vec<_> {
        let mut game = hangman.new_team_game(&build_options(2).with_wheel(true).with_seed(seed)).unwrap();
        for _ in 0..100 {
            game = (0..pass_count).fold(game.spin().unwrap(), |game, _| game.pass().unwrap());
        }
        game.state().moves.iter().filter_map(|team_move| team_move.spin).collect()
    };
    assert_eq!(list_spins(1, 1), list_spins(1, 2));
    assert_ne!(list_spins(1, 1), list_spins(2, 1));
    for sector in [Sector::Points, Sector::Zero, Sector::Bankrupt, Sector::Double, Sector::Plus] {
        assert!(list_spins(1, 1).iter().any(|spin| spin.sector == sector));
    }
}

#[test]
fn computer_guesses_alike_until_the_patterns_differ() {
    let hangman = build_index(["cat", "cot", "cut", "dog", "dig", "bat"]);
    for (seed, strength) in (0..40).zip([Strength::Easy, Strength::Solver].into_iter().cycle()) {
        let options = build_options(2).with_seed(seed).with_wheel(seed % 4 < 2);
        let mut games = ["cat", "cut"].map(|word| hangman.new_team_game(&options.clone().with_word(word)).unwrap());
        while games[0].state() == games[1].state() {
            games = games.map(|game| game.computer_move(strength).run().unwrap());
            let [left, right] = games.each_ref().map(|game| game.state().moves.pop().unwrap());
            assert!(left.guess == right.guess || left.kind == TeamMoveKind::Cell);
        }
    }
}

#[test]
fn solver_wins_most_words_against_the_easy_computer() {
    let hangman = load_reference_index("en-words.txt");
    let is_won_by_solver = |&seed: &u32| {
        let options = build_options(2).with_seed(seed).with_turn(seed as usize % 2).with_wheel(seed % 4 < 2);
        let game = play_to_end(hangman.new_team_game(&options).unwrap(), &[Strength::Easy, Strength::Solver]);
        game.state().winner == Some(1)
    };
    assert!((0..100).filter(is_won_by_solver).count() >= 75);
}

#[test]
fn computer_finishes_a_word_outside_its_dictionary() {
    let game = build_index(["кот"]).new_team_game(&build_options(2).with_word("Jazz, 2!").with_wheel(true)).unwrap();
    assert_eq!(play_to_end(game, &[Strength::Solver, Strength::Easy]).state().pattern, "Jazz, 2!");
}

#[test]
fn topic_selects_only_its_inoffensive_words() {
    let list = "#bukva-list 1\nword\ttopic\tflags\nowl\tBirds\t\noak\tTrees\t\ntit\tBirds\to";
    let hangman = Hangman::new(&Dictionary::from_list(list).unwrap()).unwrap();
    for seed in 0..20 {
        let game = hangman.new_team_game(&build_options(2).with_topic("birds").with_seed(seed)).unwrap();
        let state = game.reveal().unwrap().state();
        assert_eq!((state.word.as_deref(), state.winner), (Some("owl"), None));
    }
    let error = hangman.new_team_game(&build_options(2).with_topic("fish")).err();
    assert_eq!(error, Some(HangmanError::NoSuchTopic("fish".into())));
}

#[test]
fn cell_index_counts_a_shown_article() {
    let options = build_options(2).with_word("the otter").with_show_articles(true).with_wheel(true);
    let hangman = build_index(["otter"]);
    let mut games = (0..).map(|seed| hangman.new_team_game(&options.clone().with_seed(seed)).unwrap().spin().unwrap());
    let game = games.find(|game| game.state().spin.is_some_and(|spin| spin.sector == Sector::Plus)).unwrap();
    assert_eq!(game.open_cell(5).unwrap().state().pattern, "the _tt__");
    assert_eq!(game.open_cell(0).err(), Some(Refusal::NotHidden { index: 0 }));
}

#[test]
fn invalid_options_and_saves_are_refused() {
    let hangman = build_index(["abc"]);
    for options in
        [build_options(1), build_options(7), build_options(2).with_turn(2), build_options(2).with_scores([1_u32])]
    {
        assert!(matches!(hangman.new_team_game(&options), Err(HangmanError::OutOfRange(_))));
    }
    let save = json!(hangman.new_team_game(&build_options(2)).unwrap().guess("a").unwrap().save());
    for (pointer, value, expected_error) in [
        ("/version", json!(2), HangmanError::LaterVersion { version: 2 }),
        ("/format", json!("bukva-hangman"), HangmanError::NotASave),
        ("/turn", json!(2), HangmanError::NotASave),
        ("/wheel", json!(true), HangmanError::DamagedSave { move_number: 1 }),
        ("/moves/0/gain", json!(9), HangmanError::DamagedSave { move_number: 1 }),
        ("/moves/0/player", json!(1), HangmanError::DamagedSave { move_number: 1 }),
        ("/moves/0/kind", json!("cell"), HangmanError::DamagedSave { move_number: 1 }),
    ] {
        let mut damaged_save = save.clone();
        *damaged_save.pointer_mut(pointer).unwrap() = value;
        assert_eq!(
            hangman.restore_team_game(&serde_json::from_value(damaged_save).unwrap()).err(),
            Some(expected_error)
        );
    }
}
