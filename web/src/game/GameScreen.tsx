import { BoardGame } from "./BoardGame.tsx";
import type { GameScreenProps } from "./screenProps.ts";

/** The screen for whichever game the connection has. */
export function GameScreen(props: GameScreenProps) {
  return <BoardGame {...props} />;
}
