/** Addresses are in the hash, so that any static host serves them under any path. */
import { signal } from "@preact/signals";

export interface ScreenProps {
  /** The parts of the path that the route writes as ":name". */
  params: Readonly<Partial<Record<string, string>>>;
  query: URLSearchParams;
}

const current = () => location.hash.slice(1) || "/";

export const address = signal(current());
addEventListener("hashchange", () => {
  address.value = current();
});

/** `path` is such as "/games?page=2". A link to it is "#/games?page=2". */
export function navigate(path: string, options: { replace?: boolean } = {}): void {
  history[options.replace ? "replaceState" : "pushState"](null, "", `#${path}`);
  address.value = current();
}
