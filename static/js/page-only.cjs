// Replaces, in the worker's bundle, each script that the wasm calls only on the page.

function throwPageOnlyError() {
  throw new Error("The wasm called a page-only function in a worker");
}

// esbuild's interop copies a module's own properties, but keeps its prototype.
module.exports = Object.create(new Proxy({}, { get: () => throwPageOnlyError }));
