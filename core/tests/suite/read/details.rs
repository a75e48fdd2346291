//! Parsing of entry metadata: clues, topics, countries, populations and positions.

use bukva_core::Job;
use bukva_core::app::words::{DictionaryExt, ListKind, parse_inline_words};
use bukva_core::chain::{Rules, WordChain};
use bukva_core::words::{ColumnChoice, Dictionary, Entry, EntryFilter, ParseOptions};

use super::{join_warning_codes, join_words, parse_list};

/// Formats each entry as `word?clue#topic@country=population`.
pub fn format_entries(dictionary: &Dictionary) -> String {
    let format_entry = |entry: Entry<'_>| {
        let details = entry.details();
        let population = details.population.map(|population_value| population_value.to_string());
        let prefixed_fields =
            [("?", details.clue), ("#", details.topic), ("@", details.country), ("=", population.as_deref())];
        prefixed_fields.iter().fold(entry.word().to_owned(), |text, (prefix, value)| match value {
            Some(value) => text + prefix + value,
            None => text,
        })
    };
    dictionary.entries().map(format_entry).collect::<Vec<_>>().join(" + ")
}

/// Each case is an input text and its expected entries, which must also round-trip through the storage format.
pub fn assert_entries(cases: &[(&str, &str)]) {
    let find_mismatch = |&(text, expected): &(&str, &str)| {
        let dictionary = parse_list(text);
        let actual = [format_entries(&dictionary), format_entries(&parse_list(&dictionary.to_list()))];
        (actual != [expected; 2]).then(|| format!("{text:?} gave {:?}", actual[0]))
    };
    let mismatches: Vec<String> = cases.iter().filter_map(find_mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn composed_and_decomposed_spellings_are_one_topic() {
    let dictionary = parse_list("word,topic\ncup,Caf\u{e9}\nspoon,Cafe\u{301}\nowl,Birds");
    assert_eq!(dictionary.topics(), ["Caf\u{e9}", "Birds"]);
}

#[test]
fn headers_identify_metadata_columns() {
    assert_entries(&[
        (
            "word,clue,topic\nowl,\"Hoots, at\nnight\",Birds\noak,,Trees\nelm",
            "owl?Hoots, at night#Birds + oak#Trees + elm",
        ),
        ("Тема;Подсказка;Слово\nПтицы;Ухает;сова\nЛес;-;дуб", "сова?Ухает#Птицы + дуб#Лес"),
        ("Animal\tClue\nowl\thoots\ncat\tpurrs", "owl?hoots + cat?purrs"),
        ("Question,Answer\nPet,cat\nBird,owl", "cat?Pet + owl?Bird"),
        ("Front,Back\nperro,dog\ngato,cat", "perro?dog + gato?cat"),
        ("word,translation,hint\ncat,кот,purrs\nowl,сова,hoots", "cat?purrs + owl?hoots"),
        ("word,note\ncat,ask Ann\nowl,too hard", "cat + owl"),
        ("word,clue\n42,a number\ncat,purrs\n,none\nowl,hoots", "cat?purrs + owl?hoots"),
        ("| Word | Meaning |\n|---|---|\n| cat | <b>a pet</b> |", "cat?<b>a pet</b>"),
        ("City,Country,Population\nLima,Peru,\"9,751,000\"\nOslo,no,709037", "Lima@PE=9751000 + Oslo@NO=709037"),
        (
            "Город;Страна;Население, тыс. чел.\nОрёл;РФ;303,2\nМинск;Белоруссия;1 996",
            "Орёл@RU=303200 + Минск@BY=1996000",
        ),
        ("name,country_id,country_code\nOslo,7,NOR\nLima,9,PER", "Oslo@NO + Lima@PE"),
        ("city,population density,population (millions)\nOslo,1628,0.7\nLima,3000,9.751", "Oslo=700000 + Lima=9751000"),
        ("city,country\nOslo,NO\nWindhoek,NA", "Oslo@NO + Windhoek@NA"),
        ("city,country\nOslo,Norway\nAtlantis,NA", "Oslo@NO + Atlantis"),
    ]);
}

#[test]
fn metadata_columns_are_inferred_from_values() {
    assert_entries(&[
        ("cat\tpurrs\nowl\thoots", "cat?purrs + owl?hoots"),
        ("en,ru\ncat,кот\nowl,сова\nhen,курица\nelk,лось", "cat?кот + owl?сова + hen?курица + elk?лось"),
        ("cat,purrs,pets\ndog,barks,pets\nowl,hoots,birds", "cat?purrs#pets + dog?barks#pets + owl?hoots#birds"),
        ("Омск;Россия;1 104 485\nЛима;Перу;9 751 000", "Омск@RU=1104485 + Лима@PE=9751000"),
        ("Омск;Россия;1716\nЛима;Перу;1535", "Омск@RU + Лима@PE"),
        ("Paris - France\nLima - Peru", "Paris?France@FR + Lima?Peru@PE"),
        ("cat,9000\nowl,7000", "cat + owl"),
    ]);
}

#[test]
fn clue_after_tab_or_dash_may_contain_separators() {
    assert_entries(&[
        (
            "cat - a small, furry pet\nowl – wise, old; a night-bird - it hoots",
            "cat?a small, furry pet + owl?wise, old; a night-bird - it hoots",
        ),
        ("кот - мурлычет, спит, ест\nпёс - лает, бегает, ест", "кот?мурлычет, спит, ест + пёс?лает, бегает, ест"),
        ("cat - a small, furry pet", "cat?a small, furry pet"),
        ("cat\ta small, furry pet", "cat?a small, furry pet"),
        ("cat\tкошка", "cat?кошка"),
        ("cat\tdog", "cat + dog"),
        ("кот\tпёс\n", "кот + пёс"),
        ("dog\nhen\ncat - purrs, sleeps\nelk\nowl", "dog + hen + cat?purrs, sleeps + elk + owl"),
        ("dog\nhen\ncat\tpurrs\nelk\nowl", "dog + hen + cat?purrs + elk + owl"),
        ("cat\tpurrs\nowl - hoots\nsea dog", "cat?purrs + owl?hoots + sea dog"),
        (
            "1. cat - pet\n2. owl - bird\n3. ice-cream - sweet\n4. elk - deer\n5. hen- fowl",
            "cat?pet + owl?bird + ice-cream?sweet + elk?deer + hen?fowl",
        ),
        ("- cat - says \"miaow\"\n- owl - \"who\" it asks", "cat?says \"miaow\" + owl?\"who\" it asks"),
        (
            "cat: a small pet, with soft fur\nowl: a wise bird, of the night",
            "cat?a small pet, with soft fur + owl?a wise bird, of the night",
        ),
        ("кот\u{a0}— мурлычет\nпёс\u{a0}–\u{a0}лает", "кот?мурлычет + пёс?лает"),
        (
            "cat - pet\n7up - drink\nking of the beasts - lion\nowl - bird",
            "cat?pet + 7up?drink + king of the beasts?lion + owl?bird",
        ),
        ("cat,pet\n7up,drink\nowl,bird\nelk,deer", "cat?pet + 7up?drink + owl?bird + elk?deer"),
        ("A bird that hoots\towl\nA pet that purrs\tcat", "owl?A bird that hoots + cat?A pet that purrs"),
        ("four\t2+2\nsix\t2 × 3", "four?2+2 + six?2 × 3"),
        ("salut\t\"Hi\" in French\nnon\t\"a \"\"no\"\" word\"", "salut?\"Hi\" in French + non?a \"no\" word"),
        ("cat = кот, кошка\ndog = пёс, собака", "cat?кот, кошка + dog?пёс, собака"),
    ]);
}

#[test]
fn dash_in_name_or_proverb_is_not_a_clue_separator() {
    for (text, words) in [
        ("Омск\nРостов - на - Дону\nУлан - Удэ\nТверь", "Омск+Ростов-на-Дону+Улан-Удэ+Тверь"),
        ("Улан - Удэ, Омск, Тверь", "Улан-Удэ+Омск+Тверь"),
    ] {
        assert_eq!(format_entries(&parse_list(text)), words.replace('+', " + "), "{text}");
    }
    let proverbs =
        parse_list("Тише едешь — дальше будешь\nУченье — свет\nСемь раз отмерь да отрежь\nБез труда нет и плода");
    assert_eq!((proverbs.len(), proverbs.report().clue_column), (4, None));
}

#[test]
fn json_fields_are_parsed_as_metadata() {
    assert_entries(&[
        (
            r#"[{"clue": "hoots", "word": "owl"}, {"word": "oak", "tags": ["Trees", "Big"]}, {"word": "elm"}]"#,
            "owl?hoots + oak#Trees + elm",
        ),
        (r#"[{"name": "Lima", "country": {"id": 4, "name": "Peru"}, "population": 9751000}]"#, "Lima@PE=9751000"),
        (
            r#"{"cat": "a pet that purrs a lot", "owl": null, "elk": "a large deer of the north"}"#,
            "cat?a pet that purrs a lot + owl + elk?a large deer of the north",
        ),
        (r#"{"cat": {"clue": "purrs", "topic": "Pets"}, "owl": {"clue": "hoots"}}"#, "cat?purrs#Pets + owl?hoots"),
        (r#"[["word", "clue"], ["cat", "purrs"], ["owl", "hoots"]]"#, "cat?purrs + owl?hoots"),
        (r#"{"clues": ["purrs", "hoots"], "words": ["cat", "owl"]}"#, "cat?purrs + owl?hoots"),
        (r#"{"description": "My list", "words": ["cat", "owl"]}"#, "cat + owl"),
        (r#"{"description": "My list", "items": [{"word": "cat"}, {"word": "owl"}]}"#, "cat + owl"),
        (
            r#"[{"topic": "Pets", "words": ["cat", "dog"]}, {"topic": "Birds", "words": ["owl"]}]"#,
            "cat#Pets + dog#Pets + owl#Birds",
        ),
        (
            r#"[{"words": ["cat", "dog"], "topic": "Pets"}, {"words": ["owl"], "topic": "Birds"}]"#,
            "cat#Pets + dog#Pets + owl#Birds",
        ),
    ]);
}

#[test]
fn population_parser_accepts_common_number_formats() {
    let parse_population = |cell: &str| {
        let dictionary = parse_list(&format!("city\tpopulation\nOslo\t{cell}\nLima\t5"));
        let population_value = dictionary.entry(0).details().population;
        assert_eq!(
            join_warning_codes(&dictionary),
            if population_value.is_some() { "" } else { "bad-population" },
            "{cell}"
        );
        population_value
    };
    for (population_value, cells) in [
        (
            1_234_567,
            "1234567|1,234,567|1.234.567|1 234 567|1\u{a0}234\u{202f}567|1'234'567|12,34,567|1234567.0|1 234 567,00",
        ),
        (1_234_567, "↗1 234 567[3]|1,234,567 (2020)|~1234567|1 234 567 чел.|1.234567E+06|1,234,567.00"),
        (
            1_200_000,
            "1.2M|1,2 млн|ок. 1,2 млн. чел.|about 1.2 million|1 млн 200 тыс.|1200k|1,200 thousand|1,2E+06|120万",
        ),
        (1234, "1,234|1.234|1 234|１，２３４|١٬٢٣٤|1,234 тыс.|1.234k"),
    ] {
        for cell in cells.split('|') {
            assert_eq!(parse_population(cell), Some(population_value), "{cell}");
        }
    }
    for cell in ["many", "-5", "12.5", "100-200", "5000 2020", "12%", "9 billion", "1.2.3", "1e400"] {
        assert_eq!(parse_population(cell), None, "{cell}");
    }
}

#[test]
fn countries_map_to_codes_and_unknown_names_are_preserved() {
    let countries = "gb|USA|U.K.|the Netherlands|Cote d’Ivoire|St. Kitts & Nevis|Южная Корея|ЮАР|Мьянма (Бирма)|Gondor";
    let rows: String =
        ('a'..).zip(countries.split('|')).map(|(letter, name)| format!("\nTown{letter}\t{name}")).collect();
    let dictionary = parse_list(&format!("town\tcountry{rows}"));
    let actual: Vec<_> = dictionary.entries().filter_map(|entry| entry.details().country).collect();
    assert_eq!(actual, ["GB", "US", "GB", "NL", "CI", "KN", "KR", "ZA", "MM", "Gondor"]);
    assert_eq!(
        (join_warning_codes(&dictionary), &*dictionary.report().warnings[0].text),
        ("unknown-country".into(), "Gondor")
    );
    let filter = EntryFilter::default().with_countries(["Великобритания", "gondor"]);
    assert_eq!(join_words(&dictionary.select(&filter)), "Towna+Townc+Townj");
}

#[test]
fn options_select_or_disable_metadata_columns() {
    let to_column_choice = |name: &str| ColumnChoice::Name(name.into());
    let table = "es,en,ru\nperro,dog,пёс\ngato,cat,кот";
    let dictionary =
        Dictionary::parse_text(table, &ParseOptions::default().with_clue_column(to_column_choice("RU"))).unwrap();
    assert_eq!(
        (format_entries(&dictionary), dictionary.report().clue_column),
        ("perro?пёс + gato?кот".into(), Some(2))
    );
    let first_column_options = ParseOptions::default().with_clue_column(ColumnChoice::Index(0));
    assert_eq!(
        format_entries(&Dictionary::parse_text("cat\tкот\nowl\tсова", &first_column_options).unwrap()),
        "кот?cat + сова?owl"
    );
    let no_clue_options = ParseOptions::default().with_clue_column(ColumnChoice::None);
    assert_eq!(
        format_entries(&Dictionary::parse_text("word,clue,topic\ncat,purrs,Pets", &no_clue_options).unwrap()),
        "cat#Pets"
    );
    let population_options = ParseOptions::default().with_population_column(ColumnChoice::Index(1));
    assert_eq!(
        format_entries(&Dictionary::parse_text("Oslo;700\nLima;900", &population_options).unwrap()),
        "Oslo=700 + Lima=900"
    );
    let error = Dictionary::parse_text(
        "word,clue\ncat,purrs",
        &ParseOptions::default().with_topic_column(to_column_choice("unit")),
    );
    assert_eq!(error.unwrap_err().to_string(), "The list has no column “unit”. Its columns are: 0 (word), 1 (clue).");
}

#[test]
fn word_chain_filters_a_table_of_cities() {
    let table = "City;Country;Population;Lat;Lon\nOslo;Norway;709 037;59,9;10,7\nOdda;Norway;4 831;;\nAalen;Germany;68 816;48,8;10,1";
    let cities = parse_list(table);
    assert_eq!((cities.properties().kind, cities.entry(2).details().position), (ListKind::Towns, Some((48.8, 10.1))));
    let mut rules = Rules::default();
    rules.min_population = 10_000;
    assert_eq!(WordChain::new(&cities, &rules).unwrap().size(), 2);
    rules.countries = vec!["NO".into()];
    assert_eq!(WordChain::new(&cities, &rules).unwrap().size(), 1);
}

#[test]
fn invalid_position_produces_warning() {
    let dictionary = parse_list("city;lat;lon\nLima;12.05° S;77 W\nOslo;59°55′;10°45′");
    let positions: Vec<_> = dictionary.entries().map(|city| city.details().position).collect();
    assert_eq!((positions, &*join_warning_codes(&dictionary)), (vec![Some((-12.05, -77.0)), None], "bad-position"));
}

#[test]
fn inline_words_preserve_clues() {
    for (text, expected) in [
        ("cat - a small, furry pet\nowl - bird", "cat?a small, furry pet + owl?bird"),
        ("cat - pet, owl - bird", "cat?pet + owl?bird"),
        ("city - город\nowl - сова", "city?город + owl?сова"),
        ("cat - pet", "cat?pet"),
    ] {
        assert_eq!(format_entries(&parse_inline_words(text, None).run().unwrap()), expected, "{text}");
    }
}
