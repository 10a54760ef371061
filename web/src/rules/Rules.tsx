import { navigate, type ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { isVariant, VARIANTS } from "../game/variants.ts";
import { Segmented } from "../ui/index.ts";
import { Guide } from "./Guide.tsx";

const GAMES = [
  { value: "chess", label: "Chess" },
  { value: "superking", label: "Super King" },
  { value: "bidding", label: "Bidding" },
  { value: "futchess", label: "FutChess" },
];

export default function Rules({ params: { variant } }: ScreenProps) {
  if (!isVariant(variant))
    return <Trouble title="There is no such game">The address may have been mistyped.</Trouble>;
  return (
    <div class="page rules-page">
      <h1 class="visually-hidden">How to play {VARIANTS[variant].title}</h1>
      <Segmented
        label="Game"
        hideLabel
        options={GAMES}
        value={variant}
        onChange={(game) => navigate(`/rules/${game}`, { replace: true })}
      />
      <Guide variant={variant} />
    </div>
  );
}
