import { useState } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { classes } from "../ui/index.ts";

/** A refused text stays, to be put right. */
export function TypedMove({ onSubmit }: { onSubmit(text: string): Promise<boolean> }) {
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (text.trim() !== "" && (await onSubmit(text.trim()))) setText("");
  };
  return (
    <form class={classes("typed-move", settings.value.typing && "wanted")} onSubmit={submit}>
      <input
        class="input"
        aria-label="Type a move"
        placeholder="Type a move, such as Nf3"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={150}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
