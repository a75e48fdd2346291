import { Dictionary as FullDictionary } from "bukva";
import { type ChainState, Dictionary, loadDictionary, WordChain } from "bukva/chain";
import { Hangman, type HangmanState, loadDictionary as loadHangmanDictionary } from "bukva/hangman";
import { type BlendPart, loadTowns, makeWorld, NameModel, type World } from "bukva/names";

const cities: Dictionary = await loadDictionary("ru-cities");
export const chainState: ChainState = new WordChain(cities).newGame().state;
export const hangmanState: HangmanState = new Hangman(await loadHangmanDictionary("clues-en")).newGame().state;
const part: BlendPart = { model: NameModel.train(await loadTowns("de")) };
export const world: World = makeWorld({ cultures: [part] });
export const parsed: FullDictionary = FullDictionary.parse("cat", { language: "en" });
export const getSize = (value: unknown) => (value instanceof FullDictionary ? value.size : 0);

// @ts-expect-error only "bukva" has the file reader
Dictionary.parse("cat");
// @ts-expect-error a dictionary of another entry
new Hangman(cities);
// @ts-expect-error a list of another game
await loadDictionary("clues-en");
