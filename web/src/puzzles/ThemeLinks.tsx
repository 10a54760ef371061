import type { Theme } from "../analysis/types.ts";
import "./themes.css";

/** Each leads to more puzzles of its kind. */
export function ThemeLinks({ themes }: { themes: readonly Theme[] }) {
  if (themes.length === 0) return null;
  return (
    <div class="theme-links">
      {themes.map(({ name, title, idea }) => (
        <a key={name} title={idea} href={`#/puzzles/trainer?theme=${name}`}>
          {title}
        </a>
      ))}
    </div>
  );
}
