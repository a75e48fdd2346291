// The exports that every entry has.

export type { Seeded } from "../arguments.js";
export { BukvaError, inLanguage, type Language, setLanguage } from "../errors.js";
export type { AsyncOptions } from "../job.js";
export type * from "../types/common.js";
export { bundledLists, Dictionary, loadDictionary, type WordListOptions } from "./dictionary.js";
export { type InitOptions, init } from "./init.js";
export type { BundledList } from "./lists.js";
