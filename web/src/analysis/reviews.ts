/** The coach's reviews. The last few are kept, and found again by their moves. */
import { preferences } from "../storage/preferences.ts";
import { Lane, type RunOptions } from "../wasm/lane.ts";
import type { GameNode, Review } from "./types.ts";

const KEPT = 4;
/** The number goes up when `Review` changes. */
const kept = preferences("reviews.1", { recent: [] as Review[] });

/** A review still holds while moves are only added to the end of its game. */
const covers = (review: Review, fen: string, mainLine: readonly GameNode[]) =>
  review.fen === fen && review.moves.every((move, index) => move.san === mainLine[index]?.san);

export function findReview(fen: string, mainLine: readonly GameNode[]): Review | undefined {
  return kept.value.recent.find((review) => covers(review, fen, mainLine));
}

/** In a worker of its own, which ends with it. */
export async function runAlone<Reply, Progress>(
  name: string,
  args: Record<string, string>,
  options: RunOptions<Progress>,
) {
  const lane = new Lane();
  try {
    return await lane.run<Reply, Progress>(name, args, options);
  } finally {
    lane.close();
  }
}

export async function runReview(pgn: string, signal: AbortSignal, onFraction: (fraction: number) => void) {
  const review = await runAlone<Review, { fraction: number }>(
    "study_review",
    { pgn },
    { signal, onProgress: ({ fraction }) => onFraction(fraction) },
  );
  kept.change({ recent: [review, ...kept.peek().recent].slice(0, KEPT) });
  return review;
}
