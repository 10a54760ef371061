import { VARIANTS } from "../game/variants.ts";
import { Cover } from "../home/Cover.tsx";
import { Button, Card, Spinner } from "../ui/index.ts";
import { Frame } from "./Frame.tsx";
import { copyLink, linkTo } from "./share.ts";
import type { Game } from "./types.ts";
import { termsWords } from "./words.ts";

function Code({ code }: { code: string }) {
  const path = `/join/${code}`;
  // It fails when the person closes the sheet.
  const share = () => navigator.share({ title: "A game on Luft", url: linkTo(path) }).catch(() => null);
  return (
    <>
      <p>Give your friend this code, or send them the link.</p>
      <p class="invite-code">{code}</p>
      <div class="row">
        <Button kind="primary" class="grow" icon="copy" onClick={() => copyLink(path)}>
          Copy link
        </Button>
        {"share" in navigator && (
          <Button class="grow" icon="upload" onClick={share}>
            Share
          </Button>
        )}
      </div>
    </>
  );
}

export function WaitingRoom({ game, onCancel }: { game: Game; onCancel(): void }) {
  return (
    <Frame title="Invite a friend">
      <Card class="poster">
        <Cover variant={game.variant} />
        <div>
          <h2>{VARIANTS[game.variant].title}</h2>
          <p class="faint">
            {termsWords(game)}
            {game.seat !== null && ` · You play ${game.players[game.seat].side}`}
          </p>
        </div>
        {game.code && <Code code={game.code} />}
        <p class="faint" role="status">
          <Spinner label="Waiting" /> The game starts when {game.code ? "they join" : "a second player joins"}
          .
        </p>
        {game.code && (
          <Button kind="quiet" onClick={onCancel}>
            Cancel the invitation
          </Button>
        )}
      </Card>
    </Frame>
  );
}
