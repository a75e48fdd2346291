// Entry point of the worker. Where workers are blocked, the page imports it and calls `startServer` on the main thread.

import { Server } from "bukva:app-wasm";
import { enableDownloadCache } from "./download.js";
import { startInstance } from "./instance.js";

/**
 * @typedef {{ module: WebAssembly.Module, isCacheEnabled: boolean }} StartMessage
 * @typedef {{ packs: import("./modules.js").Pack[] } | { error: unknown }} SplitReply
 */

/**
 * @param {StartMessage} startMessage
 * @param {(message: unknown) => void} postResponse
 * @param {import("./instance.js").PackSource} packSource
 * @returns {Promise<(message: unknown) => void>} the handler for the page's messages
 */
export async function startServer(startMessage, postResponse, packSource) {
  if (startMessage.isCacheEnabled) enableDownloadCache();
  await startInstance(startMessage.module, packSource);
  const server = new Server(postResponse);
  return (message) => server.receive(message);
}

/** @type {Map<number, (reply: SplitReply) => void>} */
const splitRequests = new Map();
let splitRequestCount = 0;

/**
 * Gets the compiled packs of `split` from the page, so that they are downloaded once.
 * @type {import("./instance.js").PackSource}
 */
async function requestPacks(split) {
  const splitRequestId = ++splitRequestCount;
  self.postMessage({ splitRequestId, split });
  /** @type {SplitReply} */
  const reply = await new Promise((resolve) => splitRequests.set(splitRequestId, resolve));
  splitRequests.delete(splitRequestId);
  if ("error" in reply) throw reply.error;
  return reply.packs;
}

if (typeof document === "undefined") {
  // Report rejections as `error` events, which make the page replace the worker.
  self.onunhandledrejection = (event) => reportError(event.reason);
  self.onmessage = async (firstEvent) => {
    const handleMessage = await startServer(firstEvent.data, (message) => self.postMessage(message), requestPacks);
    self.onmessage = ({ data }) => (splitRequests.get(data.splitRequestId) ?? handleMessage)(data);
    self.postMessage("ready");
  };
}
