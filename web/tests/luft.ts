/** The built module, for tests that need the rules outside a browser. */
import { readFileSync } from "node:fs";
import type { Command, MatchRequest, Refusal, RoomEvent, RoomState } from "../src/game/types.ts";
import { Instance } from "../src/wasm/instance.ts";

export const module = await WebAssembly.compile(
  readFileSync(new URL("../../build/wasm/luft.wasm", import.meta.url)),
);
export const instance = await Instance.create(module, new Map());

export const newMatch = (request: MatchRequest) =>
  instance.call<{ match: string }>("match_new", request).match;

export function openRoom(match: string) {
  const { room, state } = instance.call<{ room: number; state: RoomState }>("room_open", { match });
  const send = (command: Command) =>
    instance.call<{ state: RoomState; events: RoomEvent[]; refusal?: Refusal }>("room_command", {
      room,
      ...command,
    });
  return { state, send };
}
