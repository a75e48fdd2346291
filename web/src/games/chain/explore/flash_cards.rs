//! Flash cards for memorising a list.

use bukva_core::chain::Card;

use super::decks::{self, CardAction, DECKS, Deck};
use crate::games::chain::setup::use_pinned_dictionary;
use crate::ui::prelude::*;

pub fn format_country(lang: Lang, card: &Card) -> AttrValue {
    card.country.as_ref().map(|code| lang.get_country_name(code)).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct FlashCardsProps {
    pub view: View,
    pub cards: Vec<Card>,
    pub trap_letter: AttrValue,
    /// The message selector: "city" or "word".
    pub kind: &'static str,
}

/// Shows one card per first letter. A postponed card moves to the end of the queue.
#[component]
pub fn FlashCards(FlashCardsProps { view, cards, trap_letter, kind }: &FlashCardsProps) -> Html {
    let lang = use_host().lang;
    let card_groups: Vec<&[Card]> = cards.chunk_by(|a, b| a.starts_on == b.starts_on).collect();
    let card_count = card_groups.len();
    let initial_deck =
        Deck { words: cards.iter().map(|card| card.word.clone()).collect(), queue: (0..card_count).collect() };
    let decks = use_records(&DECKS);
    let stored_deck = decks::find_deck(&decks, &initial_deck);
    use_pinned_dictionary(view, stored_deck.is_some());
    let queue = &stored_deck.as_ref().unwrap_or(&initial_deck).queue;
    let flipped_index = use_state(|| None::<usize>);
    let create_action_callback = |answer: CardAction| {
        let decks = decks.clone();
        let initial_deck = initial_deck.clone();
        let flipped_setter = flipped_index.setter();
        Callback::from(move |()| {
            flipped_setter.set(None);
            decks::apply_card_action(&decks, &initial_deck, answer);
        })
    };
    let (front, back, primary_button, secondary_button) = match queue
        .first()
        .and_then(|&card_index| Some((card_index, card_groups.get(card_index)?)))
    {
        None => {
            let reset_button =
                ui::render_primary_button(t!(lang, "common-start-again"), create_action_callback(CardAction::Reset));
            (t!(lang, "chain-explore-all-learnt"), Html::default(), reset_button, None)
        }
        Some((card_index, words)) => {
            let front = format!("{}…{trap_letter}", lang.to_uppercase_letter(words[0].starts_on)).into();
            if *flipped_index == Some(card_index) {
                let render_word = |card: &Card| html! { <p><b>{ card.word.clone() }</b>{ " " }<span class="aside">{ format_country(lang, card) }</span></p> };
                let known_button = ui::render_primary_button(
                    t!(lang, "chain-explore-i-knew-it"),
                    create_action_callback(CardAction::MarkKnown(card_index)),
                );
                let postpone_button = ui::render_button(
                    t!(lang, "chain-explore-ask-again-later"),
                    create_action_callback(CardAction::Postpone(card_index)),
                );
                (front, words.iter().map(render_word).collect(), known_button, Some(postpone_button))
            } else {
                let instruction =
                    ui::render_aside(t!(lang, "chain-explore-recall-words", n = words.len(), kind = *kind));
                let flipped_setter = flipped_index.setter();
                let on_flip = Callback::from(move |()| flipped_setter.set(Some(card_index)));
                (front, instruction, ui::render_primary_button(t!(lang, "chain-explore-turn-over"), on_flip), None)
            }
        }
    };
    html! {
        <div class="card stack chain-flash" role="group" aria-label={t!(lang, "chain-explore-flash-cards")}>
            { ui::render_aside(t!(lang, "chain-explore-flash-cards-of-learnt", done = card_count.saturating_sub(queue.len()), all = card_count)) }
            <div aria-live="polite"><p class="chain-word">{ front }</p>{ back }</div>
            // Each button has its own wrapper, so that the first is reused across renders and keeps focus.
            <div class="row"><span>{ primary_button }</span><span hidden={secondary_button.is_none()}>{ secondary_button }</span></div>
        </div>
    }
}
