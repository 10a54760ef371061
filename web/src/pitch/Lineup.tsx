import { useMemo, useState } from "preact/hooks";
import type { Seat, Square } from "../game/types.ts";
import { Button, classes } from "../ui/index.ts";
import { cameraFor, project, spotOf } from "./camera.ts";
import { capitalised } from "./orders.ts";
import { Sprites } from "./Sprites.tsx";
import { Surface } from "./Surface.tsx";
import type { LineupView, Role } from "./types.ts";

const SPECIALTIES: Partial<Record<string, string>> = {
  Saving: "Saves shots",
  Interception: "Cuts out passes",
  Relentless: "Recovers fast",
  Passing: "Passes truly",
  Sprint: "Runs further",
  Finishing: "Shoots straight",
};
const BEST_RATING = 6;

function Roles({ roles, countOf, lit }: { roles: readonly Role[]; countOf(role: Role): number; lit?: Role }) {
  const bar = (rating: number, kind: string) => (
    <td>
      <span class={`rating-bar ${kind}`} style={{ "--fill": `${(100 * rating) / BEST_RATING}%` }}>
        {rating}
      </span>
    </td>
  );
  return (
    <table class="roles">
      <thead>
        <tr>
          <th>Role</th>
          <th>Attack</th>
          <th>Defence</th>
          <th>Skill</th>
        </tr>
      </thead>
      <tbody>
        {roles.map((role) => (
          <tr key={role.name} class={classes(role === lit && "lit")}>
            <th scope="row">
              {countOf(role)} × {role.name}
            </th>
            {bar(role.offence, "attack")}
            {bar(role.defence, "defence")}
            <td>{SPECIALTIES[role.specialty] ?? role.specialty}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A team is arranged here, and sent to the room only when it is whole. */
export function Lineup({
  view,
  seat,
  onChoose,
}: {
  view: LineupView;
  seat: Seat;
  onChoose(order: string): void;
}) {
  const { columns, rows, presets = [] } = view;
  const [squares, setSquares] = useState<readonly Square[]>(presets[0]?.squares ?? []);
  const [picked, setPicked] = useState<Square | null>(null);
  const [over, setOver] = useState<Square | null>(null);
  const [isDragging, setDragging] = useState(false);
  const camera = useMemo(
    () => cameraFor({ columns, rows, seat, sideways: false, depth: (rows + 1) / 2 }),
    [columns, rows, seat],
  );
  const open = view.marks.open ?? [];
  const roleOn = (square: Square) => view.roles.find(({ row }) => row === spotOf(square).row + 1);
  const outfieldRoles = view.roles.filter((role) => open.some((square) => roleOn(square) === role)).reverse();
  const isFree = (square: Square | null | undefined): square is Square =>
    open.includes(square ?? "") && !squares.includes(square ?? "");
  const moved = (to: Square) => squares.map((square) => (square === picked ? to : square));
  const standing = isDragging && isFree(over) ? moved(over) : squares;
  const chosen = isDragging && isFree(over) ? over : picked;
  const keeper = view.pieces.filter(({ square }) => !open.includes(square)).map(({ square }) => square);
  const actors = [...keeper, ...standing].map((square, id) => ({
    id,
    seat,
    square,
    symbol: roleOn(square)?.symbol ?? "",
  }));

  function putDown(square?: Square) {
    if (picked && isFree(square)) setSquares(moved(square));
    setPicked(!isDragging && square && square !== picked && squares.includes(square) ? square : null);
    setDragging(false);
  }

  return (
    <>
      <div class="stadium">
        <Surface
          camera={camera}
          marks={view.marks}
          label="Your half of the pitch"
          selected={picked}
          describe={(square) =>
            actors.some((actor) => actor.square === square)
              ? (roleOn(square)?.name ?? "")
              : open.includes(square)
                ? `free for a ${roleOn(square)?.name}`
                : ""
          }
          isEmpty={(square) => !squares.includes(square)}
          canDrag={(square) => squares.includes(square)}
          onTap={({ square }) => putDown(square)}
          onPoint={(place) => setOver(place?.square ?? null)}
          onLift={(square) => {
            setPicked(square);
            setDragging(true);
          }}
          onDrop={(_, to) => putDown(to?.square)}
          onCancel={() => putDown()}
        >
          <svg class="pitch-layer" viewBox={`0 0 ${camera.width} ${camera.height}`} aria-hidden="true">
            {outfieldRoles.map(({ name, row }) => {
              const { y } = project(camera, { column: 0, row: row - 1 });
              return (
                <g key={name} class="role-band">
                  <rect x="30" y={y - 46} width={camera.width - 60} height="92" rx="20" />
                  <text x="40" y={y + 34}>
                    {name}s
                  </text>
                </g>
              );
            })}
            {picked &&
              open.filter(isFree).map((square) => {
                const { x, y } = project(camera, square);
                return <circle key={square} class="run-dot" cx={x} cy={y} r="11" />;
              })}
          </svg>
          <Sprites
            camera={camera}
            scene={{ actors, ball: null, travel: isDragging ? 80 : 260 }}
            mostStamina={view.most_stamina}
            conditionOf={({ square }) => ({ selected: square === chosen })}
          />
        </Surface>
      </div>
      <div class="match-side">
        <div class="dock lineup-dock">
          <p class="small">
            <strong>Pick your team.</strong> Drag a player to another line to change their role.
          </p>
          <div class="presets">
            {presets.map(({ name, squares: preset }) => (
              <Button
                key={name}
                size="small"
                pressed={preset.every((square) => squares.includes(square))}
                onClick={() => {
                  setSquares(preset);
                  setPicked(null);
                }}
              >
                {capitalised(name)}
              </Button>
            ))}
          </div>
          <Roles
            roles={outfieldRoles}
            countOf={(role) => standing.filter((square) => roleOn(square) === role).length}
            lit={chosen ? roleOn(chosen) : undefined}
          />
          <Button kind="primary" icon="play" onClick={() => onChoose(`lineup ${squares.join(" ")}`)}>
            Take the field
          </Button>
        </div>
      </div>
    </>
  );
}
