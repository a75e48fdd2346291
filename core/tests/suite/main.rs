//! All integration tests share one binary, to avoid linking each separately.

mod cases;
mod chain;
mod hangman;
mod letters;
mod list_heads;
mod messages;
mod names;
mod names_explore;
mod names_features;
mod names_filters;
mod names_map;
mod names_nearest;
mod names_obscenity;
mod names_pieces;
mod names_properties;
mod names_world;
mod read;
mod reference;
mod words;
mod world_shapes;
