import { signal } from "@preact/signals";
import { Button } from "./Button.tsx";

interface Toast {
  text: string;
  action?: { label: string; run(): void };
  /** It stays until it is closed. */
  lasting?: boolean;
}

const SHOWN_FOR = 5000;
const toasts = signal<readonly Toast[]>([]);
const spoken = signal<readonly { id: number; text: string }[]>([]);

function dismiss(gone: Toast) {
  toasts.value = toasts.value.filter((shown) => shown !== gone);
}

export function toast(text: string, options: Omit<Toast, "text"> = {}) {
  const added = { text, ...options };
  toasts.value = [...toasts.peek().filter((shown) => shown.text !== text), added];
  if (!options.lasting) setTimeout(() => dismiss(added), SHOWN_FOR);
}

/** Says something to a screen reader only. */
export function announce(text: string) {
  const recent = spoken.peek().slice(-3);
  spoken.value = [...recent, { id: (recent.at(-1)?.id ?? 0) + 1, text }];
}

export function Toasts() {
  return (
    <>
      <div class="toasts" role="status">
        {toasts.value.map((shown) => (
          <div class="toast" key={shown.text}>
            <span class="grow">{shown.text}</span>
            {shown.action && (
              <Button
                kind="primary"
                size="small"
                onClick={() => {
                  dismiss(shown);
                  shown.action?.run();
                }}
              >
                {shown.action.label}
              </Button>
            )}
            {shown.lasting && (
              <Button kind="quiet" size="small" icon="close" label="Dismiss" onClick={() => dismiss(shown)} />
            )}
          </div>
        ))}
      </div>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
