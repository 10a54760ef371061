import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Lazy } from "../app/Lazy.tsx";
import type { Variant } from "../game/types.ts";
import { Button, classes } from "../ui/index.ts";
import { lessonsOf } from "./lessons.ts";
import { Trial, type TrialProps } from "./Trial.tsx";
import "./rules.css";

/** An indented paragraph is a table, whose columns are two spaces apart. */
function Paragraph({ text }: { text: string }) {
  if (!text.startsWith("  ")) return <p>{text}</p>;
  const [head = [], ...rows] = text.split("\n").map((line) =>
    line
      .trim()
      .replace(/^[A-Z] /, "")
      .replace("OFF DEF", "OFF  DEF")
      .split(/ {2,}/),
  );
  return (
    <table>
      <tr>
        {head.map((name) => (
          <th key={name}>{name}</th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr key={row[0]}>
          {row.map((cell, column) => (
            <td key={head[column]}>{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function AnyTrial(props: TrialProps) {
  if (props.variant !== "futchess") return <Trial {...props} />;
  return <Lazy load={() => import("./PitchTrial.tsx")}>{({ PitchTrial }) => <PitchTrial {...props} />}</Lazy>;
}

/** A game's rules, a lesson at a time. */
export function Guide({ variant }: { variant: Variant }) {
  const lessons = useMemo(() => lessonsOf(variant), [variant]);
  const [index, setIndex] = useState(0);
  const [tries, setTries] = useState(0);
  const topics = useRef<HTMLElement>(null);
  const [lesson, next] = lessons.slice(index);

  useEffect(
    () =>
      topics.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }),
    [index],
  );

  if (!lesson) return null;
  return (
    <div class="guide">
      <nav ref={topics} class="topics" aria-label="Rules">
        {lessons.map(({ title }, each) => (
          <button
            key={title}
            type="button"
            aria-current={each === index || undefined}
            onClick={() => setIndex(each)}
          >
            {title}
          </button>
        ))}
      </nav>
      <div class={classes("lesson", lesson.trial && "has-trial")}>
        <div class="lesson-text">
          <h2>{lesson.title}</h2>
          {lesson.text.split("\n\n").map((text) => (
            <Paragraph key={text} text={text} />
          ))}
        </div>
        {lesson.trial && (
          <AnyTrial
            key={`${variant} ${index} ${tries}`}
            variant={variant}
            trial={lesson.trial}
            onRestart={() => setTries(tries + 1)}
          />
        )}
        {next && (
          <Button class="next-lesson" icon="next" onClick={() => setIndex(index + 1)}>
            Next: {next.title}
          </Button>
        )}
      </div>
    </div>
  );
}
