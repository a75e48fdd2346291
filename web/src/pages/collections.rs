//! The list of every collection, for a restore and for the import of what waits in localStorage.

use super::lists;
use crate::games;
use crate::platform::last_settings::{LAST_SETTINGS, extract_view_queries};
use crate::platform::store::{Registration, register};

pub fn list_collections() -> Vec<Registration> {
    let mut registrations = vec![register(&LAST_SETTINGS).with_legacy_slot("views", extract_view_queries)];
    registrations.extend(lists::COLLECTIONS);
    registrations.extend(games::COLLECTIONS.into_iter().flatten());
    registrations
}
