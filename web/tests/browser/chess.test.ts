import { expect, test } from "vitest";
import { expectAccessible, open } from "./harness.ts";
import { button, movesListed, squareName, tapMove } from "./playing.ts";

test("two taps from home start a game, and the bot answers a move", async () => {
  const page = await open("phone");
  await page.getByRole("link", { name: /^Chess/ }).tap();
  await button(page, "Play").tap();
  await tapMove(page, "e2e4");

  await expect.poll(() => movesListed(page)).toHaveLength(2);
  expect(await squareName(page, "e4")).toBe("e4, white pawn");
  await expectAccessible(page);
});
