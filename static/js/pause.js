/** @type {(() => void)[]} */
const pendingResolvers = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => pendingResolvers.shift()?.();

/**
 * Yields to the event loop. Uses a `MessageChannel`, since browsers throttle timers.
 * @returns {Promise<void>}
 */
export function yieldToEventLoop() {
  return new Promise((resolve) => {
    pendingResolvers.push(resolve);
    port2.postMessage(null);
  });
}
