/** A person's own file of puzzles. It is too large for localStorage, so the last one is kept in a cache. */
import { signal } from "@preact/signals";

export interface OwnFile {
  name: string;
  text: string;
  /** The rest was left unread. */
  isCut: boolean;
}

/** About 20,000 of lichess's rows. */
export const MOST_MEGABYTES = 4;
const CACHE = "luft-own-puzzles";
const KEY = "own-puzzles";

/** Undefined until the cache has been looked in. */
export const ownFile = signal<OwnFile | null | undefined>(undefined);

async function textOf(file: File, size: number): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, size).arrayBuffer());
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  if (text.includes("\0")) throw new Error(`${file.name} is not text. If it is compressed, unpack it first.`);
  return text;
}

export async function readOwnFile(file: File): Promise<OwnFile> {
  const isCut = file.size > MOST_MEGABYTES * 1e6;
  const text = await textOf(file, MOST_MEGABYTES * 1e6);
  return { name: file.name, text: isCut ? text.slice(0, text.lastIndexOf("\n") + 1) : text, isCut };
}

/** Where there is no cache or no room, it lasts until the page closes. */
export async function keepOwnFile(file: OwnFile): Promise<void> {
  ownFile.value = file;
  try {
    await (await caches.open(CACHE)).put(KEY, Response.json(file));
  } catch {}
}

export async function recallOwnFile(): Promise<void> {
  if (ownFile.peek() !== undefined) return;
  const kept = await globalThis.caches?.match(KEY, { cacheName: CACHE }).catch(() => undefined);
  ownFile.value = (await kept?.json().catch(() => null)) ?? null;
}
