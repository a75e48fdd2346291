//! The vocabulary of column headers, JSON keys and group headings.

use std::sync::LazyLock;

use hashbrown::HashMap;

use super::MAX_LABEL_BYTES;
use crate::words::{Role, to_lowercase_char};

/// The meaning of a header.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::words::read) enum Label {
    Role(Role),
    /// “Name” or “title”: the entry, unless another column is more specific.
    Name,
    /// A language or a reading: the entry or its translation.
    Language,
}

/// In a header of several known words, the earliest row wins: “topic_id” is unused, and “country code” is a country.
/// Within a row, the earliest word is the best header for the role.
const VOCABULARY: [(Label, &str); 11] = [
    (
        Label::Role(Role::Unused),
        "id guid uuid density growth rank share example examples sentence sentences audio sound image picture img url \
        link count length плотность прирост доля пример примеры beispiel exemple ejemplo 例文 例句 예문",
    ),
    (Label::Role(Role::Longitude), "longitude lon lng long долгота"),
    (Label::Role(Role::Latitude), "latitude lat широта"),
    (
        Label::Role(Role::Population),
        "population pop inhabitants residents people население населения численность жителей жители населення einwohner \
        habitants población habitantes 人口",
    ),
    (
        Label::Role(Role::Country),
        "country countries countrycode countryname nation iso cc страна страны государство країна land pays país pais \
        paese kraj 国",
    ),
    (
        Label::Role(Role::Topic),
        "topic topics theme themes category categories subject unit lesson chapter week group section deck tags tag тема \
        темы тематика категория рубрика раздел урок неделя группа thema kategorie lektion kapitel thème catégorie leçon \
        tema categoría categoria lección unidad",
    ),
    (
        Label::Role(Role::Clue),
        "clue clues hint hints riddle question definition definitions def meaning meanings translation translations \
        trans gloss explanation description desc back подсказка подсказки загадка вопрос определение толкование значение \
        перевод описание пояснение підказка переклад hinweis bedeutung übersetzung indice définition traduction pista \
        definición significado traducción dica tradução traduzione significato tłumaczenie anlam anlamı 意味 ヒント 释义 意思 뜻 의미",
    ),
    (
        Label::Role(Role::Unused),
        "no nr code region state province county district admin note notes comment comments type pos part speech class \
        freq frequency language lang index number date status level difficulty cefr plural gender article ipa phonetic \
        phonetics pronunciation transcription pinyin romaji furigana romanization source author authors version columns \
        код номер регион региона область район субъект округ примечание комментарий тип частота язык дата уровень \
        сложность транскрипция часть речи artikel niveau nivel ふりがな 品詞 拼音 音标",
    ),
    (
        Label::Role(Role::Word),
        "word words lemma lemmas term terms noun nouns verb infinitive entry entries headword vocabulary vocab phrase \
        expression idiom proverb answer front city cities town towns place places capital settlement toponym kanji hanzi \
        слово слова лемма термин существительное существительные фраза пословица ответ отгадка город города столица пункт \
        топоним wort wörter begriff stadt ort mot mots ville palabra palabras ciudad palavra palavras cidade parola città \
        słowo kelime 単語 漢字 都市 地名 单词 词语 단어",
    ),
    (Label::Name, "name names title label название названия наименование имя nom nombre nome 名前"),
    (
        Label::Language,
        "english spanish french german italian portuguese russian ukrainian polish czech dutch swedish norwegian danish \
        finnish estonian hungarian romanian croatian slovak slovenian lithuanian latvian icelandic greek turkish latin \
        hebrew arabic persian farsi mandarin hindi thai vietnamese indonesian chinese japanese korean esperanto английский русский \
        немецкий французский испанский итальянский китайский японский украинский українська deutsch englisch französisch \
        spanisch latein español inglés espanol ingles français anglais francais allemand espagnol italiano inglese \
        português inglês polski angielski nederlands engels svenska suomi eesti magyar čeština türkçe ingilizce 日本語 英語 \
        中文 英文 한국어 영어 en ru de es fr it pt nl pl uk tr ja jp zh ko eng rus \
        kana reading 読み よみ",
    ),
];

/// The words that number a group of entries, as in “Week 3”.
const GROUP_WORDS: &str = "week unit lesson chapter list set level part day module topic section group grade year term \
    stage урок неделя тема раздел глава часть список класс lektion kapitel woche einheit leçon semaine unité chapitre \
    lección semana unidad tema capítulo lezione";

/// Returns the lowercase runs of letters in `header`. A capital after a lowercase letter starts a new run.
pub(super) fn split_words(header: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in header.chars().take(MAX_LABEL_BYTES) {
        match words.last_mut() {
            _ if !c.is_alphabetic() => {}
            Some(word) if previous.is_alphabetic() && !(previous.is_lowercase() && c.is_uppercase()) => {
                word.push(to_lowercase_char(c));
            }
            _ => words.push(to_lowercase_char(c).into()),
        }
        previous = c;
    }
    words
}

/// Returns the label of `word`, and its index in the whole vocabulary.
fn find_word(word: &str) -> Option<(Label, usize)> {
    static WORDS: LazyLock<HashMap<&str, (Label, usize)>> = LazyLock::new(|| {
        let words = VOCABULARY.iter().flat_map(|&(label, words)| words.split(' ').map(move |word| (word, label)));
        words.enumerate().map(|(index, (word, label))| (word, (label, index))).collect()
    });
    WORDS.get(word).copied()
}

/// Returns the meaning of a header or a JSON path, and its rank among the headers of that meaning: lower is better.
pub(in crate::words::read) fn rank_header(header: &str) -> Option<(Label, usize)> {
    let rank_key = |key: &str| split_words(key).iter().filter_map(|word| find_word(word)).min_by_key(|found| found.1);
    match header.trim_end_matches('.').rsplit_once('.').filter(|_| !header.contains(' ')) {
        // “country.name” is a country, and “example.en” an example.
        Some((parent, key)) => match rank_key(key) {
            own @ (Some((Label::Name | Label::Language, _)) | None) => {
                let parent = rank_key(parent.rsplit('.').next().unwrap_or_default());
                let is_detail = |found: &(Label, usize)| matches!(found.0, Label::Role(role) if role != Role::Word);
                parent.filter(|found| is_detail(found) && own.is_some()).or(own)
            }
            own => own,
        },
        None => rank_key(header),
    }
}

pub(in crate::words::read) fn classify_header(header: &str) -> Option<Label> {
    rank_header(header).map(|(label, _)| label)
}

/// Like [`classify_header`], for a cell that may be data: “City” and “city_ascii” are labels, and “Mexico City” is not.
pub(in crate::words::read) fn classify_label(cell: &str) -> Option<Label> {
    let words = split_words(cell.split('(').next().unwrap_or_default());
    let is_camel_case = cell.starts_with(char::is_lowercase) && cell.contains(char::is_uppercase);
    let is_identifier = (cell.contains('_') || is_camel_case) && cell.chars().all(|c| c.is_alphanumeric() || c == '_');
    let is_known = is_identifier || words.iter().all(|word| word == "of" || find_word(word).is_some());
    classify_header(cell).filter(|_| cell.len() <= MAX_LABEL_BYTES && is_known && !words.is_empty())
}

/// Whether `text` starts like “Week 3”, “Урок №2” or “5 класс”.
pub(in crate::words::read) fn is_group_label(text: &str) -> bool {
    let Some(digit_offset) = text.bytes().take(MAX_LABEL_BYTES / 2).position(|byte| byte.is_ascii_digit()) else {
        return false;
    };
    let is_suffix = digit_offset == 0 && text.trim_start_matches(char::is_numeric).starts_with(' ');
    let words = split_words(if is_suffix { text } else { &text[..digit_offset] });
    matches!(&words[..], [word] if GROUP_WORDS.split_whitespace().any(|group_word| group_word == word))
}
