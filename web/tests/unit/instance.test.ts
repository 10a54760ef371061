import { expect, test } from "vitest";
import { Instance, LuftError, MissingFile } from "../../src/wasm/instance.ts";
import { instance, module, newMatch } from "../luft.ts";

test("a refusal by the C code is an error with its words, and the instance goes on working", () => {
  expect(() => newMatch({ variant: "chess", position: "8/8/8 w" })).toThrow(LuftError);
  expect(() => newMatch({ variant: "chess", clock: "soon" })).toThrow(/soon/);
  expect(newMatch({ variant: "chess" })).toMatch(/^luft-game/);
});

test("a zero byte in a text cannot add a field", () => {
  expect(() => instance.call("match_new", { clock: "5\0variant\0bidding" })).toThrow(LuftError);
});

test("the chess bot asks for its files, and the variants' bots need none", async () => {
  const fresh = await Instance.create(module, new Map());
  for (const variant of ["superking", "bidding"] as const) {
    expect(fresh.call("job_run", { match: newMatch({ variant, side: "black" }), seat: 0 })).toHaveProperty(
      "answer",
    );
  }
  expect(() => fresh.call("bot_prepare", { match: newMatch({ variant: "chess" }), seat: 1 })).toThrow(
    MissingFile,
  );
});

test("a piece is in danger if taking it gains, and not if it is guarded", () => {
  const inDanger = (fen: string) => instance.call<{ squares: string[] }>("pieces_in_danger", { fen }).squares;
  expect(inDanger("3rk3/8/8/8/3N4/8/8/4K3 w - - 0 1")).toEqual(["d4"]);
  expect(inDanger("3rk3/8/8/8/3N4/4P3/8/4K3 w - - 0 1")).toEqual([]);
});
