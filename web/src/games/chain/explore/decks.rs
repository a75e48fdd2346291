//! Stores the learning progress of each flash card deck.

use bukva_core::app::sort_cold_by_key;
use serde::{Deserialize, Serialize};

use crate::games::chain::play::{MAX_TEXT_LENGTH, compute_hash};
use crate::platform::codec::{DecodeError, Format, check_invariant, check_range, check_text};
use crate::platform::store::{Category, Collection, Record, Records};

pub static DECKS: Collection<Deck> = Collection::new("chain/decks", Category::Progress);

const MAX_WORD_COUNT: usize = 100_000;
/// A deck has one card per first letter.
const MAX_CARD_COUNT: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// The words on the cards, which identify the deck.
    pub words: Vec<String>,
    /// The indices of the unlearnt cards, in the order of display.
    pub queue: Vec<usize>,
}

impl Format for Deck {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("words", self.words.len(), 0..=MAX_WORD_COUNT)?;
        check_range("queue", self.queue.len(), 0..=MAX_CARD_COUNT)?;
        check_invariant(self.queue.iter().all(|&card_index| card_index < self.words.len()))?;
        self.words.iter().try_for_each(|word| check_text("word", word, MAX_TEXT_LENGTH))
    }
}

impl Record for Deck {
    fn get_key(&self) -> String {
        format!("{}-{}", self.words.len(), compute_hash(0, &self.words.join("\n")))
    }

    /// A card is learnt if either version has learnt it.
    fn reconcile(&self, other: Self) -> Option<Self> {
        let queue = self.queue.iter().copied().filter(|card_index| other.queue.contains(card_index)).collect();
        (self.words == other.words).then_some(Self { queue, ..other })
    }
}

/// A learner's response to the card at an index, or a reset of the deck.
#[derive(Clone, Copy)]
pub enum CardAction {
    MarkKnown(usize),
    Postpone(usize),
    Reset,
}

/// Returns the stored progress of the deck that has the words of `initial_deck`.
pub fn find_deck(decks: &Records<Deck>, initial_deck: &Deck) -> Option<Deck> {
    decks.get(&initial_deck.get_key()).as_deref().filter(|deck| deck.words == initial_deck.words).cloned()
}

/// Applies `action`. `initial_deck` is used if the deck is not stored yet.
pub fn apply_card_action(decks: &Records<Deck>, initial_deck: &Deck, action: CardAction) {
    let mut deck = find_deck(decks, initial_deck).unwrap_or_else(|| initial_deck.clone());
    match action {
        CardAction::MarkKnown(card_index) => deck.queue.retain(|&queued_index| queued_index != card_index),
        CardAction::Postpone(card_index) => {
            sort_cold_by_key(&mut deck.queue, |&queued_index| queued_index == card_index)
        }
        CardAction::Reset => {
            decks.remove(&deck.get_key());
            return;
        }
    }
    decks.put(deck);
}

#[test]
fn merge_keeps_the_cards_learnt_in_either_version() {
    let decks = crate::platform::store::Store::default().open(&DECKS);
    let initial_deck = Deck { words: ["ab", "bb", "cb", "db"].map(String::from).into(), queue: vec![0, 1, 2, 3] };
    apply_card_action(&decks, &initial_deck, CardAction::MarkKnown(0));
    apply_card_action(&decks, &initial_deck, CardAction::Postpone(1));
    decks.merge(Deck { queue: vec![0, 1, 3], ..initial_deck.clone() });
    assert_eq!(find_deck(&decks, &initial_deck).unwrap().queue, [3, 1]);
    apply_card_action(&decks, &initial_deck, CardAction::Reset);
    assert_eq!(find_deck(&decks, &initial_deck), None);
}
