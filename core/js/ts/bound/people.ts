import { requireString } from "../arguments.js";
import { createChoiceError, createError } from "../errors.js";
import { checkOptionNames } from "../option-names.js";
import { bundledLists, type Dictionary, loadDictionary } from "./dictionary.js";
import { type BundledList, countryPeople } from "./lists.js";
import { type CountryOf, findTownSource, type TownSource } from "./towns.js";

type LanguageOf<List> = List extends `people-${infer Tag}-given` ? Tag : never;

/** Bundled given and family names: a language, such as "de", or a people and a script, such as "irish-ru". */
export type PeopleSource = LanguageOf<BundledList>;

export const peopleSources: readonly PeopleSource[] = /* @__PURE__ */ listPeopleSources();

function listPeopleSources(): readonly PeopleSource[] {
  return Object.freeze(bundledLists.flatMap((list) => list.match(/^people-(.+)-given$/)?.[1] ?? [])) as PeopleSource[];
}

/** Returns the lists of the people who live in the towns of the source `name`. */
function findInhabitants(name: string): string | undefined {
  const townSource = findTownSource(name);
  const [country = "", script] = townSource?.split("-") ?? [];
  const people = countryPeople.find(({ countries }) => countries.split(" ").includes(country));
  return people ? people[script as "latin" | "ru"] : townSource;
}

/**
 * Loads given or family names. `source` is one of `peopleSources`, a language tag, or a source of towns, such as
 * "ie-latin" or "norse", for the people who fit it. Gendered entries have the topic `female` or `male`.
 */
export async function loadPeople(
  source: PeopleSource | TownSource | CountryOf<TownSource>,
  options?: { part?: "given" | "family" | undefined },
): Promise<Dictionary> {
  checkOptionNames(options, ["part"]);
  const part = options?.part ?? "given";
  if (part !== "given" && part !== "family") {
    throw createChoiceError("part", ["given", "family"], part);
  }
  const name = requireString(source, "source").toLowerCase();
  // A tag's region is ignored, but "mk-latin" must not select the Cyrillic "mk".
  const candidates = [name, findInhabitants(name), name.endsWith("-latin") ? undefined : name.split(/[-_]/)[0]];
  const matchingSource = candidates.find((id): id is PeopleSource => peopleSources.includes(id as PeopleSource));
  if (!matchingSource) throw createError("unknown-dictionary.people", { name: source, available: peopleSources });
  return loadDictionary(`people-${matchingSource}-${part}`);
}
