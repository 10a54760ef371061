import type { ComponentChildren } from "preact";
import { classes } from "../ui/index.ts";
import "./layout.css";

/** A board with a panel: beside it on a wide screen, and under it on a phone. */
export function BoardLayout(props: {
  class?: string;
  board: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** Along the board's edge. */
  gauge?: ComponentChildren;
  /** Always in reach, at the foot of the panel. */
  controls: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class={classes("desk", !!props.above && "with-strips", props.class)}>
      <div class="desk-stage">
        {props.above && <div class="desk-above">{props.above}</div>}
        {props.gauge && <div class="desk-gauge">{props.gauge}</div>}
        <div class="desk-board">{props.board}</div>
        {props.below && <div class="desk-below">{props.below}</div>}
      </div>
      <div class="desk-side">
        <div class="desk-panel">{props.children}</div>
        <div class="desk-controls">{props.controls}</div>
      </div>
    </div>
  );
}
