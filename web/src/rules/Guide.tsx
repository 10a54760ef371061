import type { Variant } from "../game/types.ts";
import { describe } from "../game/variants.ts";

export function Guide({ variant }: { variant: Variant }) {
  return (
    <div class="stack">
      {describe(variant).guide.map(({ topic, text }) => (
        <p key={topic}>{text}</p>
      ))}
    </div>
  );
}
