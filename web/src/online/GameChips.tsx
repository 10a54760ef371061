import { useId } from "preact/hooks";
import type { Variant } from "../game/types.ts";
import { VARIANTS } from "../game/variants.ts";
import { Icon } from "../ui/index.ts";
import { ALL_VARIANTS } from "./words.ts";

/** One game, or with `several` one or more. */
export function GameChips(props: {
  label: string;
  several?: boolean;
  chosen: readonly Variant[];
  onChange(chosen: Variant[]): void;
}) {
  const { several, chosen, onChange } = props;
  const group = useId();

  function pick(variant: Variant) {
    const others = chosen.filter((each) => each !== variant);
    if (!several || others.length === 0) onChange([variant]);
    else onChange(chosen.includes(variant) ? others : [variant, ...others]);
  }

  return (
    <fieldset class="game-chips">
      <legend class="field-label">{props.label}</legend>
      {ALL_VARIANTS.map((variant) => (
        <label key={variant}>
          <input
            type={several ? "checkbox" : "radio"}
            name={group}
            checked={chosen.includes(variant)}
            onChange={(event) => {
              // The last one stays chosen.
              event.currentTarget.checked ||= chosen.length === 1;
              pick(variant);
            }}
          />
          {several && <Icon name={chosen.includes(variant) ? "check" : "plus"} />}
          {VARIANTS[variant].title}
        </label>
      ))}
    </fieldset>
  );
}
