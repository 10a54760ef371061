/** A stage's game, with its lesson in view and its stars at the end. */
import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { GameScreen } from "../game/GameScreen.tsx";
import { reviewPath } from "../game/reviewPath.ts";
import { type OpenGame, useSavedGame } from "../game/useSavedGame.ts";
import { Button, Icon } from "../ui/index.ts";
import { Stars } from "./Stars.tsx";
import { playStage, scoreGame, stages } from "./stages.ts";
import "./campaign.css";

function Playing({ game }: { game: OpenGame }) {
  const [scored, setScored] = useState(() => scoreGame(game.saved().match));
  const isOver = game.room.state.value.outcome !== null;
  const [stage, following] = stages().slice(scored.stage - 1);

  useEffect(() => setScored(scoreGame(game.saved().match)), [isOver]);

  const onward = isOver && scored.stars > 0 && (
    <div class="stage-result">
      <Stars count={scored.stars} />
      <Button kind="primary" icon="map" href="#/campaign">
        {following ? `On to ${following.place}` : "The road is finished!"}
      </Button>
    </div>
  );
  return (
    <GameScreen
      connection={game.room}
      title={stage?.place}
      backPath="/campaign"
      aside={
        onward || (
          <p class="stage-lesson">
            <Icon name="book" /> <strong>{stage?.idea}.</strong> {stage?.lesson}
          </p>
        )
      }
      afterGame={onward}
      onRematch={() => playStage(scored.stage, { replace: true })}
      reviewPath={reviewPath(game.saved())}
    />
  );
}

export default function StageGame({ params }: ScreenProps) {
  const game = useSavedGame(params.id ?? "");
  if ("trouble" in game) return <Trouble title="This game cannot be opened">{game.trouble}</Trouble>;
  return <Playing game={game} />;
}
