import { navigate } from "../app/router.ts";
import { Button, Card, Icon } from "../ui/index.ts";
import { api, loadMe, me } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { GameForm } from "./GameForm.tsx";
import { GameList } from "./GameList.tsx";
import { Failure, Fetched, useTask } from "./requests.tsx";
import { coinWords } from "./words.ts";

const CODE_LENGTH = 6;

/** A whole link may have been pasted. */
const codeIn = (text: string) => (text.split("/").at(-1) ?? "").replace(/[^a-z]/gi, "").toUpperCase();

function JoinCard() {
  const task = useTask();
  const join = task.onSubmit(async (fields) => {
    const code = codeIn(String(fields.code));
    if (code.length !== CODE_LENGTH) throw new Error("A code has six letters.");
    await api("GET", `invitations/${code}`);
    navigate(`/join/${code}`);
  });
  return (
    <form class="card" onSubmit={join}>
      <div class="row join-row">
        <label class="grow">
          <span class="field-label">Have a friend's code?</span>
          <input
            class="input code-input"
            name="code"
            placeholder="Six letters"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        <Button submit disabled={task.isBusy}>
          Join
        </Button>
      </div>
      <Failure text={task.failure} />
    </form>
  );
}

function Identity() {
  const player = me.value;
  const isAccount = player !== null && !player.guest;
  return (
    <Card>
      <div class="row identity">
        <span class="online-face">
          <Icon name="person" />
        </span>
        <span class="grow">
          <strong>{player?.name ?? "Guest"}</strong>
          <span class="faint small">{isAccount ? coinWords(player.coins) : "No rating or coins"}</span>
        </span>
        {!isAccount && <Button href="#/online/account">Sign in</Button>}
      </div>
    </Card>
  );
}

export default function Lobby() {
  const open = me.value?.open ?? [];
  return (
    <Frame title="Play online">
      <Fetched load={loadMe}>
        {() => (
          <>
            {open.length > 0 && (
              <section aria-label="Your open games">
                <GameList games={open} />
              </section>
            )}
            <div class="online-columns lobby">
              <GameForm />
              <div class="stack">
                <JoinCard />
                <Identity />
                <p class="faint small">
                  Coins have no cash value, and cannot be bought. By playing you accept the{" "}
                  <a href="#/online/terms">terms</a>.
                </p>
              </div>
            </div>
          </>
        )}
      </Fetched>
    </Frame>
  );
}
