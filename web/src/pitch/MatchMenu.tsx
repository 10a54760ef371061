import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { Button, classes, Dialog, Switch } from "../ui/index.ts";
import type { Remark } from "./director.ts";
import { Shirt } from "./Figure.tsx";
import { habits, learn, learntLessons } from "./habits.ts";
import { LESSON_NAMES } from "./lessons.ts";

export function Commentary({ remarks }: { remarks: readonly Remark[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keys
    <ol class="commentary" aria-label="Commentary, latest first" tabIndex={0}>
      {remarks.map(({ id, seat, text, exciting }) => (
        <li key={id} class={classes(exciting && "exciting")}>
          {seat !== null && <Shirt seat={seat} />}
          {text}
        </li>
      ))}
    </ol>
  );
}

/** Enter previews the order, and Enter on the empty box gives it. */
export function TypedOrder({ onOrder }: { onOrder(text: string): void }) {
  const [text, setText] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onOrder(text.trim());
        setText("");
      }}
    >
      <input
        class="input"
        aria-label="Type an order"
        placeholder="Type an order: e5 e7, shoot, end"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}

export function MatchMenu(props: { onResign?(): void; onClose(): void; children: ComponentChildren }) {
  const teaches = LESSON_NAMES.some((name) => !learntLessons().includes(name));
  return (
    <Dialog
      title="Match"
      onClose={props.onClose}
      actions={
        props.onResign && (
          <Button icon="flag" onClick={props.onResign}>
            Resign
          </Button>
        )
      }
    >
      <div>
        <Switch
          label="Sound"
          checked={settings.value.sound}
          onChange={(sound) => settings.change({ sound })}
        />
        <Switch
          label="Quick replays"
          checked={habits.value.quick}
          onChange={(quick) => habits.change({ quick })}
        />
        <Switch
          label="Tips for a first match"
          checked={teaches}
          onChange={(on) => (on ? habits.change({ learnt: "" }) : learn(...LESSON_NAMES))}
        />
      </div>
      {props.children}
    </Dialog>
  );
}
