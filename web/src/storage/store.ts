/** Named texts in localStorage, which writes at once and tells other tabs. What cannot be written is kept
 * until the page closes. */
import { signal } from "@preact/signals";
import { toast } from "../ui/index.ts";

const PREFIX = "luft.";
const unsaved = new Map<string, string>();
const listeners = new Set<(key: string) => void>();
let hasWarned = false;

/** Goes up with every change, in this tab or another. */
export const storeRevision = signal(0);

/** Merely looking throws where storage is blocked. */
function storage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export function readText(key: string): string | null {
  return unsaved.get(key) ?? storage()?.getItem(PREFIX + key) ?? null;
}

export function writeText(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    if (!hasWarned) {
      toast("This browser's storage is full or blocked. You can play on, but nothing new is saved.", {
        lasting: true,
      });
    }
    hasWarned = true;
  }
  storeRevision.value = storeRevision.peek() + 1;
}

export function removeText(key: string): void {
  unsaved.delete(key);
  storage()?.removeItem(PREFIX + key);
  storeRevision.value = storeRevision.peek() + 1;
}

export function keysStartingWith(start: string): string[] {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start));
}

/** Returns how to stop. */
export function onChangeInOtherTab(listener: (key: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX)) return;
  unsaved.delete(key.slice(PREFIX.length));
  for (const listener of [...listeners]) listener(key.slice(PREFIX.length));
  storeRevision.value++;
});
