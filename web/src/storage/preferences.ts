import { computed, type ReadonlySignal } from "@preact/signals";
import { readText, storeRevision, writeText } from "./store.ts";

export type Preferences<T> = ReadonlySignal<T> & { change(fields: Partial<T>): void };

export function parseObject(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}

/** A stored object that follows other tabs. A field that is missing or of another type has its usual value,
 * and one from a newer release is left alone. */
export function preferences<T extends object>(key: string, usual: T): Preferences<T> {
  const text = computed(() => {
    storeRevision.value;
    return readText(key);
  });
  const current = computed(() => {
    const stored = parseObject(text.value);
    const fields = Object.entries(usual).map(([name, value]) => [
      name,
      typeof stored[name] === typeof value ? stored[name] : value,
    ]);
    return Object.fromEntries(fields) as T;
  });
  const change = (fields: Partial<T>) =>
    writeText(key, JSON.stringify({ ...parseObject(readText(key)), ...fields }));
  return Object.assign(current, { change });
}
