/** Slow work that a person starts, watches and may stop. */
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { asSentence, errorWords } from "../app/errors.ts";
import { Button, Notice, Progress } from "../ui/index.ts";

type Job = (signal: AbortSignal, onProgress: (fraction: number, step?: string) => void) => Promise<void>;

type TaskState =
  | { kind: "idle" }
  | { kind: "running"; fraction: number; step?: string | undefined }
  | { kind: "failed"; problem: string; retry(): void };

export class Task {
  readonly state = signal<TaskState>({ kind: "idle" });
  #controller = new AbortController();

  get isRunning(): boolean {
    return this.state.value.kind === "running";
  }

  async start(job: Job) {
    this.stop();
    const { signal } = this.#controller;
    const report = (state: TaskState) => {
      if (!signal.aborted) this.state.value = state;
    };
    report({ kind: "running", fraction: 0 });
    try {
      await job(signal, (fraction, step) => report({ kind: "running", fraction, step }));
      report({ kind: "idle" });
    } catch (error) {
      report({ kind: "failed", problem: errorWords(error), retry: () => this.start(job) });
    }
  }

  stop() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.state.value = { kind: "idle" };
  }
}

/** It stops when its screen is left. */
export function useTask(): Task {
  const task = useMemo(() => new Task(), []);
  useEffect(() => () => task.stop(), [task]);
  return task;
}

export function Problem({ text, retry }: { text: string; retry?: (() => void) | undefined }) {
  const again = retry && (
    <Button size="small" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Notice tone="bad" icon="warning" actions={again}>
        {asSentence(text)}
      </Notice>
    </div>
  );
}

export function TaskView({ task, label }: { task: Task; label: string }) {
  const state = task.state.value;
  if (state.kind === "idle") return null;
  if (state.kind === "failed") return <Problem text={state.problem} retry={state.retry} />;
  return (
    <div class="stack">
      <div class="row">
        <strong class="grow">{state.step ?? label}</strong>
        <span class="faint">{Math.floor(100 * state.fraction)}%</span>
        <Button size="small" onClick={() => task.stop()}>
          Stop
        </Button>
      </div>
      <Progress label={label} fraction={state.fraction} />
    </div>
  );
}
