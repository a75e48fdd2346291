// Playwright supports only its own build of Firefox, so this smoke test uses Puppeteer.

import { launch } from "puppeteer-core";
import { findFirefoxPath } from "../../tools/browser-paths.js";
import { expect, test } from "./support/fixtures.js";

test("the app and a widget work in Firefox @release", async ({ site, blog }) => {
  const blogUrl = await blog('<bukva-hangman mode="solver" words="jazz, fizz, cat" pattern="__zz"></bukva-hangman>');
  const browser = await launch({ browser: "firefox", executablePath: findFirefoxPath(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const getVisibleText = () =>
      page.evaluate(() => (document.querySelector("bukva-hangman")?.shadowRoot ?? document.body).textContent);

    for (const [route, text] of [
      ["hangman/solver?dictionary=ru-nouns&pattern=ж_жа", "жижа"],
      ["chain/solver?dictionary=ru-cities&after=Омск", "Казань"],
      ["names/generate?source=de-latin&starts-with=Rot&ends-with=burg", /Rot\p{L}+burg/u],
    ]) {
      await page.goto(`${site}#/${route}`);
      await expect.poll(getVisibleText).toMatch(text);
    }

    await page.goto(blogUrl);
    await expect.poll(getVisibleText).toMatch("fizz");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
