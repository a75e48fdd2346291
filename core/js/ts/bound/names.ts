import { requireString, resolveSeed, type Seeded } from "../arguments.js";
import { createArgumentError, createError } from "../errors.js";
import type { Training } from "../generated.js";
import { Handle, type HandleType, rejectOtherEntry } from "../handle.js";
import { type AsyncOptions, runJob, runJobAsync, runPlainJobAsync } from "../job.js";
import { checkOptionNames, withConsumedOptions } from "../option-names.js";
import { toRawOptions } from "../options.js";
import type {
  Flaw,
  GenerateOptions,
  NameBatch,
  NearestName,
  NextLetter,
  Recognisability,
  TrainOptions,
} from "../types/names.js";
import { type RawJob, RawNameModel, RawNameSources } from "./bindings.js";
import { Dictionary } from "./dictionary.js";
import { requireInit } from "./init.js";

export interface BlendPart {
  model: NameModel;
  /** The relative weight of `model`; 1 by default. */
  weight?: number | undefined;
}

type RawBatch = Omit<NameBatch, "names"> & { names: string };

/** A generative model of the names in a list or a blend of lists. */
export class NameModel extends Handle {
  /** Trains a model on `dictionary`, in time linear in its size. At least 100 names are recommended. */
  static train(dictionary: Dictionary, options?: TrainOptions): NameModel {
    return new NameModel(runJob(startTrainingJob(dictionary, options)));
  }

  static async trainAsync(dictionary: Dictionary, options?: TrainOptions & AsyncOptions): Promise<NameModel> {
    return new NameModel(await runJobAsync(() => startTrainingJob(dictionary, options), options));
  }

  /** Blends up to 16 models of one script by weight. One generated name may combine several sources. */
  static blend(parts: readonly BlendPart[]): NameModel {
    return new NameModel(runJob(startBlendJob(parts)));
  }

  static async blendAsync(parts: readonly BlendPart[], options?: AsyncOptions): Promise<NameModel> {
    return new NameModel(await runPlainJobAsync(() => startBlendJob(parts), options));
  }

  /** The held-out cross-entropy in bits per letter, by 10-fold cross-validation. Lower is better. */
  static bitsPerLetter(dictionary: Dictionary, options?: TrainOptions): number {
    return runJob(startBitsPerLetterJob(dictionary, options));
  }

  static bitsPerLetterAsync(dictionary: Dictionary, options?: TrainOptions & AsyncOptions): Promise<number> {
    return runJobAsync(() => startBitsPerLetterJob(dictionary, options), options);
  }

  /** How often a classifier assigns the names generated from each of 2 to 16 `dictionaries` to their source. */
  static recognisability(dictionaries: readonly Dictionary[], options?: TrainOptions & Seeded): Recognisability {
    return runJob(startRecognisabilityJob(dictionaries, options));
  }

  static recognisabilityAsync(
    dictionaries: readonly Dictionary[],
    options?: TrainOptions & Seeded & AsyncOptions,
  ): Promise<Recognisability> {
    return runJobAsync(() => startRecognisabilityJob(dictionaries, options), options);
  }

  /** @internal Returns the wasm handle of `model`, or throws an error for the argument `name` if it is not a model. */
  static toRaw(model: unknown, name: string): RawNameModel {
    if (model instanceof NameModel) return model.#raw;
    rejectOtherEntry(model, "model", name);
    throw createArgumentError(name, "model", model);
  }

  /** @internal */
  override get handleType(): HandleType {
    return "model";
  }

  get #raw(): RawNameModel {
    return this.rawHandle as RawNameModel;
  }

  /** The lengths from the 5th to the 95th percentile of the source. */
  get usualLengths(): { min: number; max: number } {
    const [min, max]: [number, number] = this.#raw.usualLengths();
    return { min, max };
  }

  /** Generates names. If there are fewer than `count`, `shortfall` gives the cause. */
  generate(options?: GenerateOptions): NameBatch {
    return parseBatch(runJob(this.#startGenerationJob(options)));
  }

  async generateAsync(options?: GenerateOptions & AsyncOptions): Promise<NameBatch> {
    return parseBatch(await runJobAsync(() => this.#startGenerationJob(options), options));
  }

  /** The distribution of the letter after `prefix`, in descending order of probability. */
  nextLetters(prefix = ""): NextLetter[] {
    return this.#raw.nextLetters(requireString(prefix, "prefix"));
  }

  /** The real name with the smallest edit distance to `name`. */
  nearest(name: string): NearestName {
    return this.#raw.nearest(requireString(name, "name"));
  }

  /** The reason for which the filters reject `name`, or `undefined` if they accept it. */
  flaw(name: string): Flaw | undefined {
    return this.#raw.flaw(requireString(name, "name"));
  }

  #startGenerationJob(options: GenerateOptions | undefined): RawJob {
    const { contains, excludes, regex, ...rest } = resolveSeed(options);
    const request = { ...rest, contains: toArray(contains), excludes: toArray(excludes) };
    return withConsumedOptions(["regex"], () => this.#raw.generate(toRawOptions(request), compilePredicate(regex)));
  }
}

function startTrainingJob(dictionary: Dictionary, options: TrainOptions | undefined): RawJob {
  return RawNameModel.train(Dictionary.toRaw(dictionary), toRawOptions(options));
}

function startBlendJob(parts: readonly BlendPart[]): RawJob {
  requireInit();
  if (!Array.isArray(parts)) throw createArgumentError("parts", "parts", parts);
  const validatedItems = Array.from(parts, (part: BlendPart | undefined, index) => {
    checkOptionNames(part, ["model", "weight"], `parts[${index}]`);
    const { model, weight = 1 } = part ?? {};
    const raw = NameModel.toRaw(model, `parts[${index}].model`);
    if (typeof weight !== "number") throw createArgumentError(`parts[${index}].weight`, "number", weight);
    return { raw, weight };
  });
  const sources = new RawNameSources();
  for (const { raw, weight } of validatedItems) sources.addModel(raw, weight);
  return sources.blend();
}

function startBitsPerLetterJob(dictionary: Dictionary, options: TrainOptions | undefined): RawJob {
  const source = Dictionary.toRaw(dictionary);
  return RawNameModel.bitsPerLetter(source, toRawOptions(options));
}

function startRecognisabilityJob(
  dictionaries: readonly Dictionary[],
  options: (TrainOptions & Seeded) | undefined,
): RawJob {
  requireInit();
  if (!Array.isArray(dictionaries)) throw createArgumentError("dictionaries", "dictionaries", dictionaries);
  const validatedItems = Array.from(dictionaries, Dictionary.toRaw);
  const { seed } = resolveSeed(options);
  const training = toRawOptions<Training>(options);
  const sources = new RawNameSources();
  for (const raw of validatedItems) sources.addDictionary(raw);
  return withConsumedOptions(["seed"], () => sources.measureRecognisability(training, seed));
}

function parseBatch(batch: RawBatch): NameBatch {
  return { ...batch, names: batch.names === "" ? [] : batch.names.split("\n") };
}

function toArray(substrings: string | readonly string[] | undefined): readonly string[] | undefined {
  return typeof substrings === "string" ? [substrings] : substrings;
}

function compilePredicate(regex: RegExp | string | undefined): ((name: string) => boolean) | undefined {
  if (regex == null) return undefined;
  if (typeof regex !== "string" && !(regex instanceof RegExp)) {
    throw createArgumentError("regex", "regex", regex);
  }
  try {
    // Remove the `g` and `y` flags, with which `test` would keep state in `lastIndex`.
    const statelessRegex = new RegExp(regex, typeof regex === "string" ? "iu" : regex.flags.replace(/[gy]/g, ""));
    return (name) => statelessRegex.test(name);
  } catch (cause) {
    throw createError("bad-regex", { pattern: String(regex) }, { cause });
  }
}
