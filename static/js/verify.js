// Verifies a bundled file against the hash in its name. Used by the page, its workers and the service worker.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** Reading a response body fails if no chunk arrives within this time. */
const STALL_TIMEOUT_MS = 20_000;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {ReadableStream<Uint8Array> | undefined} stream */
export async function readBytes(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Response} response
 * @returns {Promise<Bytes>}
 */
function readWithStallTimeout(response) {
  let timer = 0;
  const bytesPromise = new Promise((resolve, reject) => {
    function restartTimer() {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Error("timeout")), STALL_TIMEOUT_MS);
    }
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const stallDetector = new TransformStream({
      start: restartTimer,
      transform(chunk, output) {
        restartTimer();
        output.enqueue(chunk);
      },
    });
    readBytes(response.body?.pipeThrough(stallDetector)).then(resolve, reject);
  });
  return bytesPromise.finally(() => clearTimeout(timer));
}

/**
 * Decompresses `file` if it is gzip: only some hosts decode .gz files in transit. The hash covers the decompressed
 * content.
 * @param {Bytes} file
 */
async function decompressIfGzip(file) {
  const isGzip = file[0] === 0x1f && file[1] === 0x8b;
  return isGzip ? readBytes(new Response(file).body?.pipeThrough(new DecompressionStream("gzip"))) : file;
}

/** @param {Bytes} content */
async function computeHash(content) {
  // Web Crypto is faster and does not block the thread, but is unavailable over plain HTTP.
  const digest = crypto.subtle ? await crypto.subtle.digest("SHA-256", content) : sha256(content);
  return bytesToHex(new Uint8Array(digest)).slice(0, 12);
}

/**
 * Returns the decompressed content of `response` without consuming its body. Rejects unless it matches the hash in
 * `url`.
 * @param {string} url
 * @param {Response} response
 */
export async function readVerifiedBody(url, response) {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const file = await readWithStallTimeout(response.clone());
  const content = await decompressIfGzip(file).catch(() => file);
  const name = url.slice(url.lastIndexOf("/"));
  if (name.includes(`.${await computeHash(content)}.`)) return content;
  // Some hosts respond to a request for a missing file with an HTML page.
  throw new Error(response.headers.get("content-type")?.includes("html") ? "HTTP 404" : "SHA-256");
}

/**
 * Downloads and verifies `url`. An invalid response may come from a cache, so it is retried once with `cache:
 * "reload"`.
 * @param {string} url
 */
export async function fetchVerified(url) {
  const verifyResponse = async (/** @type {Response} */ response) => ({
    response,
    content: await readVerifiedBody(url, response),
  });

  const firstRequestController = new AbortController();
  const response = await fetch(url, { signal: firstRequestController.signal });
  try {
    return await verifyResponse(response);
  } catch {
    firstRequestController.abort();
    return verifyResponse(await fetch(url, { cache: "reload" }));
  }
}
