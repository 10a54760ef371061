import { preferences } from "../storage/preferences.ts";

export const habits = preferences("futchess", {
  quick: false,
  /** The names of the lessons that are done, with spaces between. */
  learnt: "",
});

export const learntLessons = () => habits.value.learnt.split(" ").filter(Boolean);

export function learn(...names: string[]) {
  habits.change({ learnt: [...new Set([...learntLessons(), ...names])].join(" ") });
}

const QUICK_PACE = 3;

/** How many times faster than usual orders are replayed. */
export const pace = () => (habits.value.quick ? QUICK_PACE : 1);
