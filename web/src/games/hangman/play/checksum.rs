/// Computes the 32-bit FNV-1a hash of `bytes`, with the high 16 bits XOR-folded into the low 16.
pub fn compute_checksum(bytes: &[u8]) -> u32 {
    let hash = bytes.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    hash ^ hash >> 16
}
