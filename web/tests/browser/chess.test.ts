import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, host, open } from "./harness.ts";
import {
  button,
  cell,
  clickMove,
  dragMove,
  keepBoardStill,
  movesListed,
  squareName,
  startGame,
  swipeMove,
  talk,
  tapMove,
  typeMove,
} from "./playing.ts";
import { storedState } from "./stored.ts";

const FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"];

async function twoPlayers(device: "phone" | "desktop", position?: string, choices: RegExp[] = []) {
  const page = await open(device, "/new/chess", { prepare: keepBoardStill });
  await startGame(page, ["Two players", ...choices], position);
  return page;
}

async function keyMove(page: Page, move: string) {
  for (const square of [move.slice(0, 2), move.slice(2)]) {
    const at = (await page.locator(":focus").getAttribute("data-square")) ?? "";
    const [right, up] = [0, 1].map((index) => square.charCodeAt(index) - at.charCodeAt(index)) as [
      number,
      number,
    ];
    for (let step = 0; step < Math.abs(right); step++)
      await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
    for (let step = 0; step < Math.abs(up); step++)
      await page.keyboard.press(up > 0 ? "ArrowUp" : "ArrowDown");
    await page.keyboard.press(move.startsWith(square) ? "Enter" : "Space");
  }
}

test("two taps from home start a game, which is played by taps until the bot mates", async () => {
  const page = await open("phone", "/new/chess");
  await page.getByRole("radio", { name: /Expert/ }).check();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Luft, home" }).tap();
  await page.getByRole("link", { name: /^Chess/ }).tap();
  await button(page, "Play").tap();
  await page.getByRole("grid").waitFor();

  // The king walks out, which loses soon.
  for (let state = await storedState(page); !state.outcome; state = await storedState(page)) {
    const king = state.view.pieces.find(({ symbol, seat }) => symbol === "K" && seat === 0)?.square;
    const urge = (from: string | null, to: string | null) =>
      (from === king ? 20 : from === "e2" ? 10 : 0) + Number(to?.[1]);
    const [from, to] = state.targets.toSorted((a, b) => urge(b[0], b[1]) - urge(a[0], a[1]))[0] ?? [];
    const { length } = state.log;
    await tapMove(page, `${from}${to}`);
    await expect.poll(async () => (await storedState(page)).log.length).toBe(length + 2);
  }
  await page.getByRole("dialog", { name: "Luft level 4 won" }).waitFor();
  await expectAccessible(page);
  await button(page, "Rematch").tap();
  await expect.poll(() => movesListed(page)).toEqual([]);
});

test.each([
  ["a finger's drags", "phone", swipeMove],
  ["a mouse's drags", "desktop", dragMove],
  ["keys", "desktop", keyMove],
  ["typing", "desktop", typeMove],
] as const)("two players finish a game by %s, with no network file", async (_, device, play) => {
  const page = await twoPlayers(device);
  await cell(page, "e2").focus();
  for (const move of FOOLS_MATE) await play(page, move);

  await page.getByRole("dialog", { name: "Black won!" }).waitFor();
  expect(await movesListed(page)).toEqual(["f3", "e5", "g4", "Qh4#"]);
  expect(await squareName(page, "e1")).toBe("e1, white king, in check");
  expect(await page.getByRole("log", { includeHidden: true }).textContent()).toContain("Black plays Qh4#");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(host.requests.filter((name) => name.includes(".nnue"))).toEqual([]);
});

test("a piece sets off before its move is saved, and a tap starts the sound", async () => {
  const page = await twoPlayers("phone");
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      performance.mark(`sound ${this.context.state}`);
      start.apply(this, when);
    };
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...item) {
      performance.mark("saved");
      setItem.apply(this, item);
    };
    new MutationObserver(() => requestAnimationFrame(() => performance.mark("frame"))).observe(
      document.querySelector(".board-pieces") as Element,
      { subtree: true, attributeFilter: ["style"] },
    );
  });
  const marks = () => page.evaluate(() => performance.getEntriesByType("mark").map(({ name }) => name));

  await tapMove(page, "e2e4");
  await expect.poll(async () => (await marks()).slice(0, 2)).toEqual(["frame", "saved"]);
  await tapMove(page, "e7e5");
  await expect.poll(marks).toContain("sound running");
});

test("a refusal says why, the rook castles, a window promotes, and undo takes it back", async () => {
  const page = await twoPlayers("phone", "4r1k1/8/8/8/8/8/1p2N3/4K2R w K - 0 1");
  await tapMove(page, "e2c3");
  await expect.poll(() => talk(page)).toMatch(/shields your king from the rook on e8/);
  await tapMove(page, "e1h1");
  await tapMove(page, "b2b1");
  await expectAccessible(page);
  await button(page, "knight").tap();
  await expect.poll(() => movesListed(page)).toEqual(["O-O", "b1=N"]);
  await button(page, "Undo").tap();
  await expect.poll(() => squareName(page, "b2")).toBe("b2, black pawn");
});

test("a hint shows the piece and then an arrow, and undo refunds none", async () => {
  const page = await twoPlayers("desktop", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1");
  await button(page, /^Hint/).click();
  await expect.poll(() => talk(page)).toContain("Look at your rook on a1.");
  expect(await page.locator(".board-arrows path").count()).toBe(0);
  await button(page, "Show the move").click();
  await expect.poll(() => talk(page)).toContain("Ra8#");
  expect(await page.locator(".board-arrows path").count()).toBe(1);
  await expectAccessible(page);
  await clickMove(page, "a1a2");
  await button(page, "Undo").click();
  expect(await button(page, /^Hint/).textContent()).toBe("Hint2 left");
});

test("the board turns to the side to move, earlier positions can be seen, and both agree to a draw", async () => {
  const page = await open("desktop", "/new/chess");
  await startGame(page, ["Two players"]);
  await clickMove(page, "e2e4");
  await expect.poll(() => page.getByRole("gridcell").first().getAttribute("data-square")).toBe("h1");
  await button(page, "Previous move").click();
  await expect.poll(() => squareName(page, "e2")).toBe("e2, white pawn");
  await button(page, "Back to the game").click();
  await button(page, "Draw").click();
  await button(page, "We agree").click();
  await page.getByRole("dialog", { name: "Draw" }).waitFor();
});

test("a move waits to be confirmed, and a resignation too", async () => {
  const page = await twoPlayers("phone");
  await button(page, "Settings").tap();
  await page.getByRole("switch", { name: "Confirm each move" }).check();
  await button(page, "Close").tap();
  await tapMove(page, "e2e4");
  await button(page, "Cancel").tap();
  await expect.poll(() => squareName(page, "e2")).toBe("e2, white pawn");
  await tapMove(page, "d2d4");
  await button(page, "Confirm").tap();
  await button(page, "Resign").tap();
  await button(page, "Keep playing").tap();
  expect(await storedState(page)).toMatchObject({ log: [{ action: "d4" }], outcome: null });
});

test("a flag falls while nobody touches the page", async () => {
  const page = await open("phone", "/new/chess");
  await page.clock.install();
  await startGame(page, ["Two players", /Bullet/]);
  await tapMove(page, "e2e4");
  await expect.poll(() => movesListed(page)).toEqual(["e4"]);
  await page.clock.fastForward(61_000);
  await page.getByRole("dialog", { name: "White won!" }).waitFor();
  expect((await storedState(page)).outcome?.cause).toBe("timeout");
});

test("the strongest bot's search shows progress, and is cancelled by undo or cut short", async () => {
  const page = await open("desktop", "/new/chess");
  await startGame(
    page,
    [/Full/, /Classical/],
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 w kq - 0 9",
  );
  // The book is the last file that this bot asks for.
  await expect.poll(() => host.requests.some((name) => name.includes("builtin.bin"))).toBe(true);
  await page.waitForTimeout(1000);
  await clickMove(page, "h2h3");
  await page.getByRole("progressbar", { name: "The search" }).waitFor();
  await button(page, "Undo").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  expect(await movesListed(page)).toEqual([]);

  await clickMove(page, "h2h3");
  await button(page, "Move now").click();
  await expect.poll(() => movesListed(page)).toHaveLength(2);
});

test("a bad position is refused in words, and Chess960 shuffles the pieces", async () => {
  const page = await open("phone", "/new/chess?position=8/8/8/8/8/8/8/8%20w%20-%20-");
  await button(page, "Play").tap();
  await expect.poll(() => page.getByRole("alert").innerText()).toMatch(/king/);
  await page.getByLabel("Start from a position").fill("");
  await page.getByRole("switch", { name: /Chess960/ }).check();
  await startGame(page, ["Two players"]);
  expect((await storedState(page)).variant).toBe("chess960");
});
