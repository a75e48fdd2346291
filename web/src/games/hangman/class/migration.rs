//! Converts the result links of release 069b0dd.

use serde_json::Value;

use super::result_batch::ResultBatch;

/// Converts version 1 of a result link, which is one `PupilResult`.
pub fn convert_result_link(data: Value) -> Option<Value> {
    serde_json::to_value(ResultBatch::from_result(&serde_json::from_value(data).ok()?)).ok()
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::super::assignment::Assignment;
    use super::super::{COLLECTIONS, pupil, result_batch, results, sets};
    use super::*;
    use crate::platform::codec::decode_link;
    use crate::platform::store::Store;

    const RELEASED_DATA: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/released/069b0dd.json"));

    #[test]
    fn released_slots_and_links_decode_to_the_same_records() {
        let released: Value = serde_json::from_str(RELEASED_DATA).unwrap();
        let slots = ["hangman-sets", "hangman-class-results", "hangman-pupils"]
            .map(|name| (name.into(), released["backup"]["values"][name].as_str().unwrap().into()));
        let store = Store::default();
        assert_eq!(store.import_local_storage(COLLECTIONS, &slots, &[]).now_or_never(), Some(Ok(())));

        let set = store.open(&sets::SETS).get("2194886435").unwrap();
        assert_eq!(set.text, "cat: a purring pet\nox: pulls a cart");
        let pupil = store.open(&pupil::ATTEMPTS).get("2194886435/67915141").unwrap();
        let result = store.open(&results::RESULTS).get("2194886435/67915141/Pupil Seven").unwrap();
        assert_eq!(pupil.build_result().as_ref(), Some(&*result));

        let batch: ResultBatch = decode_link(result_batch::extract_payloads(RELEASED_DATA)[0]).unwrap();
        assert_eq!(batch.iter_results().collect::<Vec<_>>(), [(*result).clone()]);
        let set_payload = RELEASED_DATA.split("/pupil?set=").nth(1).unwrap().split('&').next().unwrap();
        assert_eq!(decode_link::<Assignment>(set_payload).as_ref(), Ok(&pupil.assignment));
    }
}
