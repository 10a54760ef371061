import { signal } from "@preact/signals";
import type { Story } from "../game/types.ts";
import type { Game, Me } from "./types.ts";

export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, text: string) {
    super(text);
    this.code = code;
  }
}

const PATIENCE = 20_000;
const UNREACHABLE = "The server cannot be reached. Check your connection.";

/** Who the cookie says is here, as of the last `loadMe`. */
export const me = signal<Me | null>(null);

async function request(method: string, path: string, body?: object): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    method,
    body: method === "GET" ? undefined : JSON.stringify(body ?? {}),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => null);
  if (response?.ok) return response;

  // A proxy's own error page is not JSON.
  const refusal = await response?.json().catch(() => null);
  throw new ApiError(refusal?.error ?? "unreachable", refusal?.text ?? UNREACHABLE);
}

/** Throws an `ApiError`. */
export async function api<Reply>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: object,
): Promise<Reply> {
  return (await request(method, path, body)).json();
}

export const recordAddress = (id: string) => `api/games/${encodeURIComponent(id)}/record`;

export async function fetchRecord(id: string): Promise<string> {
  return (await request("GET", `games/${encodeURIComponent(id)}/record?format=luft`)).text();
}

export const fetchStory = (id: string) => api<Story>("GET", `games/${encodeURIComponent(id)}/story`);

export async function loadMe(): Promise<Me | null> {
  me.value = (await api<{ player: Me | null }>("GET", "about")).player;
  return me.value;
}

/** Nobody is stored until they first play. */
export async function becomePlayer(): Promise<void> {
  if (!(await loadMe())) me.value = (await api<{ player: Me }>("POST", "guests")).player;
}

export async function createGame(request: object): Promise<Game> {
  await becomePlayer();
  return api<Game>("POST", "games", request);
}

export const livePath = (id: string) => `/live/${id}`;
