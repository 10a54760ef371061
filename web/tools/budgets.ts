/** Measures the budgets that depend on the machine, and the bytes before the first move. */
import { BUDGETS, bytesBeforeFirstMove } from "../tests/browser/budgets.ts";
import { DEVICES, launchChromium } from "../tests/browser/chromium.ts";
import { startHost } from "../tests/browser/host.ts";
import { centreOf, keepBoardStill, startGame } from "../tests/browser/playing.ts";

const GAME =
  "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 c1d2 b4d2 b1d2 d7d5 e4d5 f6d5 d1b3 c6e7 e1g1";

/** From the touch's own time to the end of the main thread's work on the frame in which the piece sets off. */
function timeTaps() {
  let touched = 0;
  let hasMoved = false;
  const afterFrame = new MessageChannel();
  afterFrame.port1.onmessage = () => performance.measure("tap", { start: touched });

  // Asked for before the app asks, so that the time is taken ahead of the work that it puts after the frame.
  const onTouch = (event: Event) => {
    touched = event.timeStamp;
    hasMoved = false;
    requestAnimationFrame(() => hasMoved && afterFrame.port2.postMessage(null));
  };
  addEventListener("pointerdown", onTouch, { capture: true });
  new MutationObserver(() => {
    hasMoved = true;
  }).observe(document.querySelector(".board-pieces") as Element, {
    subtree: true,
    attributeFilter: ["style"],
  });
}

const host = await startHost();
const browser = await launchChromium();
const page = await browser.newPage({ ...DEVICES.phone, serviceWorkers: "block" });
await page.addInitScript(keepBoardStill);
await page.goto(host.url);
await page.getByRole("link", { name: /^Chess/ }).tap();
await startGame(page, ["Two players"]);
console.log(
  `Before the first move: ${bytesBeforeFirstMove(host.requests)} bytes, of ${BUDGETS.firstMoveBytes}`,
);

await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.evaluate(timeTaps);
for (const square of GAME.match(/[a-h]\d/g) ?? []) {
  await page.touchscreen.tap(...(await centreOf(page, square)));
  await page.waitForTimeout(400);
}
const times = await page.evaluate(() =>
  performance.getEntriesByName("tap").map(({ duration }) => Math.round(duration)),
);
if (times.length < GAME.split(" ").length) console.log("Some pieces did not move in their tap's own frame.");
times.sort((a, b) => a - b);
console.log(
  `From a tap to the piece moving, in ${times.length} moves: median ${times[times.length >> 1]} ms, most ${times.at(-1)}, of ${BUDGETS.tapMilliseconds}`,
);
await browser.close();
host.close();
