import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes.ts";

export interface Option<T> {
  value: T;
  label: ComponentChildren;
  /** A second, smaller line. */
  note?: string;
}

/** One of a few choices, side by side. */
export function Segmented<T extends string | number | boolean>(props: {
  label: string;
  hideLabel?: boolean;
  class?: string;
  options: readonly Option<T>[];
  value: T;
  onChange(value: T): void;
}) {
  const group = useId();
  return (
    <fieldset class={classes("segmented", props.class)}>
      <legend class={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label, note }) => (
          <label key={String(value)} class="segment">
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span class="segment-label">{label}</span>
            {note && <span class="segment-note">{note}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: {
  label: string;
  note?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <label class="switch">
      <span class="grow">
        {props.label}
        {props.note && <span class="switch-note">{props.note}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={props.checked}
        aria-checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
