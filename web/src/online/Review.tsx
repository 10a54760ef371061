/** Copies a finished online game to this device, and opens its review. */
import { navigate, type ScreenProps } from "../app/router.ts";
import { addGame } from "../game/newGame.ts";
import { reviewPath } from "../game/reviewPath.ts";
import { gamePath, listGames } from "../storage/games.ts";
import { fetchRecord } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { Fetched } from "./requests.tsx";

async function openReview(id: string) {
  const match = await fetchRecord(id);
  const game = listGames().games.find((saved) => saved.match === match) ?? addGame(match, { counted: true });
  navigate(reviewPath(game) ?? gamePath(game), { replace: true });
}

export default function Review({ params }: ScreenProps) {
  return (
    <Frame title="Review">
      <Fetched load={() => openReview(params.id ?? "")}>{() => null}</Fetched>
    </Frame>
  );
}
