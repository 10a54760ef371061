import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router.ts";
import type { Variant } from "../game/types.ts";
import { VARIANTS } from "../game/variants.ts";
import { Button, Dialog, Icon, Notice } from "../ui/index.ts";
import { ApiError, api, becomePlayer, livePath } from "./api.ts";
import type { Game, Terms } from "./types.ts";
import { termsWords } from "./words.ts";

export type Seek = Terms & { variants: Variant[] };
type Progress = { waited: number; offer_bot: boolean };
type Standing = { seek: Progress | null; game: Game | null };

const INTERVAL = 1000;
const PASSING_TROUBLES = ["unreachable", "storage-failed", "busy"];

interface Seeker {
  isWanted: boolean;
  show(progress: Progress | "cut"): void;
}

/** Null once it is no longer wanted, unless an opponent came first. */
async function findGame(seek: Seek, placed: Promise<Standing>, seeker: Seeker): Promise<Game | null> {
  let standing = await placed;

  while (!standing.game) {
    await new Promise((resolve) => setTimeout(resolve, INTERVAL));
    if (!seeker.isWanted) return null;
    try {
      standing = await api<Standing>("GET", "seeks");
      // It lapses while a phone sleeps.
      if (!standing.seek && !standing.game && seeker.isWanted)
        standing = await api<Standing>("POST", "seeks", seek);
      if (standing.seek) seeker.show(standing.seek);
    } catch (error) {
      if (!(error instanceof ApiError && PASSING_TROUBLES.includes(error.code))) throw error;
      seeker.show("cut");
    }
  }
  return standing.game;
}

const enter = (game: Game | null) => game && navigate(livePath(game.id));

export function Finding(props: { seek: Seek; onEnd(failure?: string): void; onBot(): void }) {
  const { seek } = props;
  const [progress, setProgress] = useState<Progress | "cut">({ waited: 0, offer_bot: false });

  useEffect(() => {
    const seeker = { isWanted: true, show: setProgress };
    let found: Game | null = null;
    const withdraw = () => fetch("api/seeks", { method: "DELETE", keepalive: true }).catch(() => null);

    const placed = becomePlayer().then(() => api<Standing>("POST", "seeks", seek));
    findGame(seek, placed, seeker).then(
      (game) => {
        found = game;
        enter(game);
      },
      (error) => props.onEnd(error.message),
    );
    addEventListener("pagehide", withdraw);
    return () => {
      seeker.isWanted = false;
      removeEventListener("pagehide", withdraw);
      // A seek that cannot be withdrawn lapses by itself.
      if (!found)
        placed
          .then(() => api<Standing>("DELETE", "seeks"))
          .then(
            ({ game }) => enter(game),
            () => null,
          );
    };
  }, [seek]);

  const seconds = progress === "cut" ? 0 : Math.floor(progress.waited / 1000);
  const offersBot = progress !== "cut" && progress.offer_bot;
  return (
    <Dialog
      title="Finding an opponent"
      onClose={() => props.onEnd()}
      actions={
        <>
          <Button onClick={() => props.onEnd()}>Cancel</Button>
          {offersBot && (
            <Button kind="primary" icon="bot" onClick={props.onBot}>
              Play a bot
            </Button>
          )}
        </>
      }
    >
      <div class="finding">
        <span class="beacon">
          <Icon name="search" />
        </span>
        <strong>{seek.variants.map((variant) => VARIANTS[variant].title).join(", ")}</strong>
        <span class="faint">{termsWords(seek)}</span>
        <span class="faint finding-time">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
      </div>
      <div role="status">
        {progress === "cut" && (
          <Notice tone="warn" icon="warning">
            Connection lost. Trying again…
          </Notice>
        )}
        {offersBot && <Notice icon="info">Nobody has come yet. You can keep waiting, or play a bot.</Notice>}
      </div>
    </Dialog>
  );
}
