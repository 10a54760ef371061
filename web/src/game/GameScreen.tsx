import { Lazy } from "../app/Lazy.tsx";
import type { PitchView } from "../pitch/types.ts";
import { BoardGame } from "./BoardGame.tsx";
import type { GameScreenProps } from "./screenProps.ts";

/** The screen for whichever game the connection has. */
export function GameScreen(props: GameScreenProps) {
  if (props.connection.state.peek().view.surface === "pitch") {
    return (
      <Lazy load={() => import("../pitch/PitchGame.tsx")}>
        {({ default: PitchGame }) => <PitchGame {...(props as GameScreenProps<PitchView>)} />}
      </Lazy>
    );
  }
  return <BoardGame {...props} />;
}
