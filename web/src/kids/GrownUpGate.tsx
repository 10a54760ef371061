import { useState } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { Button, Dialog } from "../ui/index.ts";

const between = (least: number, most: number) => least + Math.floor(Math.random() * (most - least + 1));

/** A sum keeps a small child from leaving kids mode by tapping about. It is no lock. */
export function GrownUpGate({ onClose }: { onClose(): void }) {
  const [[left, right]] = useState(() => [between(12, 19), between(3, 6)] as const);
  const [answer, setAnswer] = useState("");
  const [isWrong, setWrong] = useState(false);

  const submit = (event: Event) => {
    event.preventDefault();
    if (Number(answer) === left * right) settings.change({ kids: false });
    else setWrong(true);
  };
  return (
    <Dialog title="Leave kids mode" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label>
          <span class="field-label">
            What is {left} times {right}?
          </span>
          <input
            class="input"
            inputMode="numeric"
            autofocus
            value={answer}
            onInput={(event) => setAnswer(event.currentTarget.value)}
          />
        </label>
        <p role="alert">{isWrong && "That is not it."}</p>
        <Button kind="primary" submit>
          Leave
        </Button>
      </form>
    </Dialog>
  );
}
