// Serves a built site over one shared link with limited bandwidth and added latency, and logs the bytes sent.
// DevTools throttling does not apply to workers.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { startServer } from "../serve.js";

/**
 * @typedef {{ bitsPerSecond: number, roundTripMs: number }} Link
 * @typedef {Map<string, { body: Buffer, headers: Record<string, string> }>} CompressedSite responses by URL path
 * @typedef {{ path: string, byteCount: number, sentAtMs: number }} Packet `sentAtMs` is Unix time
 */

const PACKET_BYTES = 4096;
/** Maximum timer delay that a busy link recovers from. A longer gap between packets is idle time. */
const MAX_TIMER_LAG_MS = 5;

/**
 * Gzips every file of `siteDirectory` in advance, so that compression adds no latency. The headers are those of GitHub
 * Pages.
 * @param {string} siteDirectory
 * @param {string} scriptPrefix code to prepend to every script
 * @returns {CompressedSite}
 */
export function compressSite(siteDirectory, scriptPrefix = "") {
  const files = readdirSync(siteDirectory, { recursive: true, encoding: "utf8" });
  /** @type {CompressedSite} */
  const site = new Map();
  for (const file of files.filter((file) => statSync(join(siteDirectory, file)).isFile())) {
    const content = readFileSync(join(siteDirectory, file));
    const isCompressed = /\.(gz|png)$/.test(file);
    const headers = {
      "content-type": lookup(file) ?? "application/octet-stream",
      "content-encoding": isCompressed ? "identity" : "gzip",
      "cache-control": "max-age=600",
      "access-control-allow-origin": "*",
    };
    const body = isCompressed
      ? content
      : gzipSync(file.endsWith(".js") ? scriptPrefix + content : content, { level: 9 });
    site.set(`/${file}`, { body, headers });
  }
  return site;
}

/**
 * Each response starts one round trip after its request, and concurrent responses share the bandwidth equally.
 * @param {CompressedSite} site
 * @param {Link} link
 */
export async function startThrottledServer(site, { bitsPerSecond, roundTripMs }) {
  /** @type {Packet[]} */
  const sentPackets = [];
  let nextSendTime = 0;
  const server = await startServer(async (request, response) => {
    const path = String(request.url).replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const file = site.get(path);
    await sleep(roundTripMs);
    if (!file) return void response.writeHead(404).end();
    response.writeHead(200, file.headers);
    for (let offset = 0; offset < file.body.length && !response.destroyed; offset += PACKET_BYTES) {
      const packet = file.body.subarray(offset, offset + PACKET_BYTES);
      const startTime = Math.max(nextSendTime, performance.now() - MAX_TIMER_LAG_MS);
      nextSendTime = startTime + (packet.length * 8000) / bitsPerSecond;
      if (nextSendTime > performance.now()) await sleep(nextSendTime - performance.now());
      sentPackets.push({ path, byteCount: packet.length, sentAtMs: Date.now() });
      response.write(packet);
    }
    response.end();
  });
  return { ...server, sentPackets };
}
