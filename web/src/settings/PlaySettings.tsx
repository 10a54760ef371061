import { settings } from "../storage/settings.ts";
import { Segmented, Switch } from "../ui/index.ts";

const SWITCHES = [
  ["sound", "Sound"],
  ["autoQueen", "Always promote to a queen"],
  ["confirmMoves", "Confirm each move"],
  ["turnBoard", "Turn the board for two players"],
  ["typing", "Always show the move box"],
] as const;

export function PlaySettings() {
  const chosen = settings.value;
  return (
    <div class="stack">
      <Segmented
        label="Theme"
        options={[
          { value: "system", label: "Automatic" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
        value={chosen.theme}
        onChange={(theme) => settings.change({ theme })}
      />
      <Segmented
        label="Board"
        options={[
          { value: "flat", label: "Flat" },
          { value: "3d", label: "3D" },
        ]}
        value={chosen.view}
        onChange={(view) => settings.change({ view })}
      />
      <div>
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            checked={chosen[name]}
            onChange={(on) => settings.change({ [name]: on })}
          />
        ))}
      </div>
    </div>
  );
}
