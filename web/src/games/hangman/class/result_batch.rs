//! The link that carries one or more results to the teacher. It states each list of words once.

use bukva_core::hangman::class::Mark;
use serde::{Deserialize, Serialize};

use super::results::PupilResult;
use crate::platform::codec::{DecodeError, Format, Migration, check_invariant, check_range};
use crate::ui::prelude::*;

pub const SETTING_NAME: &str = "result";
pub const MAX_RESULTS: usize = 200;
const MAX_GROUPS: usize = 10;

const WON_FLAG: u8 = 1;
const WON_ON_RETRY_FLAG: u8 = 2;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultBatch(Vec<ResultGroup>);

/// The results of one version of a set.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct ResultGroup {
    set: u32,
    title: String,
    words: Vec<String>,
    attempts: Vec<PackedAttempt>,
}

/// The attempt's id, the name, the end time, and a mark for each word.
type PackedAttempt = (u32, String, u64, Vec<PackedMark>);
/// The flags, misses, hints and retries.
type PackedMark = [u8; 4];

fn pack_mark(mark: &Mark) -> PackedMark {
    let flags = (u8::from(mark.won) * WON_FLAG) | (u8::from(mark.won_on_retry) * WON_ON_RETRY_FLAG);
    [flags, mark.misses, mark.hints, mark.retries]
}

fn unpack_mark((word, &[flags, misses, hints, retries]): (&String, &PackedMark)) -> Mark {
    let mut mark = Mark::new(word.clone(), flags & WON_FLAG != 0, misses, hints);
    mark.retries = retries;
    mark.won_on_retry = flags & WON_ON_RETRY_FLAG != 0;
    mark
}

impl ResultBatch {
    pub fn from_result(result: &PupilResult) -> Self {
        let mut batch = Self(Vec::new());
        batch.try_push(result);
        batch
    }

    /// Packs `results` into as many batches as the limits require.
    pub fn pack_results(results: impl IntoIterator<Item = PupilResult>) -> Vec<Self> {
        let mut batches: Vec<Self> = Vec::new();
        for result in results {
            if !batches.last_mut().is_some_and(|batch| batch.try_push(&result)) {
                batches.push(Self::from_result(&result));
            }
        }
        batches
    }

    /// Adds `result` unless that would exceed a limit, and returns whether it did.
    fn try_push(&mut self, PupilResult { id, set_id, title, name, ended_at_ms, marks }: &PupilResult) -> bool {
        let words: Vec<String> = marks.iter().map(|mark| mark.word.clone()).collect();
        let is_match = |group: &ResultGroup| group.set == *set_id && group.title == *title && group.words == words;
        let group_index = self.0.iter().position(is_match).unwrap_or(self.0.len());
        if group_index == MAX_GROUPS || self.count_results() == MAX_RESULTS {
            return false;
        }
        if group_index == self.0.len() {
            self.0.push(ResultGroup { set: *set_id, title: title.clone(), words, attempts: Vec::new() });
        }
        self.0[group_index].attempts.push((*id, name.clone(), *ended_at_ms, marks.iter().map(pack_mark).collect()));
        true
    }

    fn count_results(&self) -> usize {
        self.0.iter().map(|group| group.attempts.len()).sum()
    }

    pub fn iter_results(&self) -> impl Iterator<Item = PupilResult> {
        self.0.iter().flat_map(|group| {
            group.attempts.iter().map(|(id, name, ended_at_ms, marks)| PupilResult {
                id: *id,
                set_id: group.set,
                title: group.title.clone(),
                name: name.clone(),
                ended_at_ms: *ended_at_ms,
                marks: group.words.iter().zip(marks).map(unpack_mark).collect(),
            })
        })
    }

    pub fn build_link(&self, view: &View) -> String {
        view.build_share_link(super::TEACHER_PAGE, &super::build_payload_settings(SETTING_NAME, self))
    }
}

impl Format for ResultBatch {
    const MIGRATIONS: &[Migration] = &[super::migration::convert_result_link];

    fn validate(&self) -> Result<(), DecodeError> {
        check_range("sets", self.0.len(), 1..=MAX_GROUPS)?;
        check_range("results", self.count_results(), 1..=MAX_RESULTS)?;
        for ResultGroup { words, attempts, .. } in &self.0 {
            let has_valid_marks = |(.., marks): &PackedAttempt| {
                marks.len() == words.len() && marks.iter().all(|[flags, ..]| *flags <= WON_FLAG | WON_ON_RETRY_FLAG)
            };
            check_invariant(!attempts.is_empty() && attempts.iter().all(has_valid_marks))?;
        }
        self.iter_results().try_for_each(|result| result.validate())
    }
}

/// Extracts the payload of every result link in `text`, such as a chat log.
pub fn extract_payloads(text: &str) -> Vec<&str> {
    let link_prefix = format!("/{}?{SETTING_NAME}=", super::TEACHER_PAGE);
    let is_delimiter = |c: char| !(c.is_ascii_alphanumeric() || c == '-' || c == '_');
    text.split(&link_prefix).skip(1).filter_map(|suffix| suffix.split(is_delimiter).next()).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::super::assignment::tests::get_refused_field;
    use super::super::results::tests::create_result;
    use super::*;
    use crate::games::hangman::play::compute_checksum;
    use crate::platform::codec::{decode_link, decode_value, encode_link};

    const WORDS: &str = "аквариум библиотека велосипед горизонт директор жираф завтрак интерес календарь лестница \
        магазин ноябрь облако пассажир расстояние сентябрь тетрадь урожай фамилия хоккей";
    const FIRST_NAMES: [&str; 6] = ["Александра", "Михаил", "Екатерина", "Тимофей", "Варвара", "Дмитрий"];
    const SURNAMES: [&str; 5] = ["Шевченко", "Черных", "Бондаренко", "Ким", "Гринберг"];

    /// Creates a result with a pseudo-random id, time and marks, which compress worse than real ones.
    fn create_random_result(index: usize) -> PupilResult {
        let get_random = |label: &str| compute_checksum(format!("{index} {label}").as_bytes());
        let create_mark = |word: &str| {
            let [outcome, misses, hints, retries] = get_random(word).to_le_bytes();
            let is_won = outcome % 4 > 0;
            let mut mark = Mark::new(word.into(), is_won, if is_won { misses % 10 } else { 10 }, hints % 3);
            mark.retries = if is_won { 0 } else { retries % 3 };
            mark.won_on_retry = mark.retries > 0;
            mark
        };
        PupilResult {
            id: get_random("id"),
            set_id: 2_194_886_435,
            title: "Словарные слова, неделя 12".into(),
            name: format!("{} {}", FIRST_NAMES[index % FIRST_NAMES.len()], SURNAMES[index % SURNAMES.len()]),
            ended_at_ms: 1_799_413_061_524 + u64::from(get_random("time") % 100_000_000),
            marks: WORDS.split(' ').map(create_mark).collect(),
        }
    }

    fn decode_results(payload: &str) -> Result<Vec<PupilResult>, DecodeError> {
        decode_link(payload).map(|batch: ResultBatch| batch.iter_results().collect())
    }

    #[test]
    fn thirty_results_of_twenty_words_fit_in_one_message() {
        let results: Vec<_> = (0..30).map(create_random_result).collect();
        let payload = encode_link(&ResultBatch::pack_results(results.clone())[0]);
        // A message has 4,096 characters, of which the site's address and the heading need fewer than 300.
        assert!(payload.len() < 3800, "the payload has {} characters", payload.len());
        assert_eq!(decode_results(&payload), Ok(results));
    }

    #[test]
    fn results_beyond_the_limits_are_split_into_valid_batches() {
        let one_set = (0..=MAX_RESULTS as u32).map(|id| create_result(id, "Ana", 1));
        let many_sets = (100..120).map(|set_id| PupilResult { set_id, ..create_result(1, "Ben", 0) });
        let results: Vec<_> = one_set.chain(many_sets).collect();
        let batches = ResultBatch::pack_results(results.clone());
        assert_eq!(batches.iter().map(ResultBatch::count_results).collect::<Vec<_>>(), [200, 10, 10, 1]);
        let decoded_results = batches.iter().flat_map(|batch| decode_results(&encode_link(batch)).unwrap());
        assert_eq!(decoded_results.collect::<Vec<_>>(), results);
    }

    #[test]
    fn link_of_either_version_is_refused_if_any_field_exceeds_its_limit() {
        let padded_text = json!(format!("a{}", " ".repeat(1_000_000)));
        let result = create_result(1, "Ana", 0);
        let versions = [json!(result), json!(ResultBatch::from_result(&result))];
        let decode_mutation = |version: u32, pointer, value: &Value| {
            let mut data = versions[version as usize - 1].clone();
            *data.pointer_mut(pointer).unwrap() = value.clone();
            decode_value::<ResultBatch>(version, data)
        };
        let group = &versions[1][0];
        for (version, pointer, value, field) in [
            (1, "/name", &padded_text, "name"),
            (1, "/marks/0/word", &padded_text, "word"),
            (1, "/marks", &json!([]), "words"),
            (2, "/0/title", &padded_text, "title"),
            (2, "/0/words/1", &padded_text, "word"),
            (2, "/0/attempts/0/1", &padded_text, "name"),
            (2, "/0/attempts/0/2", &json!(u64::MAX), "ended"),
            (2, "/0/attempts", &json!(vec![&group["attempts"][0]; MAX_RESULTS + 1]), "results"),
            (2, "", &json!(vec![group; MAX_GROUPS + 1]), "sets"),
        ] {
            assert_eq!(get_refused_field(decode_mutation(version, pointer, value)), Some(field), "{pointer}");
        }
        for (pointer, value) in [("/0/attempts/0/1", json!(" ")), ("/0/words", json!(["sol"]))] {
            assert_eq!(decode_mutation(2, pointer, &value), Err(DecodeError::Corrupt));
        }
    }
}
