/** A WebSocket to the server that notices when it has been cut, and connects again. */
import type { Message } from "./types.ts";

const BEAT = 2000;
const LONGEST_SILENCE = 5000;
const RETRY_DELAYS = [200, 500, 1000, 2000, 3000];

export interface LineListener {
  hear(message: Message): void;
  onCut(): void;
}

export class Line {
  private readonly listener: LineListener;
  private readonly stopped = new AbortController();
  private socket: WebSocket | null = null;
  /** When the oldest unanswered ping, or the connection, was begun. */
  private waitingSince: number | null = null;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly beat = setInterval(() => this.check(), BEAT);

  constructor(listener: LineListener) {
    const { signal } = this.stopped;
    this.listener = listener;
    addEventListener("offline", () => this.cut(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    document.addEventListener("visibilitychange", () => this.check(), { signal });
    this.connect();
  }

  /** Dropped while there is no connection. Each new one begins with `hello`. */
  send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.stopped.abort();
    clearInterval(this.beat);
    this.hangUp();
  }

  private hangUp() {
    clearTimeout(this.retry);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = null;
  }

  private connect() {
    const address = new URL("api/live", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");

    this.hangUp();
    this.socket = new WebSocket(address);
    this.waitingSince = Date.now();
    this.socket.onclose = () => this.cut();
    this.socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      this.waitingSince = null;
      if (message.type === "pong") this.failures = 0;
      this.listener.hear(message);
    };
  }

  private cut() {
    const delay = RETRY_DELAYS[Math.min(this.failures++, RETRY_DELAYS.length - 1)] ?? 0;
    this.hangUp();
    this.listener.onCut();
    // Spread out, so that a server that restarts is not met by everyone at once.
    this.retry = setTimeout(() => this.connect(), delay * (1 + Math.random() / 2));
  }

  private check() {
    if (!this.socket) return;
    this.waitingSince ??= Date.now();
    if (Date.now() - this.waitingSince > LONGEST_SILENCE) this.cut();
    else this.send({ command: "ping" });
  }
}
