import { requireString } from "../arguments.js";
import { createError, getLanguage } from "../errors.js";
import { type Dictionary, loadList } from "./dictionary.js";
import { type BundledList, townLocations } from "./lists.js";

type WithoutPrefix<List> = List extends `towns-${infer Source}` ? Source : never;
export type CountryOf<Source> = Source extends `${infer Country}-${string}` ? Country : never;

/** A country's code or a culture, and a script, such as "de-ru", "fr-latin" or "norse-latin". */
export type TownSource = WithoutPrefix<BundledList>;

/** Every bundled list of towns. */
export const townSources = Object.freeze(
  Object.keys(townLocations).map((list) => list.slice("towns-".length)),
) as readonly TownSource[];

/** The country codes that default to the Russian list. All others default to Latin script, which callers depend on. */
const RUSSIAN_DEFAULT_COUNTRIES = ["ru", "de", "ie", "cn", "br"];

/** @internal Returns the source that the lowercase `name` means, with or without a script. */
export function findTownSource(name: string): TownSource | undefined {
  const hasRussianDefault = name.length > 2 || RUSSIAN_DEFAULT_COUNTRIES.includes(name);
  const script = hasRussianDefault && getLanguage() === "ru" ? "ru" : "latin";
  return townSources.find((source) => source === name || source === `${name}-${script}`);
}

/**
 * Loads the towns of a country or a culture, best known first. Without a script, as in "fr", it selects the Latin list;
 * a culture, "ru", "de", "ie", "cn" and "br" select the Russian list if the library's language is Russian.
 */
export async function loadTowns(source: TownSource | CountryOf<TownSource>): Promise<Dictionary> {
  const matchingSource = findTownSource(requireString(source, "source").toLowerCase());
  if (!matchingSource) throw createError("unknown-dictionary.towns", { name: source });
  const name = `towns-${matchingSource}` as const;
  return loadList(name, townLocations[name]);
}
