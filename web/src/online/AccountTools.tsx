/** The password, signing out, and the player's own data. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../library/transfer.ts";
import { Button, Card, Dialog, toast } from "../ui/index.ts";
import { api, me } from "./api.ts";
import { Field } from "./Field.tsx";
import { Failure, useTask } from "./requests.tsx";

type Data = { games: unknown[]; next: number | null };

async function downloadData() {
  const data = await api<Data>("GET", "me/data");
  while (data.next !== null) {
    const page: Data = await api<Data>("GET", `me/data?before=${data.next}`);
    data.games.push(...page.games);
    data.next = page.next;
  }
  saveFile("luft-data.json", JSON.stringify(data, null, 2));
}

async function signOut() {
  await api("DELETE", "sessions");
  me.value = null;
}

async function changePassword(fields: object) {
  await api("POST", "me/password", fields);
  toast("The password is changed. Other devices are signed out.");
}

async function deleteAccount(fields: object) {
  await api("DELETE", "me", fields);
  me.value = null;
  toast("The account is deleted.");
}

function FormDialog(props: {
  title: string;
  yes: string;
  danger?: boolean;
  run(fields: object): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}) {
  const task = useTask();
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={task.onSubmit((fields) => props.run(fields).then(props.onClose))}>
        {props.children}
        <Failure text={task.failure} />
        <div class="dialog-actions">
          <Button onClick={props.onClose}>Cancel</Button>
          <Button kind={props.danger ? "danger" : "primary"} disabled={task.isBusy} submit>
            {props.yes}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function AccountTools({ isGuest }: { isGuest: boolean }) {
  const [asking, setAsking] = useState<"password" | "delete" | null>(null);
  const task = useTask();
  const close = () => setAsking(null);

  return (
    <Card class="account-tools">
      {!isGuest && (
        <Button kind="quiet" icon="lock" onClick={() => setAsking("password")}>
          Change password
        </Button>
      )}
      <Button kind="quiet" icon="download" disabled={task.isBusy} onClick={() => task.run(downloadData)}>
        Download my data
      </Button>
      {!isGuest && (
        <Button kind="quiet" icon="back" onClick={() => task.run(signOut)}>
          Sign out
        </Button>
      )}
      <Button kind="quiet" icon="trash" onClick={() => setAsking("delete")}>
        {isGuest ? "Delete my guest data" : "Delete account"}
      </Button>
      <Failure text={task.failure} />
      {asking === "password" && (
        <FormDialog title="Change password" yes="Change" run={changePassword} onClose={close}>
          <Field label="Present password" name="password" purpose="current-password" />
          <Field
            label="New password"
            name="new_password"
            purpose="new-password"
            note="At least 8 characters."
          />
        </FormDialog>
      )}
      {asking === "delete" && (
        <FormDialog title="Delete for good?" yes="Delete" danger run={deleteAccount} onClose={close}>
          <p>Your name, ratings and coins go, and your open games are resigned. This cannot be undone.</p>
          {!isGuest && <Field label="Password" name="password" purpose="current-password" />}
        </FormDialog>
      )}
    </Card>
  );
}
