import { settings } from "../storage/settings.ts";
import { Button } from "../ui/index.ts";

export function ViewButton() {
  const isFlat = settings.value.view !== "3d";
  return (
    <Button
      kind="quiet"
      icon={isFlat ? "cube" : "grid"}
      onClick={() => settings.change({ view: isFlat ? "3d" : "flat" })}
    >
      {isFlat ? "3D" : "Flat"}
    </Button>
  );
}
