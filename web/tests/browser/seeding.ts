import type { Page } from "playwright-core";
import { openRoom } from "../luft.ts";

/** Saves a match in the page's storage, and goes to the screen that plays it. */
export async function goToMatch(page: Page, match: string, screen = "/play/") {
  const { variant, kids, players, seat, log, outcome } = openRoom(match).state;
  const summary = { variant, kids, players, seat, actions: log.length, fen: null, outcome };
  const saved = JSON.stringify({ format: 1, match, counted: false, updated: Date.now(), summary });

  await page.evaluate((text) => localStorage.setItem("luft.game.seeded", text), saved);
  await goTo(page, `${screen}seeded`);
}

export async function goTo(page: Page, path: string) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, path);
}
