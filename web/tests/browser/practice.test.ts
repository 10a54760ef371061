import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { instance, newMatch } from "../luft.ts";
import { expectAccessible, host, open } from "./harness.ts";
import { button, tapMove, typeMove } from "./playing.ts";
import { goToMatch } from "./seeding.ts";

const text = (page: Page, selector: string) => page.locator(selector).innerText();

test("hints grow until the daily puzzle is solved, which starts a streak", async () => {
  const page = await open("desktop", "/puzzles");
  await page.locator(".daily-card").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Solve it" }).click();

  while (!(await text(page, ".puzzle-task")).includes("Solved")) {
    await button(page, "Hint").click();
    expect(await text(page, ".notice")).not.toMatch(/[a-h][1-8]/);
    await button(page, "The piece").click();
    expect(await page.locator(".mark-hint").count()).toBe(1);
    await button(page, "The move").click();
    await typeMove(page, (await text(page, ".notice")).slice("Play ".length, -1));
    await page.locator(".notice-good, .puzzle-task.solved").waitFor();
  }
  await page.reload();
  expect(await text(page, ".puzzle-heading")).toContain("Streak 1");
  expect(await text(page, ".puzzle-task")).toContain("Solved, with help");
  await expectAccessible(page);
});

test("the trainer keeps to a theme, and a reload does not forgive a hint", async () => {
  host.rewrite = (name, bytes) =>
    name.includes("puzzles.epd") ? gzipSync(readFileSync("tests/samples/puzzles.epd")) : bytes;
  const page = await open("phone", "/puzzles/trainer?theme=fork");
  await button(page, "Hint").tap();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Skip").tap();
  const rating = Number((await text(page, ".puzzle-figure")).replace(/\D/g, ""));
  expect(rating).toBeLessThan(1200);

  await button(page, "Solution").tap();
  expect(await text(page, ".puzzle-words")).toMatch(/Rating −\d+[\s\S]*Fork/);
  await expectAccessible(page);
});

test("a file of puzzles is practised on, with its bad line reported, and is still there after a reload", async () => {
  const page = await open("phone", "/puzzles/file");
  const choose = (name: string, ...lines: string[]) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(lines.join("\r\n")) });

  await choose("notes.txt", "Buy milk");
  await page.getByText(/There is no puzzle in notes.txt.*Line 1/).waitFor();
  await expectAccessible(page);
  await choose(
    "<b>mine.csv",
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags",
    "00000,nonsense,e2e4,1200,75,90,100,short,,",
    "00001,7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1,h8g8 a1a8,1200,75,90,100,mateIn1,,",
  );
  await page.getByText(/Line 2 of <b>mine.csv is no puzzle/).waitFor();
  await button(page, "Hint").waitFor();
  await page.reload();
  await tapMove(page, "a1a8");
  await expect.poll(() => text(page, ".puzzle-task")).toMatch(/Solved![\s\S]*Rating \+\d+/);
  await button(page, "Next puzzle").tap();
  await page.getByText(/There is no puzzle in <b>mine.csv that is new/).waitFor();

  await choose("unsolved.epd", "6k1/5ppp/8/8/8/8/8/1R2K3 w - -");
  await tapMove(page, "b1b8");
  await expect.poll(() => text(page, ".puzzle-task")).toContain("Solved!");
});

test("a child looks back at a lost game, in words with no notation", async () => {
  const page = await open("phone");
  await button(page, /^Kids mode/).tap();
  await goToMatch(
    page,
    newMatch({ variant: "chess", kids: true, side: "white", moves: "e4 e5 Qh5 Nc6 Qxf7+ Kxf7" }),
  );
  await button(page, "Give up").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
  await page.getByRole("dialog").getByRole("link", { name: "Look back" }).tap();
  await page.getByRole("heading", { name: "Something to learn" }).waitFor();
  expect(await text(page, ".puzzle-words p")).not.toMatch(/[KQRBN]x?[a-h][1-8]/);
  await expectAccessible(page);
  await button(page, "Try again").tap();
  await page.getByRole("heading", { name: "Try again" }).waitFor();
});

test("a stage keeps its lesson in view, and its stars open the next", async () => {
  const page = await open("phone", "/campaign");
  await button(page, /Frost Field/).waitFor();
  expect(await button(page, /Mill Pond/).isDisabled()).toBe(true);
  await expectAccessible(page);
  await button(page, /Frost Field/).tap();
  await expectAccessible(page);
  await button(page, "Play").tap();
  const lesson = await page.locator(".stage-lesson").boundingBox();
  expect((lesson?.y ?? Infinity) + (lesson?.height ?? 0)).toBeLessThan(740);
  await expectAccessible(page);

  // The same stage, one move from its end.
  const { match } = instance.call<{ match: string }>("campaign_start", { stage: 1 });
  await goToMatch(
    page,
    match.replace(/^position .*/m, "position 4k3/R7/8/8/8/8/8/4K2R w - - 0 1"),
    "/campaign/1/",
  );
  await page.getByRole("gridcell", { name: "a7, white rook" }).waitFor();
  await tapMove(page, "h1h8");
  await page.getByRole("dialog").getByRole("img", { name: "3 of 3 stars" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("link", { name: "On to Mill Pond" }).tap();
  expect(await text(page, ".campaign-total")).toContain("3/42");
  expect(await button(page, /Mill Pond/).isEnabled()).toBe(true);
  await expectAccessible(page);
});
