// A static file server on loopback. `node tools/serve.js [port]` serves dist.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** The output directory of `make site`. */
export const RELEASE_SITE_DIRECTORY = fileURLToPath(new URL("../dist", import.meta.url));
/** The output directory of `make site-development`. */
export const DEVELOPMENT_SITE_DIRECTORY = fileURLToPath(new URL("../target/dist-development", import.meta.url));

/**
 * Sets the headers that GitHub Pages sends: CORS for any origin, UTF-8 for text, and no content encoding for .gz files.
 * @param {import("node:http").ServerResponse} response
 * @param {string} path
 */
function setResponseHeaders(response, path) {
  response.setHeader("access-control-allow-origin", "*");
  if (/\.(md|txt)$/.test(path)) response.setHeader("content-type", "text/plain; charset=utf-8");
  if (path.endsWith(".gz")) {
    response.setHeader("content-type", "application/gzip");
    response.setHeader("content-encoding", "identity");
  }
}

/**
 * @param {string} directory
 * @param {string} basePath the URL path at which the directory is mounted
 * @returns {import("node:http").RequestListener}
 */
export function createStaticHandler(directory, basePath = "/") {
  // With `dev`, sirv reads the file system on each request, so `directory` may be rebuilt while it is served.
  const serveFile = sirv(directory, { dev: true, setHeaders: setResponseHeaders });
  return (request, response) => {
    if (request.url?.startsWith(basePath)) {
      request.url = request.url.slice(basePath.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  };
}

/**
 * @param {import("node:http").RequestListener} listener
 * @param {number} port 0 selects any free port
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export function startServer(listener, port = 0) {
  const server = createServer(listener);
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ origin: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.argv[2] ?? 8080);
  const { origin } = await startServer(createStaticHandler(RELEASE_SITE_DIRECTORY), port).catch((error) => {
    console.error(`Cannot serve on port ${port} (${error.code}). Choose another: make run PORT=8081`);
    process.exit(1);
  });
  console.log(`Bukva is at ${origin}/ (Ctrl+C stops it)`);
}
