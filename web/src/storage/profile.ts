/** Points, streaks and stars, in the text of play/profile.h. Only the C code reads or changes it. */
import { luft } from "../wasm/luft.ts";
import { readText, storeRevision, writeText } from "./store.ts";

/** A component that reads it is shown again when it changes. */
export function profileText(): string {
  storeRevision.value;
  return readText("profile") ?? "";
}

export const saveProfile = (text: string) => writeText("profile", text);

export const profileCounters = () =>
  luft<{ counters: Partial<Record<string, number>> }>("profile_counters", { profile: profileText() })
    .counters;
