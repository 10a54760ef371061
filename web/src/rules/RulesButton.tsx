import { useState } from "preact/hooks";
import { Lazy } from "../app/Lazy.tsx";
import type { Variant } from "../game/types.ts";
import { VARIANTS } from "../game/variants.ts";
import { Button, Dialog } from "../ui/index.ts";

/** The rules, without leaving the game. */
export function RulesButton({ variant }: { variant: Variant }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="help" label="Rules" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog
          class="rules-dialog"
          title={`How to play ${VARIANTS[variant].title}`}
          onClose={() => setOpen(false)}
        >
          <Lazy load={() => import("./Guide.tsx")}>{({ Guide }) => <Guide variant={variant} />}</Lazy>
        </Dialog>
      )}
    </>
  );
}
