// The environment variables of the scaling benchmark.

import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { REPOSITORY_ROOT } from "../../build/wasm.js";

/** The `dist` directory of the build to time. */
export const LIBRARY_DIRECTORY = resolve(process.env.LIBRARY_DIRECTORY ?? join(REPOSITORY_ROOT, "core/js/dist"));
export const LIBRARY_URL = pathToFileURL(join(LIBRARY_DIRECTORY, "node.js")).href;
/** Only the rows whose labels match are timed. */
export const LABEL_FILTER = new RegExp(process.env.FILTER ?? "");
/** The CPU time after which a call is terminated. */
export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 2000);
/** The timeout of a process or a page, which also reads the list. */
export const PROCESS_TIMEOUT_MS = 3 * TIMEOUT_MS;
