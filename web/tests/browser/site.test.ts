import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { BUDGETS, bytesBeforeFirstMove } from "./budgets.ts";
import { expectAccessible, host, open } from "./harness.ts";
import { button, keepBoardStill, movesListed, startGame, talk, tapMove } from "./playing.ts";
import { goTo } from "./seeding.ts";

const FAILED_DOWNLOAD = /Failed to load resource|Failed to fetch/;

const untilInstalled = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

test("the first move and the network are within their budgets of bytes", async () => {
  const page = await open("phone");
  await page.getByRole("link", { name: /^Chess/ }).tap();
  await startGame(page, ["Two players"]);
  await tapMove(page, "e2e4");
  await expect.poll(() => movesListed(page)).toEqual(["e4"]);
  expect(bytesBeforeFirstMove(host.requests)).toBeLessThan(BUDGETS.firstMoveBytes);

  const files = new URL("../../dist/files/", import.meta.url);
  const network = readdirSync(files).find((name) => name.includes(".nnue"));
  expect(readFileSync(new URL(network ?? "", files)).length).toBeLessThan(BUDGETS.networkBytes);
});

test("after one look at the home screen the bot plays with no connection", async () => {
  const page = await open("phone", "/", { serviceWorkers: "allow", expectedErrors: FAILED_DOWNLOAD });
  await page.getByRole("link", { name: /Daily puzzle.*to move/ }).waitFor();
  await goTo(page, "/settings");
  await page.getByText("Everything is on this device").waitFor();
  await untilInstalled(page);

  host.close();
  await goTo(page, "/new/chess");
  await page.reload();
  await startGame(page);
  await tapMove(page, "e2e4");
  await expect.poll(() => movesListed(page)).toHaveLength(2);
  await button(page, "Rules").tap();
  await page.getByRole("grid", { name: "Practice board" }).waitFor();
});

test("a new release is offered, and taking it keeps the game and drops the old copy", async () => {
  const page = await open("phone", "/new/chess", { serviceWorkers: "allow", prepare: keepBoardStill });
  await startGame(page, ["Two players"]);
  await tapMove(page, "e2e4");
  await untilInstalled(page);

  host.rewrite = (name, bytes) =>
    name === "sw.js"
      ? bytes.toString().replace('version:"', 'version:"next')
      : name === "index.html"
        ? bytes.toString().replace("<body>", '<body id="next">')
        : bytes;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(page, "Update").waitFor();
  expect(await page.locator("#next").count()).toBe(0);
  await button(page, "Update").tap();
  await page.locator("#next").waitFor();
  await expect.poll(() => movesListed(page)).toEqual(["e4"]);
  expect(
    await page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("luft-app"))),
  ).toHaveLength(1);
});

test("a failed download offers to try again, and the bot's clock stands meanwhile", async () => {
  host.rewrite = (name, bytes) => (name.includes(".nnue") ? null : bytes);
  const page = await open("phone", "/new/chess", { expectedErrors: FAILED_DOWNLOAD });
  await startGame(page, [/Bullet/]);
  await tapMove(page, "e2e4");
  await expect.poll(() => talk(page)).toContain("could not be downloaded");
  const clock = () => page.getByRole("timer", { name: "Black's clock" }).innerText();
  const stood = await clock();
  await page.waitForTimeout(1200);
  expect(await clock()).toBe(stood);

  host.rewrite = (name, bytes) => (name.includes(".nnue") ? "<p>Sign in to this network" : bytes);
  await Promise.all([page.waitForResponse(/nnue/), button(page, "Try again").tap()]);
  await expect.poll(() => talk(page)).toContain("could not be downloaded");

  host.rewrite = null;
  await button(page, "Try again").tap();
  await expect.poll(() => movesListed(page)).toHaveLength(2);
});

test.each([
  ["phone", "light"],
  ["desktop", "dark"],
] as const)("each plain screen passes axe-core on a %s in the %s theme", async (device, colorScheme) => {
  const page = await open(device, "/", { colorScheme });
  for (const [path, heading] of [
    ["/", "What shall we play?"],
    ["/new/bidding", "Bidding Chess"],
    ["/rules/bidding", "How to play Bidding Chess"],
    ["/rules/futchess", "How to play FutChess"],
    ["/games", "My games"],
    ["/settings", "Settings"],
    ["/nowhere", "There is no such page"],
  ]) {
    await page.goto(`${host.url}#${path}`);
    await page.getByRole("heading", { name: heading, level: 1 }).waitFor();
    await expectAccessible(page);
  }
});
