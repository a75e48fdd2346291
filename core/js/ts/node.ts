// The entry `bukva` in Node.

import "./node-files.js";

export * from "./index.js";
