// Times library calls on one list. It runs in a worker thread, so that the parent can terminate a slow call.

import { parentPort, workerData } from "node:worker_threads";
import { getCpuTimeMs } from "../harness.js";
import { CALLS, createFixture } from "./calls.js";

/** @typedef {{ callIndex: number, calledMember: string }} CallRequest */
/** @typedef {{ ms: number } | { errorCode: string }} CallResult */

/** A call that is faster than this runs twice, and the faster run counts. */
const REPEAT_BELOW_MS = 20;

/** @type {import("./calls.js").Library} */
const library = await import(workerData.libraryUrl);
await library.init();
const fixture = createFixture(library, workerData.text);

/**
 * Returns the duration of one run, without that of creating its receiver and arguments.
 * @param {CallRequest} request
 */
async function measureRun({ callIndex, calledMember }) {
  const { owner, member, getArguments } = CALLS[callIndex];
  const namespace = owner === "bukva" ? library : Reflect.get(library, owner);
  const isStatic = member === "constructor" || Object.hasOwn(namespace, member);
  const ownInstance = isStatic ? undefined : fixture.ownInstances[owner]?.();
  const receiver = isStatic ? namespace : (ownInstance ?? fixture.sharedInstances[owner]());
  const values = getArguments(fixture);
  parentPort?.postMessage("started");
  const [startCpuMs, startMs] = [getCpuTimeMs(), performance.now()];
  const property = receiver[calledMember];
  let result = property;
  if (calledMember === "constructor") result = new namespace(...values);
  else if (typeof property === "function") result = await property.apply(receiver, values);
  // CPU time includes V8's background threads, and wall time includes other processes. Both are upper bounds.
  const elapsedMs = Math.min(getCpuTimeMs() - startCpuMs, performance.now() - startMs);
  parentPort?.postMessage("stopped");
  result?.free?.();
  ownInstance?.free();
  return elapsedMs;
}

/**
 * @param {CallRequest} request
 * @returns {Promise<CallResult>}
 */
async function measureCall(request) {
  try {
    const firstMs = await measureRun(request);
    return { ms: firstMs < REPEAT_BELOW_MS ? Math.min(firstMs, await measureRun(request)) : firstMs };
  } catch (error) {
    if (error instanceof library.BukvaError) return { errorCode: error.code };
    throw error;
  }
}

parentPort?.on("message", async (request) => parentPort?.postMessage(await measureCall(request)));
