import { useState } from "preact/hooks";
import { Button, Notice, Segmented } from "../ui/index.ts";
import { api, me } from "./api.ts";
import { Field } from "./Field.tsx";
import { Failure, useTask } from "./requests.tsx";
import type { Me } from "./types.ts";

export function SignIn({ onDone }: { onDone(): void }) {
  const [isNew, setNew] = useState(true);
  const task = useTask();
  const submit = task.onSubmit(async ({ name, password }) => {
    const body = { name: String(name).trim(), password };
    me.value = (await api<{ player: Me }>("POST", isNew ? "accounts" : "sessions", body)).player;
    onDone();
  });

  return (
    <form class="card" onSubmit={submit}>
      <Segmented
        label="Account"
        hideLabel
        options={[
          { value: true, label: "New account" },
          { value: false, label: "I have one" },
        ]}
        value={isNew}
        onChange={(value) => setNew(value)}
      />
      <Field
        label="Name"
        name="name"
        purpose="username"
        note={isNew ? "3 to 20 letters, digits, _ or -. Everyone sees it." : ""}
      />
      <Field
        label="Password"
        name="password"
        purpose={isNew ? "new-password" : "current-password"}
        note={isNew ? "At least 8 characters. There is no email to reset it by." : ""}
      />
      {!isNew && (me.value?.open.length ?? 0) > 0 && (
        <Notice tone="warn" icon="warning">
          Signing in leaves your open games as a guest behind. A new account keeps them.
        </Notice>
      )}
      <Failure text={task.failure} />
      <Button kind="primary" size="large" disabled={task.isBusy} submit>
        {isNew ? "Create account" : "Sign in"}
      </Button>
    </form>
  );
}
