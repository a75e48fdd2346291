//! The `with_*` setters of option structs.

/// Defines a chainable setter for each listed field of an option struct.
///
/// | Declaration | Parameter | Field |
/// |---|---|---|
/// | `with_seed(seed: u32)` | `u32` | `u32` |
/// | `with_limit(limit: some usize)` | `usize` | `Option<usize>` |
/// | `with_prefix(prefix: into String)` | `impl Into<String>` | `String` |
/// | `with_start(start: some_into String)` | `impl Into<String>` | `Option<String>` |
/// | `with_used(used: items String)` | an iterator of `impl Into<String>` | `Vec<String>` |
macro_rules! setters {
    ($options:ty { $($setter:ident($($declaration:tt)+)),+ $(,)? }) => {
        impl $options {
            $(setters!(@declare $setter, $($declaration)+);)+
        }
    };
    (@declare $setter:ident, $field:ident: some $type:ty) => {
        setters!(@define $setter, $field, $type, Some($field));
    };
    (@declare $setter:ident, $field:ident: into $type:ty) => {
        setters!(@define $setter, $field, impl Into<$type>, $field.into());
    };
    (@declare $setter:ident, $field:ident: some_into $type:ty) => {
        setters!(@define $setter, $field, impl Into<$type>, Some($field.into()));
    };
    (@declare $setter:ident, $field:ident: items $type:ty) => {
        setters!(
            @define $setter, $field, impl IntoIterator<Item: Into<$type>>, $field.into_iter().map(Into::into).collect()
        );
    };
    (@declare $setter:ident, $field:ident: $type:ty) => {
        setters!(@define $setter, $field, $type, $field);
    };
    (@define $setter:ident, $field:ident, $parameter:ty, $value:expr) => {
        #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $setter(mut self, $field: $parameter) -> Self {
            self.$field = $value;
            self
        }
    };
}
