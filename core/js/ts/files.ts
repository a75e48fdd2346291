// Loading of the package's assets, in Node and in browsers.

import { type BukvaError, createError } from "./errors.js";

interface FileSystem {
  readFile(url: URL): Promise<Uint8Array<ArrayBuffer>>;
  readFileSync(url: URL): Uint8Array<ArrayBuffer>;
  getWorkingDirectory(): string;
}

let fileSystem: FileSystem | undefined;

/** @internal Only the Node entries call this, so that bundlers never see a `node:` import. */
export function setFileSystem(implementation: FileSystem): void {
  fileSystem = implementation;
}

function resolveUrl(location: string | URL): URL {
  return new URL(location, fileSystem?.getWorkingDirectory() ?? globalThis.location?.href);
}

/** @internal For a synchronous call that needs an asset. It blocks the thread until the download ends. */
export function readAssetSync(location: string | URL): Uint8Array<ArrayBuffer> {
  try {
    const url = resolveUrl(location);
    if (url.protocol === "file:" && fileSystem) return fileSystem.readFileSync(url);
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    // A page's synchronous request can only return text. In this charset, the low byte of each character is the byte.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
    return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
  } catch (cause) {
    throw createLoadError(String(location), cause);
  }
}

/** @internal */
export async function readAsset(location: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const url = resolveUrl(location);
    const bytes = url.protocol === "file:" && fileSystem ? await fileSystem.readFile(url) : await downloadBytes(url);
    // Some servers decompress a .gz file in transit, so check for the gzip magic number.
    if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
    const decompressedStream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(decompressedStream).arrayBuffer());
  } catch (cause) {
    throw createLoadError(String(location), cause);
  }
}

/** @internal */
export function createLoadError(location: string, cause: unknown): BukvaError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return createError("download-failed", { name: location, cause: reason }, { cause });
}

async function downloadBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
