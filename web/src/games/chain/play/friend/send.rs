//! The controls for sending the game's link after a move.

use super::link::{GamePayload, LINK_SETTING};
use super::{Friend, TurnStatus};
use crate::games::chain::play::game_settings;
use crate::games::chain::play::saves::Saves;
use crate::platform::codec::encode_link;
use crate::platform::settings::Settings;
use crate::platform::store::{Category, Collection, Draft};
use crate::ui::prelude::*;

/// The sender name included in this device's links.
pub static SENDER_NAME: Collection<Draft> = Collection::new("chain/sender-name", Category::Other);

#[derive(Clone, PartialEq, Properties)]
pub struct SendLinkProps {
    pub view: View,
    pub friend: Friend,
    pub save: AttrValue,
}

#[component]
pub fn SendLink(SendLinkProps { view, friend, save }: &SendLinkProps) -> Html {
    let Host { lang, store, .. } = use_host();
    let name = use_records(&SENDER_NAME);
    let settings = game_settings::get_game_key(view);
    let game_payload = GamePayload::new(&settings, friend.local_index, &name.get_text(), save);
    // An explicit `dictionary` parameter lets the page prefetch the list before the payload is decoded.
    let list = view.get("dictionary").filter(|_| view.get_custom_source().is_none());
    let link = view.build_share_link(
        "play",
        &Settings::default()
            .with_value("dictionary", list)
            .with_value(LINK_SETTING, Some(encode_link(&game_payload).into())),
    );

    let save = save.clone();
    let on_sent = Callback::from(move |()| Saves::open(&store).mark_sent(&settings, &save));
    let (label, instruction) = match friend.turn_status {
        TurnStatus::Sent => (t!(lang, "chain-friend-send-again"), t!(lang, "chain-friend-wait-for-link")),
        _ => (t!(lang, "chain-friend-send"), t!(lang, "chain-friend-send-the-link")),
    };
    html! {
        <div class="chain-send">
            { ui::render_text_field(t!(lang, "chain-friend-your-name"), name.get_text(), "".into(), name.create_setter()) }
            <div>{ ui::render_tracked_share_button(label, link.into(), on_sent) }</div>
            { ui::render_aside(instruction) }
        </div>
    }
}
