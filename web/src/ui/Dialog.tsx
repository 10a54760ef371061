import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import { classes } from "./classes.ts";

interface DialogProps {
  title: string;
  /** Without it, only the dialog's own buttons lead out. */
  onClose?(): void;
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** Open for as long as it is rendered. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, actions, children, class: name }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    if (!dialog?.querySelector("[autofocus]")) dialog?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      class={classes("dialog", name)}
      aria-labelledby={heading}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        if (event.target === element.current) onClose?.();
      }}
      // A browser closes a dialog on the second Escape, whatever the page says.
      onClose={() => element.current?.isConnected && !onClose && element.current.showModal()}
      onPointerDown={(event) => event.target === element.current && onClose?.()}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          {onClose && <Button kind="quiet" icon="close" label="Close" onClick={onClose} />}
        </div>
        {children}
        {actions && <div class="dialog-actions">{actions}</div>}
      </div>
    </dialog>
  );
}

/** Asks before something that a slip must not do. */
export function Confirm(props: {
  title: string;
  yes: string;
  no?: string;
  danger?: boolean;
  onYes(): void;
  onClose(): void;
  children?: ComponentChildren;
}) {
  const agree = () => {
    props.onClose();
    props.onYes();
  };
  return (
    <Dialog
      title={props.title}
      onClose={props.onClose}
      actions={
        <>
          <Button autofocus onClick={props.onClose}>
            {props.no ?? "Cancel"}
          </Button>
          <Button kind={props.danger ? "danger" : "primary"} onClick={agree}>
            {props.yes}
          </Button>
        </>
      }
    >
      {props.children && <p>{props.children}</p>}
    </Dialog>
  );
}
