//! The picture that indicates the remaining lives: a gallows, balloons or a flower.

mod balloons;
mod flower;
mod gallows;

use serde::{Deserialize, Serialize};

use super::options::{self, MAX_LIVES, SettingChoice};
use crate::platform::codec::{DecodeError, Format, check_invariant};
use crate::platform::store::{Category, Collection, Record};
use crate::ui::game::Attribute;
use crate::ui::prelude::*;
use crate::ui::sketch::render_strokes;

/// The player's preferred picture, used when the `picture` setting is absent.
pub static PREFERRED_PICTURE: Collection<PictureSlug> = Collection::new("hangman/picture", Category::Other);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PictureSlug(Option<String>);

impl Format for PictureSlug {
    fn validate(&self) -> Result<(), DecodeError> {
        check_invariant(self.0.as_deref().is_none_or(|slug| Picture::from_slug(slug).is_some()))
    }
}

impl Record for PictureSlug {}

pub const PICTURE: Attribute =
    Attribute::new_choice("picture", text!("hangman-picture"), |lang| options::build_choices(lang, &PICTURES));

/// Pairs of CSS class and SVG path, behind every picture. The stylesheet shows the rainbow only after a win.
const LANDSCAPE: [(&str, &str); 6] = [
    (
        "cloud",
        "M4 118a9 9 0 0 1 9-10a12 12 0 0 1 23 1a8 8 0 0 1 3 15H10q-6 0-6-6M134 98a8 8 0 0 1 2-15a11 11 0 0 1 21-1a8 8 0 0 1 3 16z",
    ),
    ("rainbow red", "M-15 190a100 100 0 0 1 200 0"),
    ("rainbow yellow", "M-6 190a91 91 0 0 1 182 0"),
    ("rainbow blue", "M3 190a82 82 0 0 1 164 0"),
    ("hill far", "M0 176q40-24 90 0t80-12v36H0z"),
    ("hill", "M0 188q85-16 170 0v12H0z"),
];

const CONFETTI_COUNT: u32 = 18;
const COLOURS: [&str; 5] = ["red", "yellow", "blue", "green", "violet"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Picture {
    Gallows,
    #[default]
    Balloons,
    Flower,
}

/// Indexed by `Picture` discriminant.
pub static PICTURES: [SettingChoice<Picture>; 3] = [
    SettingChoice {
        value: Picture::Gallows,
        slug: "gallows",
        title: text!("hangman-gallows"),
        summary: text!("hangman-gallows-summary"),
    },
    SettingChoice {
        value: Picture::Balloons,
        slug: "balloons",
        title: text!("hangman-balloons"),
        summary: text!("hangman-balloons-summary"),
    },
    SettingChoice {
        value: Picture::Flower,
        slug: "flower",
        title: text!("hangman-flower"),
        summary: text!("hangman-flower-summary"),
    },
];

/// The game state that a picture renders.
#[derive(Clone, Copy)]
struct Scene {
    /// The initial number of lives, from 1 to `MAX_LIVES`.
    lives: u32,
    remaining_lives: u32,
    is_won: bool,
}

impl Scene {
    /// Whether the balloon or petal at `life_index` is visible. All are visible after a win.
    fn has_life(self, life_index: u32) -> bool {
        self.is_won || life_index < self.remaining_lives
    }

    /// Renders a face centred on the origin: laughing after a win, asleep at zero lives, worried once a third of the
    /// lives or fewer remain, and smiling otherwise.
    fn render_face(self) -> Html {
        let d = match self.remaining_lives {
            _ if self.is_won => "M-10-3q3-5 6 0M4-3q3-5 6 0M-8 4q8 11 16 0",
            0 => "M-10-3q3 4 6 0M4-3q3 4 6 0M-2 7h4",
            count if count * 3 <= self.lives => "M-7-3v2M7-3v2M-10-7l5-2M10-7l-5-2M-4 8q4-4 8 0",
            _ => "M-7-5v2M7-5v2M-6 5q6 5 12 0",
        };
        html! { <path class="features" {d} /> }
    }
}

impl Picture {
    pub fn from_slug(slug: &str) -> Option<Self> {
        PICTURES.iter().find(|choice| choice.slug == slug).map(|choice| choice.value)
    }

    pub fn to_slug(self) -> &'static str {
        PICTURES[self as usize].slug
    }

    /// Renders the picture with `remaining_lives` as its caption. `is_won` is whether the guesser has won.
    pub fn render_figure(self, lang: Lang, lives: u32, remaining_lives: u32, is_won: bool) -> Html {
        let lives = lives.clamp(1, MAX_LIVES);
        let scene = Scene { lives, remaining_lives: remaining_lives.min(lives), is_won };
        let drawing = match self {
            Self::Gallows => gallows::render_scene(scene),
            Self::Balloons => balloons::render_scene(scene),
            Self::Flower => flower::render_scene(scene),
        };
        html! {
            <figure class={classes!("hangman-picture", self.to_slug(), is_won.then_some("celebrating"))} title={lang.translate(&PICTURES[self as usize].summary)}>
                <svg viewBox="0 0 170 200" aria-hidden="true">
                    <g key="landscape">{ render_strokes(&LANDSCAPE) }</g>
                    <g key={self.to_slug()} class="subject">{ drawing }</g>
                    <g key="confetti" class="confetti">{ for (0..CONFETTI_COUNT).filter(|_| is_won).map(render_confetti_piece) }</g>
                </svg>
                <figcaption>{ format_remaining_lives(lang, remaining_lives) }</figcaption>
            </figure>
        }
    }
}

fn get_colour(index: u32) -> &'static str {
    COLOURS[index as usize % COLOURS.len()]
}

/// Renders one confetti piece. The multipliers distribute the pieces pseudo-randomly along both sides.
fn render_confetti_piece(index: u32) -> Html {
    let edge_offset = 10 + index * 17 % 44;
    let x = if index.is_multiple_of(2) { edge_offset } else { 170 - edge_offset };
    let y = 8 + index * 61 % 165;
    let transform = format!("translate({x} {y}) rotate({})", index * 47);
    html! { <g><rect class={get_colour(index)} width="8" height="4" {transform} /></g> }
}

pub fn format_remaining_lives(lang: Lang, remaining_lives: u32) -> AttrValue {
    match remaining_lives {
        0 => t!(lang, "hangman-no-lives-left"),
        _ => t!(lang, "hangman-lives-left", n = remaining_lives),
    }
}

/// Returns the picture in the `picture` setting, or else the player's stored preference, or else the default.
#[hook]
pub fn use_picture(view: &View) -> Picture {
    let stored_slug = use_records(&PREFERRED_PICTURE).get_or_default();
    let requested_picture = view.get(PICTURE.name).and_then(|slug| Picture::from_slug(&slug));
    // A challenge link without `picture` is from a release whose only picture was the gallows.
    let default = if view.get("challenge").is_some() { Picture::Gallows } else { Picture::default() };
    requested_picture.or_else(|| stored_slug.0.as_deref().and_then(Picture::from_slug)).unwrap_or(default)
}

pub fn render_picture_picker(host: &Host, view: &View, picture: Picture) -> Html {
    let store = host.store.clone();
    let on_change = view.create_setter::<AttrValue>(PICTURE.name).reform(move |slug: AttrValue| {
        store.open(&PREFERRED_PICTURE).put(PictureSlug(Some(slug.to_string())));
        slug
    });
    ui::render_select(
        host.lang.translate(&PICTURE.label),
        picture.to_slug(),
        &options::build_choices(host.lang, &PICTURES),
        on_change,
    )
}
