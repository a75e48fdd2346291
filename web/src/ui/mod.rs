//! Controls and layouts shared by the games and pages. Stateless ones are plain functions.
//!
//! | To | Use |
//! |---|---|
//! | Read or change a setting | `view.get`, `view.create_setter` |
//! | Write a default to its setting | `use_pinned_setting`, `use_seed` |
//! | Send a request whenever it changes, or from an event | `use_query`, `use_task` |
//! | Translate a message; an unknown id or argument fails the build | `t!`, or `text!` in a constant |
//! | Store a value | `use_records` |
//! | Offer to undo a destructive action | `use_undo` |
//! | Send an event to a widget's page | `view.emit_event` |
//! | Draw a chart with "Embed this" and downloads | `charts::render_figure` |
//! | Honour `bare` and `rows` | `render_unless_bare`, `render_limited_rows` |
//! | Put a value into a link | `platform::codec::encode_link` |
//!
//! Yew matches children without keys from the last one back. A bare `{ option }` or `{ for items }` therefore rebuilds
//! its earlier siblings when it changes, and they lose their focus and state. Make it one node, with `if` or `<></>`.
//!
//! Views set no `style` attribute, which a host's Content Security Policy may forbid. The stylesheet also serves
//! widgets, so it uses container queries and no `rem`.

#[macro_use]
pub mod lazy;

pub mod charts;
pub mod game;
pub mod map;
pub mod parse_preview;
pub mod prelude;
pub mod sketch;
pub mod view;

mod blocks;
mod buttons;
mod class_language;
mod collapsible;
mod copy;
mod daily;
mod drop_area;
mod explore;
mod feedback;
mod fields;
mod file_button;
mod focus;
mod list_language;
mod list_picker;
mod paging;
mod pinned_setting;
mod presentation;
mod qr_code;
mod share;
mod status;
mod table;
mod task;
mod teaser;
mod undo;
mod with_records;
mod word_list;

pub use blocks::{
    concat_nodes, render_answer, render_aside, render_controls, render_empty_state, render_heading, render_paragraph,
    render_scroll_area,
};
pub use buttons::{
    render_button, render_download_button, render_external_link, render_png_button, render_primary_button,
    render_save_button,
};
pub use class_language::{CLASS_LANGUAGE_SETTING, ClassLanguage};
pub use collapsible::render_collapsible;
pub use copy::{render_copy_button, render_copy_link_button, use_copy};
pub use daily::{DailyFrame, DailySession, DailyState, DayResult, use_daily_session};
pub use drop_area::DropArea;
pub use explore::{ChartGroup, render_explore, render_finding, render_grouped_explore};
pub use feedback::{Cue, FeedbackToggle, use_feedback};
pub use fields::{
    Choice, build_number_choices, create_state_setter, render_checkbox, render_custom_select, render_link_field,
    render_number_field, render_options, render_segmented_control, render_select, render_slider, render_text_area,
    render_text_field, sort_choices, translate_choices,
};
pub use file_button::render_file_button;
pub use focus::{focus_descendant, focus_element, use_focus};
pub use list_language::{ListLanguage, render_language_picker};
pub use list_picker::{
    DICTIONARY_LABEL, build_list_choices, get_list_title, get_user_list_title, iter_user_list_choices,
    render_list_picker,
};
pub use paging::{use_paging, use_rows};
pub use pinned_setting::{use_pinned_setting, use_seed};
pub use presentation::{
    Presentation, limit_rendered_rows, render_limited_rows, render_table_section, render_unless_bare,
    render_with_embed_changes, use_presentation,
};
pub use qr_code::QrCode;
pub use share::{render_share_button, render_tracked_share_button};
pub use status::{render_cancelled_banner, render_error, render_failure, render_notice, render_progress};
pub use table::{Column, render_collapsible_table, render_short_table, render_table};
pub use task::{TaskHandle, use_keyed_task, use_query, use_task};
pub use teaser::{render_daily_teaser, render_teaser};
pub use undo::{Undo, UndoArea, use_undo};
pub use with_records::WithRecords;
pub use word_list::WordList;
