// Runs one of the tools in this folder, since Node 20 reads no TypeScript.
import { build } from "esbuild";

const [name] = process.argv.splice(2, 1);
const outfile = `node_modules/.cache/tools/${name}.mjs`;
await build({
  entryPoints: [`tools/${name}.ts`],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
await import(`../${outfile}`);
