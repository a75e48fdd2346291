// A static server for the site, with fault injection.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createStaticHandler, startServer } from "../../../tools/serve.js";
import { BASE_PATH, test as base } from "./fixtures.js";

export const test = base.extend({
  // `host.release` is the served directory; if it is unset, every connection is dropped.
  // `host.fault = { files: /\.wasm/, answer(response, file) {…} }` handles requests for matching files, and receives
  // their content.
  host: async ({ siteDirectory }, use) => {
    const host = { release: siteDirectory, fault: undefined, url: "" };
    const server = await startServer((request, response) => {
      const path = request.url.slice(BASE_PATH.length) || "index.html";
      if (!host.release) request.socket.destroy();
      else if (host.fault?.files.test(path)) host.fault.answer(response, readFileSync(join(host.release, path)));
      else createStaticHandler(host.release, BASE_PATH)(request, response);
    });
    host.url = server.origin + BASE_PATH;
    await use(host);
    server.close();
  },
});

export const getFirstHalf = (file) => file.subarray(0, file.length >> 1);

export const STALLED_PAGE_FAULT = {
  files: /index\.html/,
  answer: (response, file) => response.writeHead(200, { "content-type": "text/html" }).write(getFirstHalf(file)),
};

/** The names of the files in all of the site's caches. */
export const listCachedFiles = (page) =>
  page.evaluate(async () => {
    const cachedRequests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return cachedRequests.flat().map(({ url }) => url.split("/").pop());
  });

export const waitForServiceWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
