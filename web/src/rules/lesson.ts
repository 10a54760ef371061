export interface Step {
  /** A move as its two squares, a bid, or an order on the pitch. */
  action: string;
  /** What to do, and why. */
  ask: string;
  /** The rules refuse it, and their words are the lesson. */
  isRefused?: boolean;
}

export interface Lesson {
  title: string;
  /** A blank line starts a paragraph. */
  text: string;
  /** A board to try it on, where the learner acts for both sides. */
  trial?: { position?: string; moves?: string; seed?: number; steps: Step[]; done: string };
}
