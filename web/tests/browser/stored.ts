import type { Page } from "playwright-core";
import { openRoom } from "../luft.ts";

/** The game on the screen, as the rules read it from the browser's storage. */
export async function storedState(page: Page) {
  const stored = await page.evaluate(() =>
    localStorage.getItem(`luft.game.${location.hash.split("/").at(-1)}`),
  );
  return openRoom(JSON.parse(stored ?? "").match).state;
}

export async function putInStorage(page: Page, items: Record<string, string>) {
  await page.evaluate((all) => Object.assign(localStorage, all) && undefined, items);
  await page.reload();
}
