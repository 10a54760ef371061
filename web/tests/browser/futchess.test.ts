import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { MatchRequest } from "../../src/game/types.ts";
import { newMatch } from "../luft.ts";
import { expectAccessible, open } from "./harness.ts";
import { button, cell, centreOf, squareName } from "./playing.ts";
import { goToMatch } from "./seeding.ts";

const dock = (page: Page) => page.locator(".dock-message").innerText();
const score = (page: Page) => page.locator(".score").innerText();

async function openMatch(device: "phone" | "desktop", request: Partial<MatchRequest>) {
  const page = await open(device);
  await page.evaluate(() => localStorage.setItem("luft.futchess", '{"quick":true}'));
  await goToMatch(page, newMatch({ variant: "futchess", two_players: true, seed: 1, ...request }));
  await page.locator(".match").waitFor();
  return page;
}

async function tap(page: Page, ...squares: string[]) {
  for (const square of squares) await page.touchscreen.tap(...(await centreOf(page, square)));
}

async function swipe(page: Page, from: string, to: string) {
  const session = await page.context().newCDPSession(page);
  const [[x0, y0], [x1, y1]] = [await centreOf(page, from), await centreOf(page, to)];
  for (const part of [0, 0.5, 1]) {
    const touchPoints = [{ x: x0 + (x1 - x0) * part, y: y0 + (y1 - y0) * part }];
    await session.send("Input.dispatchTouchEvent", {
      type: part === 0 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the turns' timer can be switched off", async () => {
  const page = await open("phone", "/new/futchess");
  await page.getByText("Timed turns").tap();
  await button(page, "Play").tap();
  await button(page, "Take the field").tap();
  await button(page, "End turn").waitFor();
  expect(await page.getByRole("timer").count()).toBe(0);
});

test("a lineup is built by touch, and the bot's turn is played out", async () => {
  const page = await openMatch("phone", { two_players: false });
  await button(page, "Defence").tap();
  await swipe(page, "c3", "a6");
  await tap(page, "g3", "i7");
  await expectAccessible(page);
  await button(page, "Take the field").tap();

  await page.getByRole("timer").waitFor();
  await button(page, "End turn").tap();
  await expect.poll(() => page.locator(".score-middle .score-stage").innerText()).toBe("Turn 2/15");
  expect(await page.getByRole("gridcell", { name: /Home winger/ }).count()).toBe(1);
  expect(await page.getByRole("gridcell", { name: /Home striker/ }).count()).toBe(3);
});

test("orders by tap and drag are previewed, survive a reload, and win the match", async () => {
  const page = await openMatch("phone", {
    position: "Ke1 Se12 Mc8 Wh9 Wh14 Ba5 ka15 bb13 mb10 ball=e12 score=2-0",
  });
  expect(await squareName(page, "h14")).toContain("offside");

  await tap(page, "a5", "a12");
  expect(await dock(page)).toMatch(/Route to a12[\s\S]*arrives in \d turns/);
  await button(page, "Route").tap();
  await tap(page, "c8", "b10", "b10");
  await swipe(page, "h9", "g11");
  await page.reload();
  await expect.poll(() => squareName(page, "g11")).toBe("g11, Home winger, stamina 4");
  expect(await squareName(page, "c8")).toContain("marking b10");
  expect(await squareName(page, "a5")).toContain("on a route to a12");

  await tap(page, "a5");
  await button(page, "Stop route").tap();
  await expect.poll(() => squareName(page, "a5")).not.toContain("route");
  await tap(page, "e12");
  await expectAccessible(page);
  await tap(page, "e14");
  await button(page, "Dribble").tap();
  await expect.poll(() => squareName(page, "e14")).toContain("has the ball");
  await button(page, /^Shoot \d+%/).tap();
  expect(await dock(page)).toMatch(/95%[\s\S]*Miss 5%/);
  expect(await score(page)).toBe("2–0");
  await expectAccessible(page);
  await button(page, "Shoot").tap();

  const summary = page.getByRole("dialog", { name: "Full time" });
  expect(await summary.innerText()).toMatch(/Striker, turn 1[\s\S]*3–0/);
  await expectAccessible(page);

  await button(page, "Replay the match").tap();
  await expect.poll(() => score(page)).toBe("2–0");
  await expectAccessible(page);
  await button(page, "Play on").tap();
  await expect.poll(() => dock(page)).toContain("GOAL!");
  expect(await score(page)).toBe("3–0");
});

test("a turn is played by keys, typing and the mouse", async () => {
  const page = await openMatch("desktop", { position: "Ke1 Se8 Mc8 Wh9 ke15 bd13 mf9 ball=f9" });
  await cell(page, "c8").focus();
  for (const key of ["Enter", "ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => squareName(page, "b9")).toContain("Home midfielder");

  await page.getByLabel("Type an order").fill("pass z99");
  await page.keyboard.press("Enter");
  await expect.poll(() => dock(page)).toContain("is not a square");

  await page.mouse.click(...(await centreOf(page, "f9")));
  await expect.poll(() => dock(page)).toContain("Tackle the midfielder");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Hint, 3 left").click();
  await button(page, "Next step").click();
  await page.locator(".go").click();
  await expect.poll(() => page.locator(".commentary li").count()).toBe(2);
  const said = await page.locator(".commentary").innerText();
  await page.reload();
  await expect.poll(() => page.locator(".commentary").innerText()).toBe(said);
});

test("a rule is tried on half a pitch", async () => {
  const page = await open("phone", "/rules/futchess");
  await button(page, "Offside").tap();
  await expect.poll(() => squareName(page, "e13")).toContain("offside");
  await expectAccessible(page);
  await tap(page, "e13", "e12", "e12");
  await page.getByText("Now pass to it.").waitFor();
  await button(page, "Next step").tap();
  await button(page, "Pass").tap();
  await button(page, "Start again").tap();
  await expect.poll(() => squareName(page, "e13")).toContain("offside");
});

test("two players play a whole level match, and pass the device for lineups and penalties", async () => {
  const page = await openMatch("phone", {});
  for (const side of ["Home", "Away"]) {
    await button(page, `I am ${side}`).tap();
    expect(await page.locator(".footballer").count()).toBe(9);
    await button(page, "Take the field").tap();
  }
  for (let turn = 0; turn < 30; turn++) await page.locator(".dock .primary:enabled").tap();

  const goOn = page
    .getByRole("button", { name: /^I am|^Leave/ })
    .or(page.getByRole("link", { name: "Leave" }));
  let choices = 0;
  for (; (await goOn.innerText()) !== "Leave"; choices++) {
    expect(await page.locator(".shootout-zones button").count()).toBe(0);
    await goOn.tap();
    if (choices === 2) await expectAccessible(page);
    // Home's keeper always guesses right, and Away's never does.
    const isHome = (await page.locator(".shootout-taker .team-0").count()) === 1;
    await button(page, isHome ? /^Shoot left|^Dive right/ : /^(Shoot|Dive) left/).tap();
  }
  expect(choices).toBeGreaterThanOrEqual(8);
  expect(await page.getByRole("dialog").innerText()).toMatch(/\d–\d on penalties/);
});
