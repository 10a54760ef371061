/** The module and its data files, each fetched once and then kept for offline use. */
import { signal } from "@preact/signals";
import { FILE_CACHE } from "../app/cacheNames.ts";

export const downloaded = new Map<string, Uint8Array<ArrayBuffer>>();
/** Bytes of the downloads that are under way. */
export const downloadProgress = signal<{ done: number; total: number } | null>(null);

const started = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();
const underWay = new Map<string, { done: number; total: number }>();

function showProgress() {
  const sum = (field: "done" | "total") => [...underWay.values()].reduce((all, one) => all + one[field], 0);
  downloadProgress.value = underWay.size > 0 ? { done: sum("done"), total: sum("total") } : null;
}

async function fetchWithProgress(address: string, total: number): Promise<Blob> {
  const progress = { done: 0, total };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      progress.done += chunk.length;
      showProgress();
      output.enqueue(chunk);
    },
  });
  underWay.set(address, progress);
  showProgress();
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } finally {
    underWay.delete(address);
    showProgress();
  }
}

/** There is none on plain HTTP, or where storage is blocked. */
const openCache = async () => globalThis.caches?.open(FILE_CACHE).catch(() => undefined);

async function obtain(path: string) {
  const file = RELEASE.files[path];
  if (!file) throw new Error(`${path} is not part of this site`);

  const cache = await openCache();
  const kept = await (await cache?.match(file.address))?.blob();
  const packed = kept ?? (await fetchWithProgress(file.address, file.size));
  const unpacking = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unpacking).arrayBuffer());
  // With no room to keep it, it is fetched again on the next visit.
  if (!kept) await cache?.put(file.address, new Response(packed)).catch(() => undefined);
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

export const downloadEverything = () => Promise.all(Object.keys(RELEASE.files).map(download));

/** How many bytes are still to come before everything works offline. */
export async function bytesNotKept(): Promise<number> {
  const cache = await openCache();
  const sizes = Object.values(RELEASE.files).map(async (file) =>
    !file || (await cache?.match(file.address)) ? 0 : file.size,
  );
  return (await Promise.all(sizes)).reduce((all, size) => all + size, 0);
}
