import type { ComponentChildren } from "preact";
import { Button } from "../ui/index.ts";

/** In place of a screen that cannot be shown. */
export function Trouble(props: { title: string; actions?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="page narrow trouble">
      <h1>{props.title}</h1>
      <p class="faint">{props.children}</p>
      <div class="row wrap">
        {props.actions}
        <Button href="#/" icon="home">
          Home
        </Button>
      </div>
    </div>
  );
}
