import { batch, signal } from "@preact/signals";
import { type Connection, isRefusal } from "../game/connection.ts";
import type { PreviewedEvent, RoomEvent, Shift, Square } from "../game/types.ts";
import { type Order, orderOfStep, ordersOf, playerOn, readOrder } from "./orders.ts";
import type { PitchState, PitchView } from "./types.ts";

export interface Proposal {
  order: Order;
  preview: PreviewedEvent;
  /** It was asked for, and not only pointed at, so it stays until it is confirmed or dropped. */
  firm: boolean;
}

/** A server is asked only about squares on which the pointer rests, since it limits how often it is asked. */
const REMOTE_REST = 180;

const isSafe = ({ order, preview }: Proposal) => order.verb === "move" && preview.effect.risks.length === 0;

/** Turns taps, drags and keys into a previewed order, and then into a command. */
export class Touchline {
  readonly selected = signal<Square | null>(null);
  readonly proposal = signal<Proposal | null>(null);
  readonly refusal = signal<string | null>(null);
  readonly isSending = signal(false);
  /** The steps of the last hint that are still to come. */
  readonly plan = signal<readonly Shift[]>([]);
  /** Previews may be answered out of order, and only the last one asked for counts. */
  private asked = 0;

  constructor(
    private readonly connection: Connection<PitchView>,
    private readonly listeners: { say(text: string): void; onGiven(verb: string): void },
  ) {}

  private get state(): PitchState {
    return this.connection.state.peek();
  }

  select(square: Square | null) {
    this.asked++;
    batch(() => {
      this.selected.value = square;
      this.proposal.value = null;
      this.refusal.value = null;
    });
  }

  /** A hint's plan lasts for as long as it is followed and no roll is lost. */
  follow(event: RoomEvent) {
    if (event.kind === "hinted") this.plan.value = event.effect.shifts;
    if (event.kind !== "acted" && event.kind !== "undone") return;
    const [next, ...rest] = this.plan.peek();
    const isKept =
      next &&
      event.kind === "acted" &&
      event.action === orderOfStep(next) &&
      !event.effect.risks.some((risk) => risk.happened);
    this.plan.value = isKept ? rest : [];
    this.select(null);
  }

  /** One step back: the order first, then the player. */
  cancel() {
    this.select(this.proposal.peek()?.firm ? this.selected.peek() : null);
  }

  isOwn(square: Square | null): boolean {
    const { view, seat } = this.state;
    return view.period === "play" && playerOn(view, square)?.seat === seat;
  }

  /** What a tap there would order, or null if it would pick a player instead. */
  private orderAt(square: Square, inNet: boolean): string | null {
    const { view } = this.state;
    const from = this.selected.peek();

    if (view.period !== "play") return null;
    if (inNet) return `shoot ${square}`;
    if (square === from) return null;
    if (this.isOwn(square)) {
      const pass = `pass ${from} ${square}`;
      return this.state.actions.includes(pass) ? pass : null;
    }
    if (this.isOwn(from)) return `${from} ${square}`;
    if (square !== view.ball) return null;
    return view.possession === null ? "collect" : "tackle";
  }

  async tap(square: Square, inNet = false) {
    const proposal = this.proposal.peek();
    const { view } = this.state;
    const repeats = proposal?.order.to === square && (!inNet || proposal.order.verb === "shoot");

    if (repeats && (proposal.firm || isSafe(proposal))) return this.confirm();
    const order = this.orderAt(square, inNet);
    if (order) return this.propose(order);
    const isPlayer = view.period === "play" && playerOn(view, square) !== undefined;
    this.select(isPlayer && square !== this.selected.peek() ? square : null);
  }

  /** A mouse, the cursor or a drag is over the square. */
  async point(square: Square | null, inNet = false) {
    if (this.proposal.peek()?.firm || !this.isOwn(this.selected.peek())) return;
    const order = square && this.orderAt(square, inNet);
    const ticket = ++this.asked;
    this.proposal.value = null;
    if (this.connection.isRemote) await new Promise((resolve) => setTimeout(resolve, REMOTE_REST));
    if (order && ticket === this.asked) await this.propose(order, false);
  }

  /** The drag has shown the preview, so a move that cannot fail is made at once. */
  async drop(from: Square, to: Square, inNet = false) {
    if (from === to && !inNet) return this.select(from);
    await this.propose(inNet ? `shoot ${from} ${to}` : `${from} ${to}`);
    const proposal = this.proposal.peek();
    if (proposal && isSafe(proposal)) await this.confirm();
  }

  async propose(text: string, firm = true) {
    const ticket = ++this.asked;
    const answer = await this.connection.preview(text);

    if (ticket !== this.asked) return;
    batch(() => {
      if (isRefusal(answer)) {
        this.proposal.value = null;
        if (firm) this.refusal.value = answer.text;
        return;
      }
      const order = readOrder(answer.action ?? text);
      this.refusal.value = null;
      this.selected.value = order.from ?? null;
      this.proposal.value = { order, preview: answer, firm };
    });
    if (firm) this.listeners.say(answer.text);
  }

  /** Other orders between the same two squares, such as a pass in place of a dribble. */
  alternatives({ text, verb, from, to }: Order): Order[] {
    if (verb === "shoot") return [];
    return ordersOf(this.state).filter(
      (other) => other.from === from && other.to === to && other.text !== text,
    );
  }

  async confirm() {
    const proposal = this.proposal.peek();
    if (!proposal) return;
    const { text, verb, to } = proposal.order;
    const collects = verb === "move" && this.state.view.marks.ball?.includes(to ?? "");
    await this.give(text, collects ? "collect" : verb);
  }

  async give(text: string, verb = readOrder(text).verb) {
    this.select(null);
    this.isSending.value = true;
    const refusal = await this.connection.send({ name: "act", text });
    this.isSending.value = false;
    if (refusal) this.refusal.value = refusal.text;
    else this.listeners.onGiven(verb);
  }
}
