import type { ComponentChildren } from "preact";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";

export function Card(props: { title?: string; class?: string; children: ComponentChildren }) {
  return (
    <section class={classes("card", props.class)}>
      {props.title && <h2>{props.title}</h2>}
      {props.children}
    </section>
  );
}

/** A line or two that stands out: a hint, a refusal, an offer. */
export function Notice(props: {
  tone?: "info" | "good" | "warn" | "bad";
  icon?: IconName;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class={`notice notice-${props.tone ?? "info"}`}>
      {props.icon && <Icon name={props.icon} />}
      <div class="notice-text">{props.children}</div>
      {props.actions && <div class="row">{props.actions}</div>}
    </div>
  );
}

export function Progress({ label, fraction }: { label: string; fraction: number }) {
  return <progress class="progress" aria-label={label} value={fraction} max={1} />;
}

export function Spinner({ label }: { label: string }) {
  return <span class="spinner" role="img" aria-label={label} />;
}
