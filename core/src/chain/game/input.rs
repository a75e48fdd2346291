//! Parses and validates a player's input into a turn or a refusal.

use super::position::{Action, PlayedName, Turn};
use super::{Game, Refusal};
use crate::chain::identify::{clean_input_name, clean_name};
use crate::explain::to_excerpt;
use crate::words::{Match, Script, has_boundary_digit, to_loose_key};

impl Game {
    pub(super) fn parse_turn(&self, text: &str, is_insisted: bool) -> Result<Turn, Refusal> {
        let cleaned_name = clean_input_name(text, self.chain.dictionary());
        let name_match = self.find_best_match(cleaned_name.as_deref().unwrap_or(text));
        let word = name_match
            .map(|name_match| self.chain.get_spelling(name_match))
            .or(cleaned_name.as_deref().ok())
            .unwrap_or_default();
        self.validate_turn(word, name_match, is_insisted).map_err(|refusal| match refusal {
            // In the English keyboard layout some Russian letters are brackets and commas, which `clean` strips or
            // rejects.
            Refusal::NotAWord | Refusal::NotInList { .. } if !is_insisted && self.is_in_another_script(text) => {
                let suggestions = self.suggest_playable_names(text.trim());
                if suggestions.is_empty() {
                    refusal
                } else {
                    Refusal::NotInList { word: to_excerpt(text.trim()), suggestions }
                }
            }
            // The first letter of a name that is not in the list may be a typing error.
            Refusal::WrongLetter { .. } if !is_insisted && !self.is_in_unfiltered_list(word) => {
                let suggestions = self.suggest_playable_names(word);
                if suggestions.is_empty() {
                    refusal
                } else {
                    Refusal::NotInList { word: to_excerpt(word), suggestions }
                }
            }
            _ => refusal,
        })
    }

    /// Preserves the saved spelling of `word`, because the next move depended on it. If the current list makes it an
    /// alias of an entry that was played earlier, it is treated as an insisted name.
    pub(super) fn parse_saved_turn(&self, word: &str) -> Result<Turn, Refusal> {
        let dictionary = self.chain.dictionary();
        let word = clean_name(word, dictionary).unwrap_or(word.into());
        let key = dictionary.compute_key(&word);
        let is_available = |name_match: &Match<'_>| {
            self.find_earlier_use(Some(name_match.entry_index), &key)
                .is_none_or(|(_, earlier_name)| earlier_name.key == key)
        };
        let name_match =
            self.find_best_match(&word).filter(|_| !dictionary.find_matches(&word).is_empty()).filter(is_available);
        if name_match.is_none() && clean_name(&word, dictionary).is_err() {
            return Err(Refusal::NotAWord);
        }
        let list_spelling = name_match.map(|name_match| self.chain.get_spelling(name_match));
        let matches_saved_key = |spelling: &&str| {
            let spelling_key = dictionary.compute_key(spelling);
            spelling_key == key || !to_loose_key(&spelling_key).eq(to_loose_key(&key))
        };
        self.validate_turn(list_spelling.filter(matches_saved_key).unwrap_or(&word), name_match, true)
    }

    fn is_in_unfiltered_list(&self, word: &str) -> bool {
        !self.chain.unfiltered_dictionary().find_matches_or_variants(word).is_empty()
    }

    fn is_in_another_script(&self, text: &str) -> bool {
        text.contains(char::is_alphabetic) && !self.chain.is_in_script(&self.chain.dictionary().compute_key(text))
    }

    /// Validates the display form `word` and builds its turn. `name_match` is its entry in the list, if any.
    fn validate_turn(&self, word: &str, name_match: Option<Match<'_>>, is_insisted: bool) -> Result<Turn, Refusal> {
        let chain = &self.chain;
        let position = &self.position;
        let key = chain.dictionary().compute_key(word);
        let first_letter = chain.letter_rules().get_first_letter(&key);

        // An insisted name reinstates a player who was just eliminated by an exhausted letter. If that ended the game,
        // a name on another letter is treated as an invalid attempt at reinstatement.
        let reinstatement = position
            .exhausted_letter
            .filter(|&(_, letter)| is_insisted && (chain.letter_rules().is_answer(&key, letter) || self.is_over()));
        let (player, letter) =
            reinstatement.map_or((position.current_player, position.letter), |(player, letter)| (player, Some(letter)));
        if reinstatement.is_none() {
            self.check_not_over()?;
        }
        if word.is_empty() {
            return Err(Refusal::NotAWord);
        }
        if has_boundary_digit(&key) {
            return Err(Refusal::BoundaryDigit { word: to_excerpt(word) });
        }
        // The first-letter check is skipped for a name in another script, such as unknown kanji.
        let is_in_script = |c: char| Script::from_char(c) == chain.dictionary().alphabet().script();
        let is_readable = name_match.is_some() || key.chars().any(is_in_script);
        if let Some(letter) = letter
            && !chain.letter_rules().is_answer(&key, letter)
            && (is_readable || is_insisted)
        {
            let alternate = chain.letter_rules().get_alternate(letter);
            return Err(Refusal::WrongLetter { word: to_excerpt(word), letter, alternate });
        }
        let entry = name_match.map(|name_match| name_match.entry_index);
        if let Some((move_number, earlier_name)) = self.find_earlier_use(entry, &key) {
            return Err(Refusal::AlreadyUsed { word: earlier_name.word.clone(), move_number });
        }
        if entry.is_none() && !is_insisted {
            return Err(if !self.is_in_unfiltered_list(word) {
                let suggestions = if is_readable { self.suggest_playable_names(word) } else { Vec::new() };
                Refusal::NotInList { word: to_excerpt(word), suggestions }
            } else {
                Refusal::FilteredOut { word: to_excerpt(word) }
            });
        }
        let last_letter = chain
            .letter_rules()
            .get_last_letter(&key)
            .filter(|&last_letter| first_letter.is_some() && (entry.is_some() || is_in_script(last_letter)));
        let ends_on = last_letter.ok_or_else(|| Refusal::Unplayable { word: to_excerpt(word) })?;
        Ok(Turn { player, action: Action::Play(PlayedName { word: word.into(), key, ends_on, entry, outcome: None }) })
    }

    /// The entry with the exact key of `input`, or else the first match that is a legal move.
    fn find_best_match(&self, input: &str) -> Option<Match<'_>> {
        let chain = &self.chain;
        let dictionary = self.chain.dictionary();
        let name_match = chain.find_match(input, &self.position.remaining)?;
        if dictionary.entry(name_match.entry_index).key() == dictionary.compute_key(input) {
            return Some(name_match);
        }
        let is_playable = |&other: &Match<'_>| {
            !self.position.remaining.is_used(other.entry_index)
                && self.has_required_first_letter(&dictionary.compute_key(chain.get_spelling(other)))
        };
        dictionary.find_matches_or_variants(input).into_iter().find(is_playable).or(Some(name_match))
    }

    fn has_required_first_letter(&self, key: &str) -> bool {
        let rules = self.chain.letter_rules();
        self.position
            .letter
            .map_or_else(|| rules.get_first_letter(key).is_some(), |letter| rules.is_answer(key, letter))
    }

    /// The 1-based number and the name of the move that used `entry`, or the unlisted name `key`.
    fn find_earlier_use(&self, entry: Option<usize>, key: &str) -> Option<(usize, &PlayedName)> {
        let is_used = match entry {
            Some(entry) => self.position.remaining.is_used(entry),
            None => self.unlisted_keys.contains(&to_loose_key(key).collect::<String>()),
        };
        if !is_used {
            return None;
        }
        let is_same_name = |name: &PlayedName| {
            name.entry == entry && (entry.is_some() || to_loose_key(&name.key).eq(to_loose_key(key)))
        };
        (1..).zip(self.turns.iter().filter_map(Turn::as_name)).find(|(_, name)| is_same_name(name))
    }

    fn suggest_playable_names(&self, input: &str) -> Vec<String> {
        self.chain.suggest_spellings(input, |entry, key| {
            !self.position.remaining.is_used(entry) && self.has_required_first_letter(key)
        })
    }
}
