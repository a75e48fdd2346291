//! The default model: a Markov chain over pieces that are learned from the source.
//!
//! A name is `[leading words] stem ending [trailing words]`, as in Bad Dorn|heim and Бугул|евск-на-Оке. The state
//! between two pieces is the last two letters.
//!
//! | Module | Step |
//! |---|---|
//! | `affixes` | Measures the branching entropy at each prefix and suffix, which rises at a morpheme boundary |
//! | `inventory` | Cuts the names into pieces, and gives each piece a quality |
//! | `builder` | Links the pieces of each source into a graph |
//! | `calibration` | Converts qualities to probabilities, using the best pieces that give enough variety |

mod affixes;
mod builder;
mod calibration;
mod inventory;
mod piece_table;

use self::builder::GraphBuilder;
use self::inventory::Inventory;
use super::filters::Filters;
use super::graph::{Node, TransitionGraph};
use super::letters::{PrehashedMap, SymbolTable};

/// The lowercase training names of one source.
pub(super) struct PieceSource<'a> {
    pub names: &'a [Vec<char>],
    /// Whether `names` is in descending order of popularity.
    pub is_ranked: bool,
    pub weight: f32,
}

pub(super) struct PieceModel {
    pub graph: TransitionGraph,
    /// The start of a word that ends the name. A name of one word starts here.
    pub last_word_node: Node,
    /// The start of a name of several words.
    pub multi_word_node: Node,
    /// The fraction of the source's names that have several words.
    pub multi_word_fraction: f32,
    /// The nodes at which the ending of the last word starts, keyed by the hash of the two preceding letters.
    pub joint_nodes: PrehashedMap<Node>,
    /// A shorter name of one word is often an ordinary word or a fragment.
    pub min_preferred_length: usize,
}

impl PieceModel {
    pub fn new(sources: &[PieceSource<'_>], letters: &SymbolTable, filters: &Filters) -> Self {
        let mut builder = GraphBuilder::new(letters, &filters.ngrams);
        for source in sources {
            builder.add_source(&Inventory::new(source, filters), source.weight);
        }
        builder.build_model()
    }
}
