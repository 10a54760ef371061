/** The terms of a friend's game, shown before joining it. */
import { navigate, type ScreenProps } from "../app/router.ts";
import type { Seat, Variant } from "../game/types.ts";
import { describe, VARIANTS } from "../game/variants.ts";
import { Cover } from "../home/Cover.tsx";
import { Button, Card, Notice } from "../ui/index.ts";
import { api, becomePlayer, livePath, loadMe, me } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { Failure, Fetched, useTask } from "./requests.tsx";
import type { Person, Terms } from "./types.ts";
import { coinWords, ratingWords, termsWords } from "./words.ts";

interface Offer extends Terms {
  id: string;
  variant: Variant;
  host: Person;
  side: Seat;
  yours: boolean;
}

async function loadOffer(code: string): Promise<Offer> {
  const [offer] = await Promise.all([api<Offer>("GET", `invitations/${encodeURIComponent(code)}`), loadMe()]);
  if (offer.yours) navigate(livePath(offer.id), { replace: true });
  return offer;
}

function OfferCard({ offer, code }: { offer: Offer; code: string }) {
  const { variant, host, stake } = offer;
  const needsAccount = (offer.rated || stake > 0) && me.value?.guest !== false;
  const task = useTask();

  async function join() {
    await becomePlayer();
    await api("POST", "games/join", { code });
    navigate(livePath(offer.id), { replace: true });
  }

  return (
    <Card class="poster">
      <Cover variant={variant} />
      <h2>
        <bdi>{host.name}</bdi> {host.rating !== null && `(${ratingWords(host)}) `}invites you to{" "}
        {VARIANTS[variant].title}
      </h2>
      <p class="faint">
        {termsWords(offer)} · You play {describe(variant).sides[offer.side]}
      </p>
      {stake > 0 && (
        <Notice tone="warn" icon="info">
          Each of you puts in {coinWords(stake)}, and the winner takes all. Coins have no cash value.
        </Notice>
      )}
      <Failure text={task.failure} />
      {needsAccount ? (
        <Button kind="primary" size="large" href={`#/online/account?join=${encodeURIComponent(code)}`}>
          Sign in to join
        </Button>
      ) : (
        <Button kind="primary" size="large" icon="play" disabled={task.isBusy} onClick={() => task.run(join)}>
          Join the game
        </Button>
      )}
    </Card>
  );
}

export default function Invitation({ params: { code = "" } }: ScreenProps) {
  return (
    <Frame title="Invitation">
      <Fetched load={() => loadOffer(code)}>{(offer) => <OfferCard offer={offer} code={code} />}</Fetched>
    </Frame>
  );
}
