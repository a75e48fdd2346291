//! The letter graph, stored sparsely: a list in Chinese has thousands of letters.

use std::iter::Chain;
use std::ops::Range;

use super::popularity::PopularityRank;
use super::rules::LetterRules;
use crate::words::{Dictionary, Entry, Flags};

const ABSENT: u32 = u32::MAX;

/// The entries that share a first letter and a last letter.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    /// The index of the reverse edge. A self-loop is its own reverse.
    pub opposite: Option<usize>,
}

/// Vertices are indexed in code-point order. Edges are sorted by first letter, then by last letter.
///
/// A last letter is answered by the entries that start on it or on its *alternate*. An alternate has no alternate of
/// its own, so its replies are a subset of those of each letter that it answers.
pub(super) struct Graph {
    pub letters: Vec<char>,
    pub edges: Vec<Edge>,
    /// The vertex of ん in shiritori: a move that ends on it loses.
    pub fatal_letter: Option<usize>,
    /// The vertex of each vertex's alternate, or `ABSENT`. Empty if no vertex has one.
    alternates: Vec<u32>,
    /// The vertices that have an alternate, grouped by it.
    letters_by_alternate: GroupedIndexes,
    edge_offsets: Vec<u32>,
    incoming_edges: GroupedIndexes,
    /// Entry indexes grouped by edge, in the computer's order of preference.
    entries: GroupedIndexes,
    edge_by_entry: Vec<u32>,
}

/// Indexes grouped by a small integer key, in compressed sparse row form.
pub(super) struct GroupedIndexes {
    offsets: Vec<u32>,
    members: Vec<u32>,
}

impl GroupedIndexes {
    /// Groups `members` by a stable counting sort. The group of a member is `keys[member]`.
    pub fn new(group_count: usize, members: &[u32], keys: &[u32]) -> Self {
        // Counts are stored at `group + 2`. The prefix sum and the fill each shift them by one, which leaves the start
        // offsets.
        let mut offsets = vec![0_u32; group_count + 2];
        for &member in members {
            offsets[keys[member as usize] as usize + 2] += 1;
        }
        for group in 2..offsets.len() {
            offsets[group] += offsets[group - 1];
        }
        let mut sorted_members = vec![0; members.len()];
        for &member in members {
            let next_offset = &mut offsets[keys[member as usize] as usize + 1];
            sorted_members[*next_offset as usize] = member;
            *next_offset += 1;
        }
        Self { offsets, members: sorted_members }
    }

    /// Groups the indexes of `keys` by their values.
    pub fn from_keys(group_count: usize, keys: &[u32]) -> Self {
        Self::new(group_count, &(0..keys.len() as u32).collect::<Vec<_>>(), keys)
    }

    #[inline]
    pub fn get_group(&self, group: usize) -> &[u32] {
        &self.members[self.offsets[group] as usize..self.offsets[group + 1] as usize]
    }
}

/// The sort penalty of an entry: 0 for an ordinary one, 1 for a district, 2 for an offensive one.
pub(super) fn compute_flag_penalty(flags: Flags) -> u32 {
    if flags.offensive { 2 } else { u32::from(flags.district || flags.village) }
}

impl Graph {
    pub fn new(dictionary: &Dictionary, letter_rules: &LetterRules, popularity: &PopularityRank) -> Self {
        let mut first_letters = vec![ABSENT; dictionary.len()];
        let mut last_letters = vec![ABSENT; dictionary.len()];
        for (entry_index, entry) in dictionary.entries().enumerate() {
            let (first, last) = get_end_code_points(entry, letter_rules);
            first_letters[entry_index] = first;
            last_letters[entry_index] = last;
        }
        let mut entries_by_penalty = [Vec::with_capacity(dictionary.len()), Vec::new(), Vec::new()];
        for entry_index in popularity
            .sort_entries(dictionary.len())
            .into_iter()
            .filter(|&entry_index| first_letters[entry_index as usize] != ABSENT)
        {
            entries_by_penalty[compute_flag_penalty(dictionary.entry(entry_index as usize).flags()) as usize]
                .push(entry_index);
        }
        let letters = assign_vertices(&mut first_letters, &mut last_letters);
        // Two stable sorts put the entries in order of first letter, last letter and preference.
        let by_last_letter = GroupedIndexes::new(letters.len(), &entries_by_penalty.concat(), &last_letters);
        let members = GroupedIndexes::new(letters.len(), &by_last_letter.members, &first_letters).members;

        let mut edges = Vec::<Edge>::new();
        let mut offsets = Vec::new();
        let mut edge_by_entry = vec![ABSENT; dictionary.len()];
        for (index, &entry_index) in (0..).zip(&members) {
            let from = first_letters[entry_index as usize] as usize;
            let to = last_letters[entry_index as usize] as usize;
            if edges.last().is_none_or(|edge| (edge.from, edge.to) != (from, to)) {
                edges.push(Edge { from, to, opposite: None });
                offsets.push(index);
            }
            edge_by_entry[entry_index as usize] = edges.len() as u32 - 1;
        }
        offsets.push(members.len() as u32);

        let find_alternate = |&letter: &char| letters.binary_search(&letter_rules.get_alternate(letter)?).ok();
        let alternates: Vec<u32> =
            letters.iter().map(|letter| find_alternate(letter).map_or(ABSENT, |vertex| vertex as u32)).collect();
        let letters_with_alternate: Vec<u32> =
            (0..letters.len() as u32).filter(|&letter| alternates[letter as usize] != ABSENT).collect();

        let mut graph = Self {
            letters_by_alternate: GroupedIndexes::new(letters.len(), &letters_with_alternate, &alternates),
            alternates: if letters_with_alternate.is_empty() { Vec::new() } else { alternates },
            fatal_letter: letters.iter().position(|&letter| letter_rules.is_fatal(letter)),
            edge_offsets: (0..=letters.len())
                .map(|from| edges.partition_point(|edge| edge.from < from) as u32)
                .collect(),
            incoming_edges: GroupedIndexes::from_keys(
                letters.len(),
                &edges.iter().map(|edge| edge.to as u32).collect::<Vec<_>>(),
            ),
            entries: GroupedIndexes { offsets, members },
            letters,
            edges,
            edge_by_entry,
        };
        for edge in 0..graph.edges.len() {
            graph.edges[edge].opposite = graph.find_edge(graph.edges[edge].to, graph.edges[edge].from);
        }
        graph
    }

    pub fn find_vertex(&self, letter: char) -> Option<usize> {
        self.letters.binary_search(&letter).ok()
    }

    /// All vertices except the fatal letter.
    pub fn iter_playable_letters(&self) -> impl Iterator<Item = usize> {
        (0..self.letters.len()).filter(|&letter| Some(letter) != self.fatal_letter)
    }

    #[inline]
    pub fn get_outgoing_edges(&self, letter: usize) -> Range<usize> {
        self.edge_offsets[letter] as usize..self.edge_offsets[letter + 1] as usize
    }

    /// The other first letter that answers the last letter `letter`, if any.
    #[inline]
    pub fn get_alternate(&self, letter: usize) -> Option<usize> {
        self.alternates.get(letter).filter(|&&alternate| alternate != ABSENT).map(|&alternate| alternate as usize)
    }

    /// The first letters that answer the last letter `letter`, itself first.
    #[inline]
    pub fn iter_answering_letters(&self, letter: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        std::iter::once(letter).chain(self.get_alternate(letter))
    }

    /// The last letters that the first letter `letter` answers, itself first.
    #[inline]
    pub fn iter_answered_letters(&self, letter: usize) -> impl Iterator<Item = usize> {
        std::iter::once(letter).chain(self.letters_by_alternate.get_group(letter).iter().map(|&other| other as usize))
    }

    /// Whether an entry that starts on `first_letter` may follow one that ends on `last_letter`.
    #[inline]
    pub fn is_answer(&self, first_letter: usize, last_letter: usize) -> bool {
        first_letter == last_letter || Some(first_letter) == self.get_alternate(last_letter)
    }

    /// The edges that answer the last letter `letter`, its own first.
    #[inline]
    pub fn iter_reply_edges(&self, letter: usize) -> Chain<Range<usize>, Range<usize>> {
        let alternate_edges = self.get_alternate(letter).map_or(0..0, |alternate| self.get_outgoing_edges(alternate));
        self.get_outgoing_edges(letter).chain(alternate_edges)
    }

    /// The sum of `totals`, which is indexed by first letter, over the letters that answer `letter`.
    #[inline]
    pub fn sum_answers(&self, totals: &[u32], letter: usize) -> u32 {
        totals[letter] + self.get_alternate(letter).map_or(0, |alternate| totals[alternate])
    }

    pub fn iter_incoming_edges(&self, letter: usize) -> impl Iterator<Item = usize> {
        self.incoming_edges.get_group(letter).iter().map(|&edge| edge as usize)
    }

    pub fn find_edge(&self, from: usize, to: usize) -> Option<usize> {
        let range = self.get_outgoing_edges(from);
        self.edges[range.clone()].binary_search_by_key(&to, |edge| edge.to).ok().map(|index| range.start + index)
    }

    #[inline]
    pub fn is_fatal(&self, edge: usize) -> bool {
        Some(self.edges[edge].to) == self.fatal_letter
    }

    /// The entries of `edge`, sorted by flag penalty and then by popularity rank.
    #[inline]
    pub fn get_entries(&self, edge: usize) -> &[u32] {
        self.entries.get_group(edge)
    }

    /// The edge of `entry`; `None` if the entry is not in the graph.
    pub fn get_entry_edge(&self, entry: usize) -> Option<usize> {
        Some(self.edge_by_entry[entry]).filter(|&edge| edge != ABSENT).map(|edge| edge as usize)
    }

    pub fn compute_weights(&self) -> Vec<u32> {
        (0..self.edges.len()).map(|edge| self.get_entries(edge).len() as u32).collect()
    }

    /// The total outgoing weight of each vertex.
    pub fn sum_outgoing_weights(&self, weights: &[u32]) -> Vec<u32> {
        (0..self.letters.len()).map(|letter| weights[self.get_outgoing_edges(letter)].iter().sum()).collect()
    }

    /// The number of entries in the graph.
    pub fn count_entries(&self) -> usize {
        self.entries.members.len()
    }
}

/// The code points of the first and last letters of `entry`; both are `ABSENT` if either is missing.
#[inline(never)]
fn get_end_code_points(entry: Entry<'_>, letter_rules: &LetterRules) -> (u32, u32) {
    let key = entry.key();
    letter_rules
        .get_first_letter(key)
        .zip(letter_rules.get_last_letter(key))
        .map_or((ABSENT, ABSENT), |(first, last)| (first.into(), last.into()))
}

/// Replaces code points by vertex indexes in place, and returns the letter of each vertex.
fn assign_vertices(first_letters: &mut [u32], last_letters: &mut [u32]) -> Vec<char> {
    let mut vertex_by_code = Vec::new();
    for &code in first_letters.iter().chain(last_letters.iter()).filter(|&&code| code != ABSENT) {
        if code as usize >= vertex_by_code.len() {
            vertex_by_code.resize(code as usize + 1, ABSENT);
        }
        vertex_by_code[code as usize] = 0;
    }
    let mut letters = Vec::new();
    for (code, vertex) in (0..).zip(&mut vertex_by_code).filter(|(_, vertex)| **vertex != ABSENT) {
        *vertex = letters.len() as u32;
        letters.extend(char::from_u32(code));
    }
    for code in first_letters.iter_mut().chain(last_letters).filter(|code| **code != ABSENT) {
        *code = vertex_by_code[*code as usize];
    }
    letters
}
