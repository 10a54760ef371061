/** Builds dist/ from the module and the data files that are named, by their paths in the project. */
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Metafile } from "esbuild";

const [modulePath = "", ...dataPaths] = process.argv.slice(2);
const COMMON = {
  bundle: true,
  minify: true,
  target: "es2022",
  metafile: true,
  logLevel: "warning",
} satisfies BuildOptions;
const HASHED = { ...COMMON, outdir: "dist/assets", entryNames: "[name]-[hash]" };

const digest = (bytes: string | Buffer) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);
const addressOf = (path: string) => relative("dist", path);

/** Gzipped here, since static hosts compress only the types that they know. */
function pack(path: string) {
  const bytes = readFileSync(resolve("..", path));
  const packed = gzipSync(bytes, { level: bytes.length > 2e6 ? 6 : 9 });
  const address = `files/${basename(path)}-${digest(bytes)}.bin`;
  writeFileSync(`dist/${address}`, packed);
  return { address, size: packed.length };
}

function outputOf({ outputs }: Metafile, entry: string) {
  const found = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === entry);
  if (!found) throw new Error(`nothing was built from ${entry}`);
  return { path: found[0], ...found[1] };
}

function writePage(metafile: Metafile) {
  const main = outputOf(metafile, "src/main.tsx");
  const chunks = main.imports.filter(({ kind }) => kind === "import-statement");
  const tags = [
    `<link rel="stylesheet" href="${addressOf(main.cssBundle ?? "")}" />`,
    ...chunks.map(({ path }) => `<link rel="modulepreload" href="${addressOf(path)}" />`),
    `<script type="module" src="${addressOf(main.path)}"></script>`,
  ];
  const page = readFileSync("index.html", "utf8")
    .replace("<!-- styles and scripts -->", tags.join("\n    "))
    .replace("<!-- pieces -->", readFileSync("../coach/page/pieces.svg", "utf8"));

  writeFileSync("dist/index.html", page);
  // The first style sheet already has those of the screens that come later.
  for (const path of Object.keys(metafile.outputs)) {
    if (path.endsWith(".css") && path !== main.cssBundle) rmSync(path);
  }
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/files", { recursive: true });
cpSync("public", "dist", { recursive: true });

const module = pack(modulePath);
const files = { "luft.wasm": module, ...Object.fromEntries(dataPaths.map((path) => [path, pack(path)])) };
const worker = await build({ ...HASHED, entryPoints: ["src/wasm/worker.ts"] });
const define = {
  RELEASE: JSON.stringify({ files, worker: addressOf(outputOf(worker.metafile, "src/wasm/worker.ts").path) }),
};
const app = await build({
  ...HASHED,
  entryPoints: ["src/main.tsx"],
  format: "esm",
  splitting: true,
  define,
  loader: { ".woff2": "file" },
});
writePage(app.metafile);

const fixedNames = readdirSync("public");
const site = {
  version: digest(["index.html", ...fixedNames].map((name) => digest(readFileSync(`dist/${name}`))).join()),
  app: ["./", ...fixedNames, ...readdirSync("dist/assets").map((name) => `assets/${name}`)],
  files: Object.values(files).map(({ address }) => address),
};
await build({
  ...COMMON,
  entryPoints: ["src/app/serviceWorker.ts"],
  outfile: "dist/sw.js",
  define: { SITE: JSON.stringify(site) },
});
await build({
  ...COMMON,
  entryPoints: ["tools/bench.ts"],
  outfile: "dist/bench.mjs",
  format: "esm",
  platform: "node",
  define,
});
console.log(`Built web/dist. The module is ${Math.round(module.size / 1000)} kB gzipped.`);
