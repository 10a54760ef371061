import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, host, open } from "./harness.ts";
import { button, clickMove, keepBoardStill, movesListed, startGame, tapMove } from "./playing.ts";
import { putInStorage, storedState } from "./stored.ts";

/** What the first release stored. Every later one must read it, so it is never changed. */
const SAMPLE: Record<string, string> = JSON.parse(
  readFileSync(new URL("../samples/storage-1.json", import.meta.url), "utf8"),
);

const tallies = (page: Page) => page.locator(".tallies dd").allTextContents();
const importFile = (page: Page, name: string, text: string) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function exported(page: Page, name: string) {
  await button(page, /^More for this game/).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("the first format is read, and a win counts once however often it is undone and made again", async () => {
  const page = await open("phone");
  await putInStorage(page, SAMPLE);
  await page.getByText("You won · King captured").waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await expectAccessible(page);

  await page.getByRole("link", { name: /Continue/ }).tap();
  for (const _ of ["first", "again"]) {
    await tapMove(page, "d8h4");
    await page.getByRole("dialog", { name: "You won!" }).waitFor();
    await button(page, "Close").tap();
    await button(page, "Undo").tap();
  }
  await page.goto(`${host.url}#/games`);
  await expect.poll(() => tallies(page)).toEqual(["4", "2", "0", "0"]);
  await expectAccessible(page);
});

test("a reload and the back button keep the game and its clocks", async () => {
  const page = await open("phone", "/", { prepare: keepBoardStill });
  await page.getByRole("link", { name: /^Chess/ }).tap();
  await startGame(page, ["Two players", /Blitz/]);
  for (const move of ["e2e4", "c7c5"]) await tapMove(page, move);
  await expect.poll(() => movesListed(page)).toEqual(["e4", "c5"]);
  const blacksClock = () => page.getByRole("timer", { name: "Black's clock" }).innerText();
  const before = await blacksClock();

  await page.reload();
  await expect.poll(() => movesListed(page)).toEqual(["e4", "c5"]);
  expect(await blacksClock()).toBe(before);
  await page.goBack();
  await page.getByRole("link", { name: /Continue/ }).tap();
  await expect.poll(() => movesListed(page)).toEqual(["e4", "c5"]);
});

test("two tabs show one game, and the bot answers each move once", async () => {
  const first = await open("desktop", "/new/superking");
  await startGame(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByRole("grid").waitFor();

  for (const [page, other, moves, turns] of [
    [first, second, ["c2c3", "d2d3"], 2],
    [second, first, ["e2e3", "f2f3"], 4],
  ] as const) {
    for (const move of moves) await clickMove(page, move);
    await expect.poll(() => movesListed(other)).toHaveLength(turns);
    expect(await movesListed(page)).toEqual(await movesListed(other));
  }
  expect((await storedState(first)).log).toHaveLength(6);
});

test.each([
  [
    "full",
    () => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler-${size}`, "x".repeat(size));
        } catch {}
      }
    },
  ],
  [
    "blocked",
    () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    },
  ],
])("with storage %s, the app says so and plays on", async (_, prepare) => {
  const page = await open("phone", "/new/superking", { prepare });
  await startGame(page);
  await page.getByText("storage is full or blocked").waitFor();
  for (const move of ["e2e4", "d2d4"]) await tapMove(page, move);
  await expect.poll(() => movesListed(page)).toHaveLength(2);
});

test("damaged games, and one from a newer release, are reported and left as they are", async () => {
  const sound = JSON.parse(SAMPLE["luft.game.mateinone"] ?? "");
  const items = {
    "luft.game.cut": '{"format":1,"match":"luft-ga',
    "luft.game.newer": JSON.stringify({ ...sound, format: 2 }),
    "luft.game.illegal": JSON.stringify({ ...sound, match: sound.match.replace("g4", "g5") }),
    "luft.settings": "[nonsense",
  };
  const page = await open("desktop", "/games");
  await putInStorage(page, items);
  await expect.poll(() => page.getByText("It has been kept.").count()).toBe(2);
  await page.getByRole("link", { name: /Continue/ }).click();
  await page.getByRole("heading", { name: "This game cannot be opened" }).waitFor();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(items);
});

test("an imported game keeps its notes, also once it has been played on", async () => {
  const page = await open("desktop", "/games", { prepare: keepBoardStill });
  await importFile(page, "in.pgn", '[Event "Club night"]\n\n1. e4 {Best by test} (1. d4 d5) e5 *\n');
  await page.locator(".game-row a").click();
  await clickMove(page, "g1f3");
  await expect.poll(() => movesListed(page)).toHaveLength(3);
  await page.goBack();
  expect(await exported(page, "Export as PGN")).toContain("Nf3");
  expect(await exported(page, "Export the original PGN")).toMatch(/Club night[\s\S]*Best by test.*d4 d5/);
});

test("a PGN's markup stays text, its bad game is reported, and exports come back in", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await open("desktop", "/games");
  await importFile(
    page,
    "in.pgn",
    `[White "${name}"]\n[Black "Zoë"]\n[Result "1-0"]\n\n1. e4 {<script>alert(1)</script>} e5 1-0\n\n[White "B"]\n\n1. e5 *\n`,
  );
  await page.getByText("1 game imported.").waitFor();
  await page.getByText(/Game 2 was left out.*e5/).waitFor();
  expect(await page.locator(".game-row bdi").innerText()).toBe(`${name} and Zoë`);
  expect(await page.locator("main img").count()).toBe(0);
  expect(await tallies(page)).toEqual(["0", "0", "0", "0"]);

  expect(await exported(page, "Export as PGN")).toMatch(
    /\[Black "Zoë"\][\s\S]*1\. e4 \{ ?<script>.*e5 .*1-0/,
  );
  const saved = await exported(page, "Export as .luft");
  await importFile(page, "again.luft", saved);
  await page.getByText("Already here: 1 game.").waitFor();
  await button(page, /^More for this game/).click();
  await button(page, "Delete").click();
  await importFile(page, "cut.luft", saved.slice(0, -30));
  await page.getByText(/cut.luft was not read/).waitFor();
  await importFile(page, "again.luft", saved);
  await page.locator(".game-row a").click();
  await expect.poll(() => movesListed(page)).toEqual(["e4", "e5"]);
});
