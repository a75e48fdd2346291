// Property test: a mutated link or backup is refused and stores nothing, or else opens and survives a reload.
// web/src/fuzzing checks every field's decoding; this samples the views. `SEED=7` selects other mutants.

import { deflateSync, inflateSync } from "node:zlib";
import { RELEASES } from "../released/releases.js";
import { expect, test, waitUntilIdle } from "./support/fixtures.js";
import { uploadFile } from "./support/lists.js";
import { createRandomPicker } from "./support/model.js";
import { readRawRecords } from "./support/storage.js";

const MUTANT_COUNT = Number(process.env.MUTANT_COUNT ?? 6);
const { links, backup, stored } = RELEASES.find(({ commit }) => commit === "069b0dd");
const PAYLOAD_PATTERN = /(?<==2?)eN[\w-]+z/;

const encodePayload = (envelope) => `${deflateSync(JSON.stringify(envelope), { level: 9 }).toString("base64url")}z`;
const decodePayload = (text) => JSON.parse(inflateSync(Buffer.from(text.slice(0, -1), "base64url")));

const challenge = [1, { items: [{ word: "heron", clue: "a bird" }, { word: "owl" }], lives: 6 }];
const LINKS = [...links.map(({ link }) => link), `#/hangman/play?challenge=2${encodePayload(challenge)}&v=1`]
  .filter((link) => PAYLOAD_PATTERN.test(link))
  .map((link) => link.slice(link.indexOf("#")));

function listReplacements(value) {
  if (typeof value === "number") return [0, 1, value + 1, 255, 4_000_000_000, -1];
  if (typeof value === "string") return ["", "я<b>", value + " ".repeat(1e6), Array(5000).fill("de:1").join(), 7];
  if (Array.isArray(value)) return [[], value.slice(1), value.toReversed(), Array(30_000).fill(value[0])];
  return [!value, null];
}

/** Replaces a random descendant of `value`. */
function mutateValue(value, pick, isRoot = true) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || (!isRoot && pick([true, false, false]))) return pick(listReplacements(value));
  const key = pick(keys);
  return Object.assign(structuredClone(value), { [key]: mutateValue(value[key], pick, false) });
}

const getRefusal = (page) => page.locator(".view").getByRole("alert");
const readStoredData = async (page) => (await readRawRecords(page)).map(({ path, data }) => [path, data]);

async function openRoute(page, route) {
  await page.goto("about:blank");
  await page.goto(route);
  await waitUntilIdle(page);
}

for (const link of LINKS) {
  test(`a mutated link to ${link.split("?")[0]} is refused, or survives a reload`, async ({ page }) => {
    const pick = createRandomPicker();
    const [version, data] = decodePayload(link.match(PAYLOAD_PATTERN)[0]);
    await openRoute(page, "#/about");
    for (let index = 0; index < MUTANT_COUNT; index++) {
      const storedData = await readStoredData(page);
      await page.goto(link.replace(PAYLOAD_PATTERN, encodePayload([version, mutateValue(data, pick)])));
      await waitUntilIdle(page);
      const isRefused = await getRefusal(page).count();
      if (!isRefused) {
        await page.reload();
        await waitUntilIdle(page);
        await expect(page.getByRole("alert"), `mutant ${index}`).toHaveCount(0);
      }
      await openRoute(page, "#/about");
      if (isRefused) expect(await readStoredData(page), `mutant ${index}`).toEqual(storedData);
    }
  });
}

test("every screen opens after the restore of mutated backups", async ({ page }) => {
  const pick = createRandomPicker();
  for (let index = 0; index < MUTANT_COUNT; index++) {
    const values = Object.entries(backup.values).map(([name, text]) => {
      const { version, data } = JSON.parse(text);
      return [name, JSON.stringify({ version, data: name === "views" ? data : mutateValue(data, pick) })];
    });
    await openRoute(page, "#/lists");
    const file = JSON.stringify({ ...backup, values: Object.fromEntries(values) });
    await uploadFile(page, "backup.json", file, "Restore from a file");
    await expect(page.getByText("The backup was read.")).toBeVisible();
  }
  await openRoute(page, "./");
  for (const route of [...stored.map(({ link }) => link), "#/chain/puzzle", "#/hangman/play", "#/hangman/pupil"]) {
    await page.goto(route);
    await waitUntilIdle(page);
    // A record that was stored but cannot be read would be reported here, and a panic fails the test as a console error.
    await expect(page.locator(".page-warning").getByRole("alert"), route).toHaveCount(0);
  }
});
