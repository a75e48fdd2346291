// The public API of `bukva/names`.

export type * from "../types/names.js";
export * from "./common-entry.js";
export { type BlendPart, NameModel } from "./names.js";
export { loadPeople, type PeopleSource, peopleSources } from "./people.js";
export { loadTowns, type TownSource, townSources } from "./towns.js";
export * from "./world.js";
