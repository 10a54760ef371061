import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { instance } from "../luft.ts";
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
