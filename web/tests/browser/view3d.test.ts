import { expect, test } from "vitest";
import { host, open } from "./harness.ts";
import { button, dragMove, keepBoardStill, movesListed, startGame, tapMove } from "./playing.ts";

test("the 3D board is downloaded on demand, takes taps and drags, and draws nothing while idle", async () => {
  const page = await open("phone", "/new/chess", { prepare: keepBoardStill });
  await page.evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      document.body.dataset.frames = String(Number(document.body.dataset.frames ?? 0) + 1);
      clear.call(this, mask);
    };
  });
  const frames = () => page.evaluate(() => Number(document.body.dataset.frames));
  // Few pieces, since there is no graphics card to draw them.
  await startGame(page, ["Two players"], "6k1/8/5K2/8/8/8/8/R7 w - - 0 1");
  expect(host.requests.filter((name) => name.includes("Board3d"))).toEqual([]);
  await button(page, "3D").tap();
  await page.locator(".board-cells[style*=matrix3d]").waitFor();

  await tapMove(page, "f6g6");
  await dragMove(page, "g8h8");
  await expect.poll(() => movesListed(page)).toEqual(["Kg6", "Kh8"]);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const drawn = await frames();
  await page.waitForTimeout(600);
  expect(drawn).toBeGreaterThan(0);
  expect(await frames()).toBe(drawn);

  await tapMove(page, "a1a8");
  await page.getByRole("dialog", { name: "White won!" }).waitFor();
});

test("without WebGL the flat board stays, and says why", async () => {
  const page = await open("phone", "/new/chess", {
    prepare: () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
  });
  await startGame(page, ["Two players"]);
  await button(page, "3D").tap();
  await page.getByText("This browser cannot draw the 3D board").waitFor();
  await tapMove(page, "e2e4");
  await expect.poll(() => movesListed(page)).toEqual(["e4"]);
});
