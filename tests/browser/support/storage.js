// Direct access to what the site stores.

/** Returns the data of each committed record in `collection`, such as "names/worlds", ordered by key. */
export async function readRecords(page, collection) {
  const records = await readRawRecords(page);
  return records.filter(({ path }) => path.startsWith(`${collection}/`)).map(({ data }) => JSON.parse(data));
}

export const readRawRecords = (page) => runRequests(page, []);

/** Stores `records` as they are. The page must be reloaded to read them. */
export const writeRawRecords = (page, records) => runRequests(page, records);

/** Puts `records`, and returns all records. */
function runRequests(page, records) {
  return page.evaluate(async (records) => {
    const openRequest = indexedDB.open("bukva-records");
    openRequest.onupgradeneeded = () => openRequest.result.createObjectStore("records");
    await new Promise((resolve) => openRequest.addEventListener("success", resolve));
    const transaction = openRequest.result.transaction("records", "readwrite");
    const store = transaction.objectStore("records");
    for (const record of records)
      store.put({ version: 1, revision: 1, created: 1, updated: 1, ...record }, record.path);
    const readRequest = store.getAll();
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    openRequest.result.close();
    return readRequest.result;
  }, records);
}

/** Writes the text of each slot in `values` as releases up to 069b0dd did. The next page load migrates them. */
export function seedLegacySlots(page, values) {
  return page.evaluate((values) => {
    for (const [name, text] of Object.entries(values)) localStorage.setItem(`bukva:${name}`, text);
  }, values);
}

/** Returns the text of the slot `names-favourites`. */
export const serializeFavourites = (...names) =>
  JSON.stringify({ version: 1, data: names.map((name) => ({ name, source: "de-latin" })) });
