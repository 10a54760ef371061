/** `node web/dist/bench.mjs [DEPTH]` prints what `luft bench` prints, from the site's own files. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Instance } from "../src/wasm/instance.ts";

const depth = process.argv[2];
if (depth !== undefined && !/^[1-9]\d?$/.test(depth)) {
  console.error(`The depth is a number from 1 to 99, not '${depth}'.`);
  process.exit(2);
}

const unpack = (address = "") => new Uint8Array(gunzipSync(readFileSync(new URL(address, import.meta.url))));
const files = new Map(Object.entries(RELEASE.files).map(([path, file]) => [path, unpack(file?.address)]));
const instance = await Instance.create(
  await WebAssembly.compile(files.get("luft.wasm") ?? new Uint8Array()),
  files,
);
const { kernel, nodes, nps } = instance.call<
  { kernel: string; nodes: number; nps: number },
  { fen: string; nodes: number }
>("bench", { depth }, (position) => console.log(`${String(position.nodes).padStart(9)}  ${position.fen}`));
console.log(`Kernel: ${kernel}\n${nodes} nodes ${nps} nps`);
