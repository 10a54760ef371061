import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, host, open } from "./harness.ts";
import { button, keepBoardStill, movesListed, squareName, startGame, talk, tapMove } from "./playing.ts";

async function bidInSecret(page: Page, side: string, amount: string) {
  await button(page, `I am ${side}`).tap();
  await page.getByLabel("Points to bid").fill(amount);
  await button(page, "Bid").tap();
}

test("Super King: the first move is taken back, and arrows show the mate", async () => {
  const page = await open("phone", "/new/superking", { prepare: keepBoardStill });
  await startGame(page, ["Two players"]);
  await tapMove(page, "c2c4");
  await expect.poll(() => talk(page)).toContain("second of two");
  await expectAccessible(page);
  await button(page, "Take back").tap();
  for (const move of ["e2e4", "e1e2", "h7h5", "e2e3", "e3f4", "f7f6", "f4f5", "f5g6"])
    await tapMove(page, move);

  await page.getByRole("dialog", { name: "White won!" }).waitFor();
  expect(await movesListed(page)).toEqual(["e4, Ke2", "h5", "Ke3, Kf4", "f6", "Kf5, Kg6#"]);
  expect(await page.locator(".board-arrows path").count()).toBe(2);
});

test("Super King: the bot makes both of White's moves, with no network file", async () => {
  const page = await open("phone", "/new/superking");
  await startGame(page, ["Black"]);
  await expect.poll(() => movesListed(page)).toEqual([expect.stringMatching(/^\w+, \w+$/)]);
  expect(host.requests.filter((name) => name.includes(".nnue"))).toEqual([]);
});

test("Bidding Chess: a bid stays secret while the device is passed, and one over the purse is refused", async () => {
  const page = await open("phone", "/new/bidding", { prepare: keepBoardStill });
  await startGame(page, ["Two players"]);
  await bidInSecret(page, "White", "37");
  await button(page, "I am Black").waitFor();
  expect(await page.locator("#app").textContent()).not.toContain("37");
  await bidInSecret(page, "Black", "101");
  await expect.poll(() => talk(page)).toContain("100");
  expect(await page.getByLabel("Points to bid").inputValue()).toBe("101");
  await expectAccessible(page);
  await button(page, "20").tap();
  await button(page, "Bid").tap();

  await page.getByRole("img", { name: "White has 63 points and Black 137" }).waitFor();
  expect(await page.locator(".revealed-bid").allTextContents()).toEqual(["Bid 20", "Won with 37"]);
  await tapMove(page, "e2e4");
  expect(await squareName(page, "e4")).toBe("e4, white pawn");
});

test("Bidding Chess: the bot takes the king of someone who never bids", async () => {
  const page = await open("phone", "/new/bidding");
  await startGame(page, [], "r3k3/8/8/8/8/8/8/4K3 - - - 0 1 20 b");
  const result = page.getByRole("dialog", { name: "Luft easy won" });
  for (;;) {
    await button(page, "Bid").or(result).waitFor();
    if (await result.isVisible()) break;
    await button(page, "0").tap();
    await button(page, "Bid").tap();
  }
  expect(await result.innerText()).toMatch(/King captured/);
});

test("kids mode warns, marks danger, praises, and keeps other screens closed until a sum is done", async () => {
  const page = await open("phone", "/", { prepare: keepBoardStill });
  await button(page, /^Kids mode/).tap();
  await expectAccessible(page);
  await button(page, "Chess with a friend").tap();
  for (const move of ["e2e4", "d7d5"]) await tapMove(page, move);
  await expect.poll(() => squareName(page, "e4")).toBe("e4, white pawn, in danger");
  await tapMove(page, "d1g4");
  await expect.poll(() => talk(page)).toMatch(/could take your queen/);
  await expectAccessible(page);
  await button(page, "Take it back").tap();
  await tapMove(page, "e4d5");
  await expect.poll(() => talk(page)).toContain("You took a pawn");

  await page.goto(`${host.url}#/games`);
  await page.getByRole("heading", { name: "This is for grown-ups" }).waitFor();
  await page.getByRole("link", { name: "Home", exact: true }).tap();
  await button(page, "For grown-ups").tap();
  const [left, right] = (await page.getByText(/What is/).innerText()).match(/\d+/g) ?? [];
  await page.getByRole("textbox").fill("1");
  await button(page, "Leave").tap();
  await page.getByText("That is not it.").waitFor();
  await page.getByRole("textbox").fill(String(Number(left) * Number(right)));
  await button(page, "Leave").tap();
  await page.getByRole("heading", { name: "What shall we play?" }).waitFor();
});

test("the rules open over a game, and their first walk-through ends in mate", async () => {
  const page = await open("phone", "/new/chess");
  await startGame(page, ["Two players"]);
  await button(page, "Rules").tap();
  await page.getByRole("grid", { name: "Practice board" }).waitFor();
  for (const move of ["f2f3", "e7e5", "g2g4", "d8h4"]) await tapMove(page, move);
  await page.getByText("Checkmate! The king cannot run").waitFor();
  await expectAccessible(page);
  await button(page, "Close").tap();
  expect(await squareName(page, "f2")).toBe("f2, white pawn");
});
