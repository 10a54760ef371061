/** Each test gets fresh browser profiles and a host of its own. It fails on any error in the console, and on
 * any request to another site. */
import axe from "axe-core";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { DEVICES, launchChromium } from "./chromium.ts";
import { type Host, startHost } from "./host.ts";

export interface OpenOptions extends BrowserContextOptions {
  /** Runs in each page before the app does. */
  prepare?: () => void;
  /** Console errors that the test brings about on purpose. */
  expectedErrors?: RegExp;
  /** Another server of the test's own, in place of the static host. */
  site?: string;
}

let browser: Browser;
let contexts: BrowserContext[] = [];
let errors: string[] = [];
export let host: Host;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());
beforeEach(async () => {
  host = await startHost();
  contexts = [];
  errors = [];
});
afterEach(async () => {
  const seen = [...errors];
  for (const context of contexts) await context.close();
  host.close();
  expect(seen).toEqual([]);
});

export async function open(
  device: keyof typeof DEVICES,
  path = "/",
  options: OpenOptions = {},
): Promise<Page> {
  const { prepare, expectedErrors, site = host.url, ...rest } = options;
  const context = await browser.newContext({
    ...DEVICES[device],
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...rest,
  });

  contexts.push(context);
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error" && !expectedErrors?.test(message.text())) errors.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(site).origin) errors.push(`asked for ${request.url()}`);
  });
  if (prepare) await context.addInitScript(prepare);

  const page = await context.newPage();
  await page.goto(`${site}#${path}`);
  return page;
}

/** No serious or critical finding by axe-core, and nothing wider than the screen. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");

  expect(grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}
