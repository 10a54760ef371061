/** Sends a person's commands, with any question first, and keeps the latest words to show. */
import { useEffect, useRef, useState } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { type Connection, isRefusal } from "./connection.ts";
import { praise } from "./praise.ts";
import { playSound } from "./sounds.ts";
import type { Command, Refusal, RoomEvent } from "./types.ts";

export interface Remark {
  tone: "info" | "good" | "bad";
  text: string;
}

export interface Question {
  text: string;
  isWarning: boolean;
  answer(yes: boolean): void;
}

const isWorthSaying = (event: RoomEvent) =>
  event.kind === "acted"
    ? event.notable
    : event.kind === "declined" || event.kind === "time-ran-out" || event.kind === "undone";

export function useMoves(connection: Connection) {
  const [remark, setRemark] = useState<Remark | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const open = useRef<Question | null>(null);
  open.current = question;

  useEffect(
    () =>
      connection.subscribe((events) => {
        const said = events.filter(isWorthSaying).map(({ text }) => text);
        if (events.some((event) => "number" in event)) open.current?.answer(false);
        if (said.length > 0) setRemark({ tone: "info", text: said.join(" ") });
        else setRemark((last) => (last?.tone === "bad" ? null : last));
      }),
    [connection],
  );

  function accepted(refusal: Refusal | null): boolean {
    if (!refusal) return true;
    setRemark({ tone: "bad", text: refusal.text });
    playSound("refused");
    return false;
  }

  async function send(command: Command): Promise<boolean> {
    setRemark(null);
    return accepted(await connection.send(command));
  }

  function ask(text: string, isWarning: boolean): Promise<boolean> {
    open.current?.answer(false);
    return new Promise<boolean>((answer) => setQuestion({ text, isWarning, answer })).finally(() =>
      setQuestion((current) => (current?.text === text ? null : current)),
    );
  }

  async function move(text: string): Promise<boolean> {
    const { kids, secret } = connection.state.peek();
    const command: Command = { name: "act", text, promotions: settings.peek().autoQueen ? "qq" : undefined };
    if (secret || !(kids || settings.peek().confirmMoves)) return send(command);

    const preview = await connection.preview(text);
    if (isRefusal(preview)) return accepted(preview);
    const { warning, action, effect } = preview;
    if (
      (warning || settings.peek().confirmMoves) &&
      !(await ask(warning ?? `Play ${action}?`, warning !== null))
    )
      return false;
    if (!(await send(command))) return false;

    const words =
      kids && !warning && praise(effect, Boolean(connection.state.peek().view.marks.check?.length));
    if (words) setRemark({ tone: "good", text: words });
    return true;
  }

  return {
    remark,
    question,
    send,
    move,
    hint: async () => accepted(await connection.hint()),
    forget: () => setRemark(null),
  };
}
