import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { newMatch } from "../luft.ts";
import { expectAccessible, open } from "./harness.ts";
import { button, cell, centreOf, clickMove, squareName, tapMove, typeMove } from "./playing.ts";
import { goTo, goToMatch } from "./seeding.ts";

const SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
const text = (page: Page, selector: string) => page.locator(selector).innerText();

async function paste(page: Page, notation: string) {
  await button(page, "Open").click();
  await page.getByLabel("PGN or FEN").fill(notation);
  await button(page, "Open").click();
}

test("the engine explains a position from a link, and variations survive a reload", async () => {
  const page = await open("desktop", "/analysis?fen=r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1");
  await expect.poll(() => text(page, ".engine-reason")).toMatch(/^Nc7\+:[\s\S]*Fork/);
  expect(await page.locator(".engine-line").count()).toBe(3);
  await expectAccessible(page);

  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await paste(page, "1. e4 e5 2. Nf3");
  await page.getByRole("button", { name: "1. e4" }).click();
  await clickMove(page, "c7c5");
  await page.reload();
  expect(await text(page, ".variation")).toMatch(/1…\s*c5/);
  expect(await text(page, ".opening-name")).toContain("Sicilian");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => squareName(page, "c7")).toBe("c7, black pawn");

  await paste(page, "8/8/8/8/8/8/8/8 w - - 0 1");
  expect(await text(page, "dialog .notice")).toMatch(/king/i);
  await expectAccessible(page);
  await button(page, "Close").click();
  expect(await page.locator(".main-move").count()).toBe(3);
});

test("a review finds the blunder, which can be tried again and comes back as a puzzle", async () => {
  const page = await open("phone", `/analysis?${new URLSearchParams({ pgn: SCHOLARS_MATE, side: "black" })}`);
  await button(page, "Review this game").tap();
  await page.locator(".review-summary").waitFor();
  const [white = 0, black = 0] = (await page.locator(".accuracy").allInnerTexts()).map((each) =>
    Number.parseInt(each, 10),
  );
  expect(white).toBeGreaterThan(black);
  await expectAccessible(page);

  await button(page, "Blunders by Black: 1").tap();
  expect(await text(page, ".verdict")).toMatch(/Nf6[\s\S]*Blunder[\s\S]*Qxf7#/);
  await expectAccessible(page);
  await button(page, "Moves").tap();
  await expectAccessible(page);
  await button(page, "Review").tap();
  await button(page, "Try again").tap();
  await tapMove(page, "a7a6");
  await expect.poll(() => text(page, ".puzzle-words")).toContain("Qxf7#");
  await expect.poll(() => button(page, "Hint").isEnabled()).toBe(true);
  await tapMove(page, "g7g6");
  await expect.poll(() => text(page, ".puzzle-words")).toMatch(/Solved, with help[\s\S]*comes back tomorrow/);

  await page.clock.setFixedTime(Date.now() + 25 * 3600_000);
  await goTo(page, "/puzzles/mistakes");
  await expect.poll(() => text(page, ".puzzle-words")).toContain("Black to do better than Nf6");
});

test("a file of games becomes a report on one player", async () => {
  const page = await open("desktop", "/analysis");
  await button(page, "Open").click();
  await page.locator("input[type=file]").setInputFiles("tests/samples/club.pgn");
  await button(page, "Report on one player's games").click();
  await button(page, "Make the report").click();

  await expect.poll(() => page.locator(".game-choice").count(), { timeout: 60_000 }).toBe(2);
  expect(await text(page, "h1")).toBe("Report on Player One");
  expect(await page.locator(".results-bar").first().getAttribute("aria-label")).toBe(
    "0 won, 0 drawn, 2 lost",
  );
  await expectAccessible(page);
  await page.locator(".report-example", { hasText: "Nf6" }).click();
  expect(await squareName(page, "f6")).toBe("f6, black knight");
});

test("names and comments that are markup stay text, on the page and in the export", async () => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  const page = await open("desktop", "/analysis");
  await paste(
    page,
    `[White "${markup}"]\n[Black "</script>&amp;"]\n\n{${markup}} 1. e4 {${markup}} (1. d4 {${markup}}) *`,
  );

  await expect
    .poll(() => page.locator(".study-player strong").allInnerTexts())
    .toEqual(["</script>&amp;", markup]);
  expect(await page.locator(".move-comment", { hasText: markup }).count()).toBe(3);
  expect(await page.locator("main img, main b").count()).toBe(0);

  await button(page, "Analysis menu").click();
  await expectAccessible(page);
  await button(page, "Share, export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download PGN").click()]);
  expect(download.suggestedFilename()).toMatch(/^[\w-]+\.pgn$/);
  expect(readFileSync(await download.path(), "utf8")).toContain(`[White "${markup}"]`);
});

test("pieces are set up by hand, and an impossible position is not let through", async () => {
  const page = await open("phone", "/analysis/setup");
  await button(page, "Clear").tap();
  expect(await button(page, "Analyse").isDisabled()).toBe(true);
  for (const [name, square] of Object.entries({
    "White king": "b6",
    "Black king": "a8",
    "White rook": "h1",
  })) {
    await button(page, name).tap();
    await page.touchscreen.tap(...(await centreOf(page, square)));
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Analyse" }).tap();
  await page.locator(".analysis").waitFor();
  await cell(page, "h1").waitFor();
  await tapMove(page, "h1h8");
  await expect.poll(() => text(page, ".engine-head")).toContain("Checkmate");
});

test("a game that was played here is reviewed, and its mistakes wait as puzzles", async () => {
  const page = await open("desktop");
  await goToMatch(page, newMatch({ variant: "chess", two_players: true, moves: "f3 e5 g4", seed: 1 }));
  await typeMove(page, "Qh4");
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();
  await button(page, "Blunders by White: 1").waitFor();

  await page.getByRole("link", { name: "Puzzles" }).click();
  await page.getByRole("link", { name: "Practise" }).click();
  await expect.poll(() => text(page, ".puzzle-words")).toContain("White to do better than g4");
});
