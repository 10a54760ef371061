/** Asking the server from a screen: waiting, failing and trying again. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { Button, Notice, Spinner } from "../ui/index.ts";

export function Failure({ text, onRetry }: { text: string; onRetry?(): void }) {
  const retry = onRetry && (
    <Button size="small" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <div role="alert" class="online-failure">
      {text && (
        <Notice tone="bad" icon="warning" actions={retry}>
          {text}
        </Notice>
      )}
    </div>
  );
}

export function Waiting() {
  return (
    <div class="online-waiting">
      <Spinner label="Loading" />
    </div>
  );
}

/** Loads once. Give it a `key` to load something else. */
export function Fetched<T>(props: { load(): Promise<T>; children(value: T): ComponentChildren }) {
  const [result, setResult] = useState<{ value: T } | { failure: string } | null>(null);
  const load = () => {
    setResult(null);
    props.load().then(
      (value) => setResult({ value }),
      (error) => setResult({ failure: errorWords(error) }),
    );
  };

  useEffect(load, []);
  if (!result) return <Waiting />;
  return "value" in result ? props.children(result.value) : <Failure text={result.failure} onRetry={load} />;
}

/** Something that a button or a form starts. */
export function useTask() {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState("");

  async function run(task: () => Promise<unknown>) {
    setBusy(true);
    setFailure("");
    await task().catch((error) => setFailure(errorWords(error)));
    setBusy(false);
  }

  const onSubmit = (task: (fields: Record<string, unknown>) => Promise<unknown>) => (event: SubmitEvent) => {
    const fields = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    event.preventDefault();
    if (!isBusy) void run(() => task(fields));
  };
  return { isBusy, failure, setFailure, run, onSubmit };
}

export interface Page<T> {
  items: T[];
  next: number | null;
}

type PagedProps<T> = { load(next: number | null): Promise<Page<T>>; children(items: T[]): ComponentChildren };

function Pages<T>({ first, load, children }: PagedProps<T> & { first: Page<T> }) {
  const [{ items, next }, setShown] = useState(first);
  const task = useTask();
  const showMore = async () => {
    const page = await load(next);
    setShown({ items: [...items, ...page.items], next: page.next });
  };
  return (
    <>
      {children(items)}
      <Failure text={task.failure} />
      {next !== null && (
        <Button disabled={task.isBusy} onClick={() => task.run(showMore)}>
          Show more
        </Button>
      )}
    </>
  );
}

export function Paged<T>(props: PagedProps<T>) {
  return <Fetched load={() => props.load(null)}>{(first) => <Pages {...props} first={first} />}</Fetched>;
}
