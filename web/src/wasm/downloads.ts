/** The module and its data files, each fetched once and then kept for offline use. */
import { signal } from "@preact/signals";
import { FILE_CACHE } from "../app/cacheNames.ts";

export const PUZZLE_FILE = "coach/puzzles.epd";

export const downloaded = new Map<string, Uint8Array<ArrayBuffer>>();
/** Bytes of the downloads that someone is waiting for. */
export const downloadProgress = signal<{ done: number; total: number } | null>(null);
/** Goes up when a file has arrived. */
export const arrivals = signal(0);

const started = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();
const fetching = new Map<string, Promise<Blob>>();
const underWay = new Map<string, { done: number; total: number }>();

function showProgress() {
  const awaited = [...underWay].filter(([path]) => started.has(path));
  const sum = (field: "done" | "total") => awaited.reduce((all, [, one]) => all + one[field], 0);
  downloadProgress.value = awaited.length > 0 ? { done: sum("done"), total: sum("total") } : null;
}

function fileAt(path: string) {
  const file = RELEASE.files[path];
  if (!file) throw new Error(`${path} is not part of this site`);
  return file;
}

async function fetchWithProgress(path: string): Promise<Blob> {
  const { address, size } = fileAt(path);
  const progress = { done: 0, total: size };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      progress.done += chunk.length;
      showProgress();
      output.enqueue(chunk);
    },
  });
  underWay.set(path, progress);
  showProgress();
  try {
    const response = await fetch(address, { priority: started.has(path) ? "auto" : "low" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } finally {
    underWay.delete(path);
    showProgress();
  }
}

/** There is none on plain HTTP, or where storage is blocked. */
const openCache = async () => globalThis.caches?.open(FILE_CACHE).catch(() => undefined);
const keptCopy = async (path: string) => (await openCache())?.match(fileAt(path).address);
const unpacked = (packed: Blob) => packed.stream().pipeThrough(new DecompressionStream("gzip"));

async function fetchAndKeep(path: string): Promise<Blob> {
  const packed = await fetchWithProgress(path);
  // This throws for what is not the whole file, such as a hotel's sign-in page, which must not be kept.
  await unpacked(packed).pipeTo(new WritableStream());
  // With no room to keep it, it is fetched again on the next visit.
  await (await openCache())?.put(fileAt(path).address, new Response(packed)).catch(() => undefined);
  arrivals.value++;
  return packed;
}

/** Someone who needs a file that is on its way in the background waits for that same fetch. */
function fetchOnce(path: string): Promise<Blob> {
  const coming = fetching.get(path) ?? fetchAndKeep(path).finally(() => fetching.delete(path));
  fetching.set(path, coming);
  showProgress();
  return coming;
}

async function obtain(path: string) {
  const packed = (await (await keptCopy(path))?.blob()) ?? (await fetchOnce(path));
  const bytes = new Uint8Array(await new Response(unpacked(packed)).arrayBuffer());
  downloaded.set(path, bytes);
  return bytes;
}

/** `path` is the one that the C code gives EMBED_FILE. */
export function download(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const coming =
    started.get(path) ??
    obtain(path).catch((cause) => {
      started.delete(path);
      throw new Error("A part of Luft could not be downloaded. Check your connection.", { cause });
    });
  started.set(path, coming);
  return coming;
}

/** It can be had without a connection. */
export const isAtHand = async (path: string) => downloaded.has(path) || (await keptCopy(path)) !== undefined;

/** The smallest first. */
async function pathsNotKept(): Promise<string[]> {
  const paths = Object.keys(RELEASE.files).sort((a, b) => fileAt(a).size - fileAt(b).size);
  const copies = await Promise.all(paths.map(keptCopy));
  return paths.filter((_, index) => !copies[index]);
}

/** How many bytes are still to come before everything works offline. */
export const bytesNotKept = async () =>
  (await pathsNotKept()).reduce((all, path) => all + fileAt(path).size, 0);

export const downloadEverything = async () => Promise.all((await pathsNotKept()).map(download));

/** One file at a time, with no progress shown and nothing held in memory. */
export async function keepEverything(): Promise<void> {
  for (const path of await pathsNotKept()) {
    if (!(await isAtHand(path))) await fetchOnce(path);
  }
}
