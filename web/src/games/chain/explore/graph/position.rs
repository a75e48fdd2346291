//! The residual letter graph after a prefix of a walk.

use std::collections::BTreeMap;

use bukva_core::chain::LetterPair;

pub struct Edge {
    pub word_count: u32,
    pub remaining_count: u32,
}

pub struct Position {
    /// The edges, keyed by first and last letter.
    pub edges: BTreeMap<(char, char), Edge>,
    /// Pairs of a letter and its alternate.
    alternates: Vec<(char, char)>,
    /// The current node of the walk.
    pub letter: char,
    /// The most recently traversed edge.
    pub last_edge: Option<(char, char)>,
}

impl Position {
    /// `path` is the first and the last letter of each word that was played from `start`.
    pub fn from_path(pairs: &[LetterPair], alternates: &[(char, char)], start: char, path: &[(char, char)]) -> Self {
        let build_initial_edge =
            |pair: &LetterPair| ((pair.from, pair.to), Edge { word_count: pair.words, remaining_count: pair.words });
        let mut position = Self {
            edges: pairs.iter().map(build_initial_edge).collect(),
            alternates: alternates.to_vec(),
            letter: start,
            last_edge: None,
        };
        for &endpoints in path {
            position
                .edges
                .entry(endpoints)
                .and_modify(|edge| edge.remaining_count = edge.remaining_count.saturating_sub(1));
            position.letter = endpoints.1;
            position.last_edge = Some(endpoints);
        }
        position
    }

    /// The first letters that answer the last letter `letter`.
    pub fn iter_answering_letters(&self, letter: char) -> impl Iterator<Item = char> {
        std::iter::once(letter).chain(self.alternates.iter().find(|pair| pair.0 == letter).map(|pair| pair.1))
    }

    /// Counts the unused words that answer `letter`.
    pub fn count_unused_words(&self, letter: char) -> u32 {
        let list_edges = |first_letter| self.edges.range((first_letter, char::MIN)..=(first_letter, char::MAX));
        self.iter_answering_letters(letter).flat_map(list_edges).map(|(_, edge)| edge.remaining_count).sum()
    }
}

#[test]
fn from_path_decrements_traversed_edges() {
    use bukva_core::chain::{Rules, WordChain};
    use bukva_core::words::Dictionary;

    let words = Dictionary::from_words(["ab", "axb", "ba", "bc", "aa"]).unwrap();
    let pairs = WordChain::new(&words, &Rules::default()).unwrap().pairs();
    let position = Position::from_path(&pairs, &[('c', 'b')], 'a', &[('a', 'a'), ('a', 'b'), ('b', 'a'), ('a', 'b')]);
    let edge_counts: Vec<_> = position.edges.values().map(|edge| (edge.remaining_count, edge.word_count)).collect();
    assert_eq!(edge_counts, [(0, 1), (0, 2), (0, 1), (1, 1)]);
    assert_eq!(['a', 'b', 'c'].map(|letter| position.count_unused_words(letter)), [0, 1, 1]);
    assert_eq!((position.letter, position.last_edge), ('b', Some(('a', 'b'))));
}
