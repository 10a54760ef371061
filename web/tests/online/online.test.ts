import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, open } from "../browser/harness.ts";
import {
  button,
  cell,
  clickMove,
  dragMove,
  movesListed,
  squareName,
  swipeMove,
  talk,
  tapMove,
  typeMove,
} from "../browser/playing.ts";
import { advance, killServer, site, startServer } from "./server.ts";

const PASSWORD = "correct horse";

const visit = (device: "phone" | "desktop", path = "/online") =>
  open(device, path, { site, expectedErrors: /WebSocket connection|Failed to load resource/ });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true }).last();
const result = (page: Page) => page.getByRole("dialog").innerText();
const banner = (page: Page) => page.locator(".online-banner").innerText();
const livePathOf = (page: Page) => new URL(page.url()).hash.slice(1);
const turnOf = (page: Page) => page.locator(".player-bar.near.awaited").waitFor();

/** SHOTS=folder keeps a picture of each screen. */
async function inspect(page: Page, name: string) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  await expectAccessible(page);
}

async function choose(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole("radio", { name, exact: true }).check();
}

async function invite(host: Page, ...choices: (string | RegExp)[]) {
  await choose(host, "Friend", ...choices);
  await button(host, "Invite a friend").click();
  return host.locator(".invite-code").innerText();
}

/** The host is on a phone and has the first seat. */
async function startByLink(game: string, side = "White") {
  const host = await visit("phone");
  const friend = await visit("desktop", `/join/${await invite(host, game, side)}`);
  await button(friend, "Join the game").click();
  for (const page of [host, friend]) await page.locator(".board-game, .match").waitFor();
  return [host, friend] as const;
}

async function signUp(page: Page, name: string) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
}

test("served as static files, the site has no online screens", async () => {
  const page = await open("desktop");
  await page.locator(".link-tile").first().waitFor();
  expect(await page.getByText("Play online").count()).toBe(0);
  await page.goto(`${page.url()}online`);
  await page.getByText("There is no such page").waitFor();
});

test("chess by code, with a reload, a premove, an onlooker, a rematch and a review", async () => {
  const white = await visit("phone", "/");
  await white.getByRole("link", { name: /Play online/ }).tap();
  await button(white, "Find an opponent").waitFor();
  await inspect(white, "lobby-phone");
  const code = await invite(white, "White");
  await inspect(white, "waiting-phone");

  const black = await visit("desktop");
  await black.getByLabel("Have a friend's code?").fill("bbbbbb");
  await button(black, "Join").click();
  await black.getByText("No invitation has that code").waitFor();
  await inspect(black, "lobby-desktop");
  await black.getByLabel("Have a friend's code?").fill(code.toLowerCase());
  await button(black, "Join").click();
  await button(black, "Join the game").click();

  await turnOf(white);
  await tapMove(white, "f2f3");
  await turnOf(black);
  await white.reload();
  await expect.poll(() => movesListed(white)).toEqual(["f3"]);
  await swipeMove(white, "g2g4");
  await expect.poll(() => talk(white)).toContain("Then you play g2 to g4");
  await inspect(white, "premove-phone");
  const onlooker = await visit("desktop", livePathOf(white));
  await dragMove(black, "e7e5");
  await expect.poll(() => movesListed(onlooker)).toEqual(["f3", "e5", "g4"]);
  expect(await button(onlooker, "Resign").count()).toBe(0);
  await turnOf(black);
  await inspect(black, "chess-desktop");
  await clickMove(black, "d8h4");

  expect(await result(black)).toMatch(/You won[\s\S]*Checkmate/);
  expect(await result(onlooker)).toMatch(/Guest 2 won/);
  const finished = livePathOf(white);
  await black.getByRole("dialog").getByRole("button", { name: "Rematch" }).click();
  await white.getByRole("dialog").getByRole("button", { name: "Accept" }).waitFor();
  await inspect(white, "rematch-phone");
  await white.getByRole("dialog").getByRole("button", { name: "Accept" }).tap();
  await expect.poll(() => livePathOf(black)).not.toBe(finished);
  await turnOf(black);
  await clickMove(black, "d2d4");
  await onlooker.getByRole("dialog").getByRole("link", { name: "Watch" }).click();
  for (const page of [white, onlooker]) await expect.poll(() => movesListed(page)).toEqual(["d4"]);

  await black.goto(`${site}#${finished}`);
  await black.getByRole("button", { name: "e5" }).click();
  await expect.poll(() => squareName(black, "d8")).toContain("queen");
  await link(black, "Review").click();
  await expect.poll(() => livePathOf(black)).toContain("/analysis?game=");
});

test("a cut connection is shown and made good, and an opponent who has left loses", async () => {
  const [white, black] = await startByLink("Chess960");
  await tapMove(white, "e2e4");
  await turnOf(black);
  await white.context().setOffline(true);
  await expect.poll(() => banner(white)).toContain("Connection lost");
  await inspect(white, "cut-phone");
  await clickMove(black, "e7e5");
  await white.context().setOffline(false);
  await expect.poll(() => movesListed(white)).toEqual(["e4", "e5"]);
  expect(await banner(white)).toBe("");

  await killServer();
  await expect.poll(() => banner(black)).toContain("Connection lost");
  await tapMove(white, "a2a3");
  await startServer();
  await expect.poll(() => movesListed(black)).toEqual(["e4", "e5", "a3"]);

  await button(white, "Undo").tap();
  await button(black, "Accept").click();
  await expect.poll(() => movesListed(white)).toEqual(["e4", "e5"]);
  await black.close();
  await white.getByRole("img", { name: "Not connected" }).waitFor();
  await advance(60_000);
  await white.reload();
  await button(white, "Claim the win").waitFor();
  await button(white, "Previous move").tap();
  await expect.poll(() => squareName(white, "e7")).toBe("e7, black pawn");
  await button(white, "Claim the win").tap();
  expect(await result(white)).toMatch(/You won[\s\S]*Abandonment/);
});

test("Super King by quick match, to the fall of a flag", async () => {
  const pages = [await visit("phone"), await visit("desktop")] as const;
  const [phone, desktop] = pages;
  for (const page of pages) await page.getByRole("checkbox", { name: "Super King" }).check();
  await phone.getByRole("checkbox", { name: "Chess", exact: true }).uncheck();
  await Promise.all([phone.waitForResponse(/api\/seeks/), button(phone, "Find an opponent").tap()]);
  await advance(20_000);
  await button(phone, "Play a bot").waitFor();
  await inspect(phone, "finding-phone");
  await button(desktop, "Find an opponent").click();

  for (const page of pages) await page.locator(".board-game.superking").waitFor();
  const [king, army] = (await phone.locator(".player-bar.near.awaited").count()) ? pages : [desktop, phone];
  await clickMove(king, "e2e4");
  await expect.poll(() => movesListed(army)).toHaveLength(1);
  await clickMove(king, "e4e5");
  await turnOf(army);
  await clickMove(army, "a7a6");
  await turnOf(king);
  await advance(11 * 60_000);
  expect(await result(army)).toMatch(/You won[\s\S]*Timeout/);
});

test("a whole game of Bidding Chess, in which a sealed bid stays sealed", async () => {
  const [white, black] = await startByLink("Bidding Chess");
  const bid = async (page: Page, points: string) => {
    await page.getByLabel("Points to bid").fill(points);
    await button(page, "Bid").click();
  };

  for (const move of ["e2e4", "d1h5", "f1c4", "h5f7"]) {
    if (move === "d1h5") await bid(black, "0");
    await bid(white, "13");
    if (move === "e2e4") {
      await expect.poll(() => talk(white)).toContain("You bid 13. Black is bidding");
      await inspect(white, "bidding-phone");
      expect(await black.locator(".game-side").innerText()).not.toContain("13");
    }
    if (move !== "d1h5") await bid(black, "0");
    await expect.poll(() => talk(white)).toMatch(/13.*0/);
    await white.locator(".board.takes-moves").waitFor();
    await tapMove(white, move);
    await expect.poll(() => squareName(black, move.slice(2))).toMatch(/white/i);
  }
  await black.reload();
  await button(black, /Qh5/).click();
  await expect.poll(() => squareName(black, "h5")).toBe("h5, white queen");
  await white.locator(".board.takes-moves").waitFor();
  await tapMove(white, "f7e8");
  expect(await result(white)).toContain("You won");
});

test("a whole match of FutChess, with penalties", async () => {
  const pages = await startByLink("FutChess", "Home");
  const [home, away] = pages;
  await inspect(home, "lineup-phone");
  for (const page of pages) await button(page, "Take the field").click();
  await cell(away, "e8").waitFor();
  await inspect(home, "pitch-phone");
  await inspect(away, "pitch-desktop");

  // Home shoots where the keeper is not, and Away where the keeper is.
  const controls = (page: Page) =>
    page.locator(".dock .primary:enabled:text('End turn'), .shootout-zones button");
  while ((await home.getByRole("dialog", { name: "Full time" }).count()) === 0) {
    for (const page of pages) {
      const control = controls(page);
      const isShot = page === home && (await page.getByRole("button", { name: /^Shoot / }).count()) > 0;
      if ((await control.count()) > 0)
        await (isShot ? control.last() : control.first()).click({ timeout: 2000 }).catch(() => null);
    }
  }
  expect(await result(away)).toContain("on penalties");
});

test("a finished FutChess match is replayed", async () => {
  const [home, away] = await startByLink("FutChess", "Home");
  for (const page of [home, away]) await button(page, "Take the field").click();
  const id = livePathOf(home).split("/").at(-1);
  const send = (page: Page, data: object) => page.request.post(`${site}api/games/${id}`, { data });
  await cell(away, "e8").waitFor();
  for (const page of [home, away]) await send(page, { command: "act", action: "end" });
  await away.reload();
  await away.locator(".commentary").getByText("ends the turn").first().waitFor();
  await send(away, { command: "resign" });

  await home.reload();
  await button(home, "Replay the match").tap();
  await button(home, "Next action").tap();
  await expect.poll(() => home.locator(".replay").innerText()).toMatch(/(Home|Away) ends the turn/);
  await expect.poll(() => home.locator(".score-middle .score-stage").innerText()).toBe("Turn 1/15");
  await inspect(home, "replay-phone");
});

test("accounts play a rated game for a stake, and see it everywhere", async () => {
  const host = await visit("phone", "/online/account");
  await signUp(host, "no");
  await host.getByText("A name has 3 to 20").waitFor();
  await inspect(host, "sign-up-phone");
  await signUp(host, "Rook_and_roll_player");
  await host.getByRole("switch", { name: /Rated/ }).check();
  const code = await invite(host, "White", "100");

  const friend = await visit("desktop", `/join/${code}`);
  await friend.getByText("Each of you puts in 100 coins").waitFor();
  await inspect(friend, "invitation-desktop");
  await link(friend, "Sign in to join").click();
  await signUp(friend, "pawn");
  await button(friend, "Join the game").click();
  await turnOf(host);
  expect(await button(host, "Undo").count()).toBe(0);
  await button(friend, "Resign").click();
  await friend.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  expect(await result(host)).toMatch(/Rating 1662\? \+162[\s\S]*Coins \+100/);

  await host.goto(`${site}#/online/games`);
  await host.getByText("Won · Resignation · +162").waitFor();
  await inspect(host, "games-phone");
  const [download] = await Promise.all([host.waitForEvent("download"), link(host, "Download").tap()]);
  expect(download.suggestedFilename()).toMatch(/\.pgn$/);
  await link(host, "Leaders").tap();
  await expect.poll(() => host.locator("tbody th").allInnerTexts()).toEqual(["Rook_and_roll_player", "pawn"]);
  await inspect(host, "leaders-phone");
  await link(host, "Account").tap();
  await host.getByText("Winnings").waitFor();
  await host.getByRole("heading", { name: "1,100 coins" }).waitFor();
  await inspect(host, "account-phone");

  await friend.goto(`${site}#/online/account`);
  await button(friend, "Change password").waitFor();
  await inspect(friend, "account-desktop");
  await button(friend, "Change password").click();
  await friend.getByLabel("Present password").fill(PASSWORD);
  await friend.getByLabel("New password").fill("another one");
  await button(friend, "Change").click();
  await friend.getByText("The password is changed").first().waitFor();
  await Promise.all([friend.waitForEvent("download"), button(friend, "Download my data").click()]);
  await button(friend, "Sign out").click();
  await choose(friend, "I have one");
  await friend.getByLabel("Name").fill("PAWN");
  await friend.getByLabel("Password").fill("another one");
  await button(friend, "Sign in").click();
  await button(friend, "Find an opponent").waitFor();
  await link(friend, "Account").click();
  await button(friend, "Delete account").click();
  await friend.getByLabel("Password").fill("another one");
  await button(friend, "Delete").click();
  await button(friend, "Create account").waitFor();
  await link(friend, "Terms, and what is stored").click();
  await friend.getByRole("heading", { name: "What is stored" }).waitFor();
  await inspect(friend, "terms-desktop");
});

test("a bot on the server answers, with no hints or undo", async () => {
  const page = await visit("desktop");
  await choose(page, "Bot", "1", "White");
  await button(page, "Play the bot").click();
  await turnOf(page);
  await typeMove(page, "e4");
  await expect.poll(() => movesListed(page)).toHaveLength(2);
  expect(await button(page, /Hint|Undo/).count()).toBe(0);
});
