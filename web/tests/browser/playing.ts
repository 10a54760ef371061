/** What a person does at a board. A move is its two squares, as in "e2e4". */
import type { Page } from "playwright-core";

/** On the board in front, if a dialog has one. */
export const cell = (page: Page, square: string) =>
  page.locator(`:is(dialog, body:not(:has(dialog [role=grid]))) [role=gridcell][data-square=${square}]`);
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).last();
export const squareName = (page: Page, square: string) => cell(page, square).getAttribute("aria-label");
export const movesListed = (page: Page) => page.locator(".move").allTextContents();
export const talk = (page: Page) => page.locator(".talk").innerText();

export async function centreOf(page: Page, square: string): Promise<[number, number]> {
  const box = await cell(page, square).boundingBox();
  if (!box) throw new Error(`${square} is not in view`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const squaresOf = (move: string) => [move.slice(0, 2), move.slice(2, 4)] as const;

/** The room hears of a move only after the frame in which its piece sets off, and the screen follows in the next. */
const twoFrames = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++)
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  });

export async function tapMove(page: Page, move: string) {
  for (const square of squaresOf(move)) await page.touchscreen.tap(...(await centreOf(page, square)));
  await twoFrames(page);
}

export async function clickMove(page: Page, move: string) {
  for (const square of squaresOf(move)) await page.mouse.click(...(await centreOf(page, square)));
  await twoFrames(page);
}

export async function dragMove(page: Page, move: string) {
  const [from, to] = squaresOf(move);
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
  await twoFrames(page);
}

/** Playwright has no drag by touch, so this speaks to Chromium itself. */
export async function swipeMove(page: Page, move: string) {
  const session = await page.context().newCDPSession(page);
  const [from, to] = squaresOf(move);
  const [[x0, y0], [x1, y1]] = [await centreOf(page, from), await centreOf(page, to)];

  for (const part of [0, 0.3, 0.6, 1]) {
    const touchPoints = [{ x: x0 + (x1 - x0) * part, y: y0 + (y1 - y0) * part }];
    await session.send("Input.dispatchTouchEvent", {
      type: part === 0 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await twoFrames(page);
}

export async function typeMove(page: Page, text: string) {
  await page.getByLabel("Type a move").fill(text);
  await page.keyboard.press("Enter");
}

/** From the set-up screen. `choices` are the names of its options. */
export async function startGame(page: Page, choices: (string | RegExp)[] = [], position?: string) {
  for (const name of choices) await page.getByRole("radio", { name }).check();
  if (position) {
    await page.locator("summary").click();
    await page.getByLabel("Start from a position").fill(position);
  }
  await button(page, "Play").click();
  await page.getByRole("grid").waitFor();
}

/** For `prepare`: between two players the squares then stay where they are. */
export function keepBoardStill() {
  if (location.protocol === "http:" && !localStorage.getItem("luft.settings"))
    localStorage.setItem("luft.settings", '{"turnBoard":false}');
}
