/** The campaign's road, as a map. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import { PieceIcon } from "../board/PieceIcon.tsx";
import { stateOfMatch } from "../game/newGame.ts";
import type { ChessView } from "../game/types.ts";
import { gamePath } from "../storage/games.ts";
import { Button, classes, Dialog, Icon } from "../ui/index.ts";
import { mapHeight, stopAt } from "./road.ts";
import { Scenery } from "./Scenery.tsx";
import { Stars } from "./Stars.tsx";
import { MOST_STARS, playStage, type Stage, stageMatch, stages, unfinishedGame } from "./stages.ts";
import "./campaign.css";

function Briefing({ stage, onClose }: { stage: Stage; onClose(): void }) {
  const { view, seat } = useMemo(() => stateOfMatch(stageMatch(stage.stage)), [stage.stage]);
  const unfinished = unfinishedGame(stage.stage);
  return (
    <Dialog
      title={stage.place}
      onClose={onClose}
      actions={
        <>
          <Button
            kind={unfinished ? "plain" : "primary"}
            icon={unfinished ? "retry" : "play"}
            onClick={() => playStage(stage.stage)}
          >
            {unfinished ? "Start again" : "Play"}
          </Button>
          {unfinished && (
            <Button kind="primary" icon="play" href={`#${gamePath(unfinished)}`}>
              Go on
            </Button>
          )}
        </>
      }
    >
      <div class="briefing">
        <Diagram fen={(view as ChessView).fen} orientation={seat ?? 0} />
        <div class="stack">
          <h3>{stage.idea}</h3>
          <p class="faint small">
            You play {stage.side} against {stage.opponent}, rated {stage.rating}.
          </p>
          <Stars count={stage.stars} />
        </div>
      </div>
      <p>{stage.lesson}</p>
      <p class="faint small">A win earns a star. One more is for using no hint, and one for using no undo.</p>
    </Dialog>
  );
}

export default function Campaign() {
  const all = stages();
  const [chosen, setChosen] = useState<number | null>(null);
  const map = useRef<HTMLDivElement>(null);
  const next = all.find(({ stars }) => stars === 0);
  const briefed = all.find(({ stage }) => stage === chosen);
  const earned = all.reduce((sum, { stars }) => sum + stars, 0);

  useLayoutEffect(() => {
    // After the shell has scrolled a new screen to its top.
    const frame = requestAnimationFrame(() =>
      map.current?.querySelector(".next")?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <div class="campaign">
      <div class="campaign-head">
        <div class="grow">
          <h1>The Southern Campaign</h1>
          <p class="faint small">
            {next ? "One idea to learn at each stop, from the snow to the sea." : "You have reached the sea."}
          </p>
        </div>
        <span class="campaign-total">
          <Icon name="star" filled /> {earned}/{MOST_STARS * all.length}
          <span class="visually-hidden"> stars</span>
        </span>
      </div>
      <div ref={map} class="map" style={{ height: `${mapHeight(all.length)}px` }}>
        <Scenery places={all.map(({ place }) => place)} reached={next?.stage ?? all.length} />
        <ol>
          {all.map((stage, index) => (
            <li key={stage.stage} style={{ translate: `${stopAt(index).x}px ${stopAt(index).y}px` }}>
              <button
                type="button"
                class={classes("map-stop", stage === next && "next", stage.stars > 0 && "won")}
                disabled={!stage.open}
                onClick={() => setChosen(stage.stage)}
              >
                {stage === next && (
                  <span class="traveller">
                    <PieceIcon seat={0} symbol="N" />
                  </span>
                )}
                <span class="stop-disc">{stage.open ? stage.stage : <Icon name="lock" />}</span>
                <span class="stop-sign">
                  <strong>{stage.place}</strong>
                  {stage.stars > 0 ? <Stars count={stage.stars} /> : <span>{stage.idea}</span>}
                </span>
              </button>
            </li>
          ))}
        </ol>
      </div>
      {briefed && <Briefing stage={briefed} onClose={() => setChosen(null)} />}
    </div>
  );
}
