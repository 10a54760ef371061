import type { ComponentChildren } from "preact";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";

export interface ButtonProps {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** Its name, where it shows only an icon. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  submit?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  class?: string;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, label, children } = props;
  const shared = {
    class: classes("button", kind, props.size && `size-${props.size}`, !children && "icon-only", props.class),
    "aria-label": label,
    title: label,
    autofocus: props.autofocus,
    onClick: () => props.onClick?.(),
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  return props.href !== undefined ? (
    <a {...shared} href={props.href}>
      {content}
    </a>
  ) : (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
    >
      {content}
    </button>
  );
}
