/// A hash map with a fixed seed, since the crate has no source of randomness.
pub(super) type HashMap<Key, Value> = hashbrown::HashMap<Key, Value, foldhash::fast::FixedState>;
