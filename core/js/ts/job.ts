import { createArgumentError, createError, getLanguage, inLanguage } from "./errors.js";
import { checkOptionNames, withConsumedOptions } from "./option-names.js";
import type { Progress } from "./types/common.js";
import type { RawJob } from "./wasm/bukva.js";

/** The options that every `…Async` call accepts in addition to those of its synchronous variant. */
export interface AsyncOptions {
  /** Aborting rejects the call with the code `cancelled`. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** @internal A job of the wasm, or one that TypeScript implements. */
export type SlicedJob = Pick<RawJob, "advance" | "progress" | "free">;

const SLICE_MS = 12;
const STEPS_PER_CLOCK_READ = 1000;

/** @internal Runs `job` to completion synchronously, and frees it. */
export function runJob<Result>(job: RawJob): Result {
  try {
    for (;;) {
      const result: Result | undefined = job.advance(2 ** 30);
      if (result !== undefined) return result;
    }
  } finally {
    job.free();
  }
}

/** @internal Runs a job in slices, yielding to the event loop between them. Invalid options reject the promise. */
export async function runJobAsync<Result>(
  startJob: () => SlicedJob,
  options: AsyncOptions | undefined,
): Promise<Result> {
  const { signal, onProgress } = options ?? {};
  if (onProgress != null && typeof onProgress !== "function")
    throw createArgumentError("onProgress", "function", onProgress);
  if (signal != null && typeof signal.aborted !== "boolean") throw createArgumentError("signal", "signal", signal);
  throwIfCancelled(signal);
  const language = getLanguage();
  const job = withConsumedOptions(["signal", "onProgress"], startJob);
  try {
    for (;;) {
      // A job has no stages until its total is known. The slice in which that happens ends early, to report the total.
      const progress = job.progress();
      const hasTotal = progress.stages > 0;
      if (hasTotal) onProgress?.(progress);
      await yieldToEventLoop();
      throwIfCancelled(signal);
      const deadline = performance.now() + SLICE_MS;
      do {
        const result: Result | undefined = inLanguage(language, () => job.advance(STEPS_PER_CLOCK_READ));
        if (result !== undefined) return result;
      } while (performance.now() < deadline && (hasTotal || job.progress().stages === 0));
    }
  } finally {
    job.free();
  }
}

/** @internal `runJobAsync` for a call whose synchronous variant has no options. */
export function runPlainJobAsync<Result>(
  startJob: () => SlicedJob,
  options: AsyncOptions | undefined,
): Promise<Result> {
  return runJobAsync(() => {
    checkOptionNames(options, []);
    return startJob();
  }, options);
}

function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) {
    throw createError("cancelled", {}, { cause: signal.reason });
  }
}

/** @internal Uses a `MessageChannel`, because browsers delay a timer by 4 ms, or by 1 s in a background tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    // In Node, a chain of messages would starve timers.
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
    if (setImmediate) return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
