import { navigate, type ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { gamePath } from "../storage/games.ts";
import { GameScreen } from "./GameScreen.tsx";
import { startGame } from "./newGame.ts";
import { reviewPath } from "./reviewPath.ts";
import { useSavedGame } from "./useSavedGame.ts";

export default function LocalGame({ params }: ScreenProps) {
  const game = useSavedGame(params.id ?? "");
  if ("trouble" in game) return <Trouble title="This game cannot be opened">{game.trouble}</Trouble>;

  const { request } = game.saved();
  const rematch = request && (() => navigate(gamePath(startGame(request)), { replace: true }));
  return <GameScreen connection={game.room} onRematch={rematch} reviewPath={reviewPath(game.saved())} />;
}
