import type { ComponentChildren } from "preact";
import { Button } from "../ui/index.ts";
import "./game.css";

/** Takes the place of the site's header. Its children are buttons. */
export function GameBar(props: { title: string; backPath?: string; children?: ComponentChildren }) {
  return (
    <div class="game-bar">
      <Button kind="quiet" icon="back" label="Leave the game" href={`#${props.backPath ?? "/"}`} />
      <h1>{props.title}</h1>
      {props.children}
    </div>
  );
}
