// Constants that the bundler substitutes at build time.

/** Maps each bundled asset's name to its hashed path, relative to the scripts' directory. */
declare const ASSETS: Readonly<Record<string, string>>;
/** The games' default dictionaries, from lists/manifest.json. */
declare const DEFAULT_DICTIONARIES: readonly { name: string; language: string; defaultFor: string[] }[];
/** Hashed path of the main wasm module, relative to the scripts' directory. */
declare const MAIN_MODULE: string;
/**
 * The packs of the wasm's chunks, with the splits that need each. `file` is relative to the scripts' directory. Empty in
 * a development build, where loading a split downloads nothing.
 */
declare const PACKS: readonly { file: string; splits: string[] }[];
/** False under `make dev`. */
declare const HAS_SERVICE_WORKER: boolean;
/** Hashed path of the widgets' script, relative to the site root. */
declare const WIDGETS_SCRIPT: string;
/** Hashed path of the worker's script, relative to the scripts' directory. */
declare const WORKER_SCRIPT: string;
/** The stylesheet's text. */
declare const STYLES: string;
