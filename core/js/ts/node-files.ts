// Each entry imports this module in Node, whose `fetch` does not support `file:` URLs.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { setFileSystem } from "./files.js";

setFileSystem({ readFile, readFileSync, getWorkingDirectory: () => pathToFileURL(`${process.cwd()}/`).href });
