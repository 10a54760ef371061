/** Serves dist/ on this machine only. */
import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1", port: Number(process.argv[2]) });
console.log(`Luft is at http://127.0.0.1:${port}/`);
