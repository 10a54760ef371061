import { useId } from "preact/hooks";

type Purpose = "username" | "current-password" | "new-password";

export function Field(props: { label: string; name: string; purpose: Purpose; note?: string }) {
  const id = useId();
  const shared = {
    id,
    class: "input",
    name: props.name,
    autocomplete: props.purpose,
    required: true,
    "aria-describedby": `${id}-note`,
  };
  return (
    <div>
      <label class="field-label" for={id}>
        {props.label}
      </label>
      {props.purpose === "username" ? (
        <input {...shared} type="text" autocapitalize="off" spellcheck={false} />
      ) : (
        <input {...shared} type="password" />
      )}
      <p id={`${id}-note`} class="field-note faint small">
        {props.note}
      </p>
    </div>
  );
}
