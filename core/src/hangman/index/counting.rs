//! The inner scoring loops, over [`LETTERS_PER_ROW`] letters at once. A letter with the same signature in all `words`
//! scores 0, since it does not distinguish them. `words` must not be empty.
//!
//! The compiler vectorises the scalar loops natively, but not in a wasm module optimised for size.
//! Both versions add in the same order, so their results are bit-identical.

use super::length::{LETTERS_PER_ROW, SignatureRow};

/// Writes to `scores` the number of `words` that contain each letter.
pub(super) fn count_letters(table: &[SignatureRow], words: &[u32], scores: &mut [u32; LETTERS_PER_ROW]) {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if words.len() <= u16::MAX.into() {
        return wasm::count_letters(table, words, scores);
    }
    *scores = sum_by_letter(table, words, |_| 1);
}

/// Writes to `scores` the total weight of the `words` that contain each letter, as `f32` bits. Weights are positive,
/// so the bit patterns have the same order as the values.
pub(super) fn weigh_letters(
    table: &[SignatureRow],
    words: &[u32],
    weights: &[f32],
    scores: &mut [u32; LETTERS_PER_ROW],
) {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    wasm::weigh_letters(table, words, weights, scores);
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    {
        *scores = sum_by_letter(table, words, |word| weights[word]).map(f32::to_bits);
    }
}

#[inline]
fn sum_by_letter<Sum>(
    table: &[SignatureRow],
    words: &[u32],
    get_weight: impl Fn(usize) -> Sum,
) -> [Sum; LETTERS_PER_ROW]
where
    Sum: Copy + Default + std::ops::AddAssign,
{
    let first_row = &table[words[0] as usize];
    let mut differences = [0; LETTERS_PER_ROW];
    let mut sums = [Sum::default(); LETTERS_PER_ROW];
    for &word in words {
        let signatures = &table[word as usize];
        let weight = get_weight(word as usize);
        for column in 0..LETTERS_PER_ROW {
            sums[column] += if signatures[column] == 0 { Sum::default() } else { weight };
            differences[column] |= signatures[column] ^ first_row[column];
        }
    }
    std::array::from_fn(|column| if differences[column] == 0 { Sum::default() } else { sums[column] })
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm {
    use std::arch::wasm32::*;

    use super::{LETTERS_PER_ROW, SignatureRow};

    /// Each vector holds eight signatures.
    const VECTORS_PER_ROW: usize = LETTERS_PER_ROW / 8;

    #[inline(always)]
    fn load_vector(signatures: &SignatureRow, vector: usize) -> v128 {
        let pack_lane = |column: usize| u64::from(signatures[8 * vector + column]) << (column % 4 * 16);
        u64x2(
            pack_lane(0) | pack_lane(1) | pack_lane(2) | pack_lane(3),
            pack_lane(4) | pack_lane(5) | pack_lane(6) | pack_lane(7),
        )
    }

    #[inline(always)]
    fn store_scores(scores: &mut [u32; LETTERS_PER_ROW], vector_index: usize, values: v128) {
        scores[4 * vector_index] = u32x4_extract_lane::<0>(values);
        scores[4 * vector_index + 1] = u32x4_extract_lane::<1>(values);
        scores[4 * vector_index + 2] = u32x4_extract_lane::<2>(values);
        scores[4 * vector_index + 3] = u32x4_extract_lane::<3>(values);
    }

    pub fn count_letters(table: &[SignatureRow], words: &[u32], scores: &mut [u32; LETTERS_PER_ROW]) {
        let first_row = &table[words[0] as usize];
        let zero = u16x8_splat(0);
        let mut differences = [zero; VECTORS_PER_ROW];
        let mut counts = [u16x8_splat(words.len() as u16); VECTORS_PER_ROW];
        for &word in words {
            for vector in 0..VECTORS_PER_ROW {
                let signatures = load_vector(&table[word as usize], vector);
                // A true comparison is -1, so each word without the letter decrements its count.
                counts[vector] = u16x8_add(counts[vector], u16x8_eq(signatures, zero));
                differences[vector] =
                    v128_or(differences[vector], v128_xor(signatures, load_vector(first_row, vector)));
            }
        }
        for vector in 0..VECTORS_PER_ROW {
            let counts = v128_andnot(counts[vector], u16x8_eq(differences[vector], zero));
            store_scores(scores, 2 * vector, u32x4_extend_low_u16x8(counts));
            store_scores(scores, 2 * vector + 1, u32x4_extend_high_u16x8(counts));
        }
    }

    pub fn weigh_letters(table: &[SignatureRow], words: &[u32], weights: &[f32], scores: &mut [u32; LETTERS_PER_ROW]) {
        let first_row = &table[words[0] as usize];
        let zero = u16x8_splat(0);
        let widen_mask = |mask| [i32x4_extend_low_i16x8(mask), i32x4_extend_high_i16x8(mask)];
        let mut differences = [zero; VECTORS_PER_ROW];
        let mut sums = [[zero; 2]; VECTORS_PER_ROW];
        for &word in words {
            let weight = f32x4_splat(weights[word as usize]);
            for vector in 0..VECTORS_PER_ROW {
                let signatures = load_vector(&table[word as usize], vector);
                let [low, high] = widen_mask(u16x8_eq(signatures, zero));
                let [low_sum, high_sum] = sums[vector];
                sums[vector] =
                    [f32x4_add(low_sum, v128_andnot(weight, low)), f32x4_add(high_sum, v128_andnot(weight, high))];
                differences[vector] =
                    v128_or(differences[vector], v128_xor(signatures, load_vector(first_row, vector)));
            }
        }
        for vector in 0..VECTORS_PER_ROW {
            let [low, high] = widen_mask(u16x8_eq(differences[vector], zero));
            store_scores(scores, 2 * vector, v128_andnot(sums[vector][0], low));
            store_scores(scores, 2 * vector + 1, v128_andnot(sums[vector][1], high));
        }
    }
}
