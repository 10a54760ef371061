/** A plain static host for dist/, under a sub-path, which a test may cut off or change. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const SUB_PATH = "/some/folder/";
const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Host {
  url: string;
  /** The names that were asked for, in order. */
  requests: string[];
  /** Gives what is served in a file's place; null drops the connection. */
  rewrite: ((name: string, bytes: Buffer) => Buffer | string | null) | null;
  close(): void;
}

export async function startHost(): Promise<Host> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const name = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || "index.html" : "nothing";
    const bytes = await readFile(`dist/${name}`).catch(() => null);
    const served = bytes && host.rewrite ? host.rewrite(name, bytes) : bytes;

    host.requests.push(name);
    if (!bytes) response.writeHead(404).end();
    else if (served === null) response.destroy();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
        .end(served);
  });
  await new Promise<void>((resolve) =>
    server.listen(Number(process.env.TEST_PORT ?? 0), "127.0.0.1", resolve),
  );

  const host: Host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests: [],
    rewrite: null,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
