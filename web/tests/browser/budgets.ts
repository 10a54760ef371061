import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const BUDGETS = { firstMoveBytes: 400_000, networkBytes: 8_000_000, tapMilliseconds: 50 };

/** Of the files that a host was asked for, gzipped. */
export const bytesBeforeFirstMove = (names: readonly string[]) =>
  [...new Set(names)].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
