//! Code that is downloaded on first use, by the page or by a worker.

use futures::FutureExt;
use wasm_bindgen::prelude::*;

use crate::{Failure, to_code_download_failure};

#[wasm_bindgen(raw_module = "bukva:instance")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadSplit)]
    async fn load_split(name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = isSplitLoaded)]
    fn is_split_loaded(name: &str) -> bool;
}

/// Creates a [`Lazy`] of `$value`, usually a function pointer. In a release build, the code and data that are reachable
/// only through such values leave the main wasm module, and are downloaded as the split `$split`.
#[macro_export]
macro_rules! lazy {
    ($split:ident, $type:ty, $value:expr) => {
        $crate::Lazy::<$type>::new(stringify!($split), || {
            #[cfg(all(target_family = "wasm", not(debug_assertions)))]
            {
                #[$crate::wasm_split_helpers::wasm_split($split, wasm_split_path = $crate::wasm_split_helpers)]
                fn get_value() -> $type {
                    $value
                }
                $crate::unwrap_ready(get_value())
            }
            #[cfg(not(all(target_family = "wasm", not(debug_assertions))))]
            {
                $value
            }
        })
    };
}

/// A value in a split of the wasm module. Create one with [`lazy!`].
#[derive(Clone, Copy)]
pub struct Lazy<T> {
    split: &'static str,
    get_value: fn() -> T,
}

impl<T> Lazy<T> {
    #[doc(hidden)]
    pub const fn new(split: &'static str, get_value: fn() -> T) -> Self {
        Self { split, get_value }
    }

    /// Returns the value if its split is loaded. Native code has no splits.
    pub fn get(&self) -> Option<T> {
        (cfg!(not(target_family = "wasm")) || is_split_loaded(self.split)).then(self.get_value)
    }

    /// Returns the value, and downloads its split if necessary. A failed download can be retried.
    pub async fn load(&self) -> Result<T, Failure> {
        download_split(self.split).await?;
        Ok((self.get_value)())
    }

    pub fn split(&self) -> &'static str {
        self.split
    }
}

/// Downloads and instantiates the split `name`, unless it is loaded.
pub async fn download_split(name: &str) -> Result<(), Failure> {
    load_split(name).await.map_err(|cause| to_code_download_failure(&cause))
}

/// Returns the output of a `#[wasm_split]` function whose split [`Lazy`] has loaded.
#[doc(hidden)]
pub fn unwrap_ready<T>(future: impl Future<Output = T>) -> T {
    let mut future = std::pin::pin!(future);
    // On its first poll the future calls the loader, which reports success at once, and still returns `Pending`.
    (0..2).find_map(|_| future.as_mut().now_or_never()).expect("the split should be loaded")
}
