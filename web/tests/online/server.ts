/** A real luft-server for each test, whose time stands still until it is moved. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach } from "vitest";

let folder: string;
let child: ChildProcess;
export let site: string;

export async function startServer(port = new URL(site).port) {
  const flags = [
    "--listen",
    `127.0.0.1:${port}`,
    "--database",
    join(folder, "luft.sqlite"),
    "--site",
    "dist",
  ];
  const started = spawn(process.env.LUFT_SERVER ?? "../luft-server", [...flags, "--test-clock"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  child = started;
  site = String(await once(started.stdout, "data"))
    .replace("Listening on", "")
    .trim();
}

export async function killServer() {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

export const advance = (milliseconds: number) =>
  fetch(`${site}api/test/clock`, { method: "POST", body: JSON.stringify({ advance: milliseconds }) });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "luft-online-"));
  return startServer("0");
});
afterEach(async () => {
  await killServer();
  rmSync(folder, { recursive: true });
});
