/** Apart from the other tests, since these need luft-server. */
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/online/*.test.ts"],
    fileParallelism: false,
    testTimeout: 400_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
