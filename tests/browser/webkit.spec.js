// Most phones that open a shared link run WebKit.

import { expect } from "./support/fixtures.js";
import { STALLED_PAGE_FAULT } from "./support/host.js";
import { ENTER_KEY, test } from "./support/webkit.js";

test.skip(process.platform !== "linux", "WebKitGTK's driver is made for Linux only");

test("WebKit plays a move in each game, persists it across a reload, and runs a widget @release", async ({
  webkit,
  host,
  blog,
}) => {
  test.slow();
  const pollTexts = (selector) => expect.poll(() => webkit.texts(selector), { message: selector, timeout: 90_000 });

  await webkit.goto(`${host.url}#/chain/play?dictionary=en-cities&level=friendly`);
  await pollTexts(".chain-prompt h2").toEqual(["Start on any letter"]);
  await webkit.type(".chain-say input", `Paris${ENTER_KEY}`);
  await pollTexts(".chain-history b").toEqual([expect.any(String), "Paris"]);
  const moves = await webkit.texts(".chain-history b");
  await webkit.reload();
  await pollTexts(".chain-history b").toEqual(moves);

  await webkit.goto(`${host.url}#/hangman/play?dictionary=en-words`);
  await pollTexts(".hangman-news p").toEqual([expect.stringContaining("Tap a letter")]);
  await webkit.click(".hangman-keys button");
  await pollTexts(".hangman-keys :is(.hit, .miss)").toHaveLength(1);
  await webkit.reload();
  await pollTexts(".hangman-keys :is(.hit, .miss)").toHaveLength(1);

  await webkit.goto(`${host.url}#/names?source=de&seed=1`);
  await webkit.click("[aria-label^='Favourite:']");
  await pollTexts("[aria-label^='Favourite:'][aria-pressed=true]").toHaveLength(1);
  // The service worker serves this reload.
  await expect.poll(() => webkit.run("return Boolean(navigator.serviceWorker.controller)")).toBe(true);
  host.fault = STALLED_PAGE_FAULT;
  await webkit.reload();
  await pollTexts("[aria-label^='Favourite:'][aria-pressed=true]").toHaveLength(1);

  await webkit.goto(await blog('<bukva-hangman words="aaa, aaaa"></bukva-hangman>'));
  await pollTexts(".hangman-news p").toEqual([expect.stringContaining("Tap a letter")]);
  await webkit.click(".hangman-keys button");
  await pollTexts(".hangman-news p").toEqual([expect.stringContaining("You won")]);
});
