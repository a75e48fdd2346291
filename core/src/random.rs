//! Seeded random number generators whose output is identical on every platform.

use std::ops::SubAssign;

/// PCG with 64 bits of state: wasm has no fast 128-bit multiplication.
pub(crate) type Generator = rand_pcg::Pcg32;

/// Creates the generator for a user-supplied `seed`.
pub(crate) fn create_rng(seed: u32) -> Generator {
    derive_rng(seed, 0, 0)
}

/// Creates an independent generator for trial `trial_index` of `stream_id`, such as a word's hash. A result is then
/// independent of which other trials ran, and of their order.
pub(crate) fn derive_rng(seed: u32, stream_id: u64, trial_index: u32) -> Generator {
    let trial_hash = mix_bits(u64::from(seed) << 32 | u64::from(trial_index));
    Generator::new(mix_bits(trial_hash ^ stream_id), stream_id)
}

/// Hashes `key` to a stream id for [`derive_rng`]. FNV-1a is identical on every platform.
pub(crate) fn hash_stream_id(key: &str) -> u64 {
    key.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The SplitMix64 finaliser, which decorrelates adjacent seeds.
pub(crate) fn mix_bits(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// Returns the first index at which the running sum of `weights` exceeds `threshold`. A uniform random `threshold` below
/// the total weight gives a weighted sample.
#[inline]
pub(crate) fn find_cumulative_index<Weight: PartialOrd + SubAssign>(
    weights: impl IntoIterator<Item = Weight>,
    mut threshold: Weight,
) -> Option<usize> {
    for (index, weight) in weights.into_iter().enumerate() {
        if threshold < weight {
            return Some(index);
        }
        threshold -= weight;
    }
    None
}
