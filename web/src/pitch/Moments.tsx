/** What covers the pitch for a moment. The commentary says the same in words. */
import type { Seat } from "../game/types.ts";
import { Shirt } from "./Figure.tsx";

const CONFETTI = 36;

export function Goal({ seat, name }: { seat: Seat; name: string }) {
  return (
    <div class={`moment goal team-${seat}`} aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${(index * 37) % 100}%`,
            "--drift": (index * 13) % 21,
            animationDelay: `${(index * 53) % 600}ms`,
          }}
        />
      ))}
      <p class="moment-word">GOAL!</p>
      <p class="moment-note">
        <Shirt seat={seat} /> {name}
      </p>
    </div>
  );
}

export function Toss({ seat, name }: { seat: Seat; name: string }) {
  return (
    <div class="moment toss" aria-hidden="true">
      <div class="coin" style={{ "--turns": `${seat === 0 ? 4 : 4.5}turn` }}>
        <span>
          <Shirt seat={0} />
        </span>
        <span>
          <Shirt seat={1} />
        </span>
      </div>
      <p class="moment-note">Kickoff: {name}</p>
    </div>
  );
}

export function TurnSign({ seat, text }: { seat: Seat; text: string }) {
  return (
    <p class="moment-note turn-sign" aria-hidden="true">
      <Shirt seat={seat} /> {text}
    </p>
  );
}
