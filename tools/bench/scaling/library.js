// Times the calls of the npm library.

import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { getCpuTimeMs } from "../harness.js";
import { CALLS, getTwinName } from "./calls.js";
import { LIBRARY_URL, TIMEOUT_MS } from "./settings.js";

/** @typedef {import("../scaling.js").Timing} Timing */

/** An `…Async` twin runs the same job as its call, so it is timed on this list only. */
const ASYNC_LIST_NAME = "Russian";
const POLL_INTERVAL_MS = 50;
/** These exports take constant time, or are timed by the group `library-loading`. */
const UNTIMED_MEMBERS = /^(BukvaError\.|bukva\.(init|setLanguage|inLanguage)$)|\.(free|fromRaw|toRaw|handleType)$/;

const library = await import(LIBRARY_URL);

/** Returns the names of the library's functions, methods and getters, such as "WordChain.longest". */
function listPublicMembers() {
  const builtInNames = ["length", "name", "prototype", "constructor"];
  return Object.entries(library).flatMap(([name, value]) => {
    if (typeof value !== "function") return [];
    if (!/^[A-Z]/.test(name)) return [`bukva.${name}`];
    const members = [value, value.prototype].flatMap((object) => Object.getOwnPropertyNames(object));
    return members.filter((member) => !builtInNames.includes(member)).map((member) => `${name}.${member}`);
  });
}

const publicMembers = listPublicMembers();

/** Returns the public members that have no entry in `CALLS`. */
export function findUntimedMembers() {
  const timedNames = CALLS.flatMap(({ owner, member }) => [`${owner}.${member}`, `${owner}.${getTwinName(member)}`]);
  return publicMembers.filter((name) => !timedNames.includes(name) && !UNTIMED_MEMBERS.test(name));
}

/** @type {{ file: string, worker: Worker } | undefined} */
let current;

export async function stopWorker() {
  await current?.worker.terminate();
  current = undefined;
}

/**
 * @param {string} file
 * @param {import("./worker.js").CallRequest} request
 * @returns {Promise<Timing>}
 */
async function measureCall(file, request) {
  if (current?.file !== file) await stopWorker();
  current ??= {
    file,
    worker: new Worker(new URL("worker.js", import.meta.url), {
      workerData: { libraryUrl: LIBRARY_URL, text: readFileSync(file, "utf8") },
    }),
  };
  const { worker } = current;
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  /** @type {Timing} */
  const timing = await new Promise((resolve, reject) => {
    worker.on("error", reject).on("message", (message) => {
      clearInterval(timer);
      if (typeof message !== "string") resolve(message);
      if (message !== "started") return;
      const cpuDeadlineMs = getCpuTimeMs() + TIMEOUT_MS;
      timer = setInterval(
        () => getCpuTimeMs() > cpuDeadlineMs && resolve({ ms: TIMEOUT_MS, isTimedOut: true }),
        POLL_INTERVAL_MS,
      );
    });
    worker.postMessage(request);
  }).finally(() => clearInterval(timer));
  worker.removeAllListeners("message").removeAllListeners("error");
  if (timing.isTimedOut) await stopWorker();
  return timing;
}

/**
 * @param {string} listName
 * @returns {import("../scaling.js").Benchmark[]}
 */
export function listLibraryBenchmarks(listName) {
  return CALLS.flatMap(({ owner, member, label }, callIndex) => {
    if (member !== "constructor" && !publicMembers.includes(`${owner}.${member}`)) return [];
    const hasTwin = publicMembers.includes(`${owner}.${getTwinName(member)}`);
    const calledMembers = hasTwin && listName === ASYNC_LIST_NAME ? [member, getTwinName(member)] : [member];
    return calledMembers.map((calledMember) => ({
      label: `JavaScript: ${label.replace(`.${member}`, `.${calledMember}`)}`,
      isBlocking: !hasTwin && !/^(load|dailyWord)/.test(member),
      measure: (file) => measureCall(file, { callIndex, calledMember }),
    }));
  });
}
