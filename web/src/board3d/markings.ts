// What is drawn on the board: coordinates, marked squares, arrows and badges.
import { Group, MeshBasicMaterial, Sprite, SpriteMaterial } from "three";
import type { Arrow, Badge, Picture } from "../board/types.ts";
import type { Seat, Square } from "../game/types.ts";
import { type Pen, sheet, texture, token } from "./paint.ts";
import { centreOf, HALF_TOP, measureInSquares } from "./table.ts";

const DESTINATION = "rgb(16 92 48 / 72%)";

/** Draws with the origin on each square's centre. */
function onSquares(pen: Pen, squares: readonly (Square | null)[] | undefined, draw: () => void): void {
  for (const square of squares ?? []) {
    if (!square) continue;
    const { x, z } = centreOf(square);
    pen.save();
    pen.translate(x, z);
    pen.beginPath();
    draw();
    pen.restore();
  }
}

function tint(pen: Pen, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.fillRect(-0.5, -0.5, 1, 1);
}

function outline(pen: Pen, colour: string, dashes: number[] = []): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.08 });
  pen.setLineDash(dashes);
  pen.strokeRect(-0.46, -0.46, 0.92, 0.92);
}

function disc(pen: Pen, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Upright for the seat. A canvas sets very small type badly, so it is set large and scaled down. */
function write(pen: Pen, text: string, x: number, y: number, size: number, seat: Seat): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(seat * Math.PI);
  pen.scale(size / 40, size / 40);
  Object.assign(pen, { font: `700 40px ${token("--font")}`, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, 0, 2);
  pen.restore();
}

function paintCoordinates(pen: Pen, seat: Seat): void {
  const edge = seat === 0 ? 4.16 : -4.16;

  pen.fillStyle = "#f0dcb4";
  for (let i = 0; i < 8; i++) {
    write(pen, "abcdefgh".charAt(i), i - 3.5, edge, 0.26, seat);
    write(pen, String(8 - i), -edge, i - 3.5, 0.26, seat);
  }
}

function paintSquares(pen: Pen, { marks, selected, destinations, drag }: Picture): void {
  const reached = (captures: boolean) =>
    destinations.filter((each) => each.captures === captures).map((each) => each.square);

  onSquares(pen, marks.last_move, () => tint(pen, token("--square-moved")));
  onSquares(pen, marks.path, () => tint(pen, "rgb(28 104 201 / 35%)"));
  onSquares(pen, [selected], () => tint(pen, "rgb(30 150 75 / 55%)"));
  onSquares(pen, marks.check, () => {
    const glow = pen.createRadialGradient(0, 0, 0.3, 0, 0, 0.8);
    glow.addColorStop(0, "rgb(255 30 20)");
    glow.addColorStop(1, "rgb(255 30 20 / 0)");
    pen.fillStyle = glow;
    pen.fillRect(-0.8, -0.8, 1.6, 1.6);
  });
  onSquares(pen, marks.hint, () => outline(pen, token("--tone-info")));
  onSquares(pen, marks.danger, () => outline(pen, token("--tone-bad"), [0.14, 0.09]));
  onSquares(pen, reached(false), () => disc(pen, 0.15, DESTINATION));
  onSquares(pen, reached(true), () => {
    Object.assign(pen, { strokeStyle: DESTINATION, lineWidth: 0.11 });
    pen.arc(0, 0, 0.44, 0, 2 * Math.PI);
    pen.stroke();
  });
  onSquares(pen, [drag?.over ?? null], () => outline(pen, "rgb(255 255 255 / 85%)"));
}

function paintArrow(pen: Pen, { from, to, tone = "good", faint }: Arrow): void {
  const way = centreOf(to).sub(centreOf(from));
  const [tip, half] = [way.length() - 0.08, faint ? 0.06 : 0.09];
  const side = [
    [0.3, half],
    [tip - 0.42, half],
    [tip - 0.42, half * 2.9],
  ] as const;

  onSquares(pen, [from], () => {
    pen.rotate(Math.atan2(way.z, way.x));
    for (const [x, y] of side) pen.lineTo(x, y);
    pen.lineTo(tip, 0);
    for (const [x, y] of side.toReversed()) pen.lineTo(x, -y);
    Object.assign(pen, { fillStyle: token(`--tone-${tone}`), globalAlpha: faint ? 0.55 : 0.9 });
    pen.fill();
  });
}

/** It floats beside the piece, and faces the viewer. */
function badge({ square, text, tone }: Badge, seat: Seat): Sprite {
  const map = texture(96, (pen) => {
    pen.translate(48, 48);
    disc(pen, 47, "#fff");
    disc(pen, 42, token(`--tone-${tone}`));
    pen.fillStyle = "#fff";
    write(pen, text, 0, 0, 52, 0);
  });
  const sprite = new Sprite(new SpriteMaterial({ map, depthTest: false, toneMapped: false }));

  sprite.position.copy(centreOf(square)).setY(0.6);
  sprite.position.x += seat === 0 ? 0.36 : -0.36;
  sprite.scale.setScalar(0.46);
  sprite.renderOrder = 2;
  return sprite;
}

export class Markings {
  readonly group = new Group();
  private readonly map = texture(1024, () => {});
  private badges: Sprite[] = [];
  private painted = "";

  constructor() {
    const paint = { map: this.map, transparent: true, depthWrite: false, toneMapped: false };
    const film = sheet(2 * HALF_TOP, new MeshBasicMaterial(paint));

    film.position.y = 0.008;
    film.renderOrder = 1;
    this.group.add(film);
  }

  show(picture: Picture): void {
    const { orientation, arrows } = picture;
    const wanted = JSON.stringify({ ...picture, pieces: null, drag: picture.drag?.over });
    const pen = this.map.image.getContext("2d");

    if (!pen || wanted === this.painted) return;
    this.painted = wanted;
    pen.reset();
    measureInSquares(pen);
    paintCoordinates(pen, orientation);
    paintSquares(pen, picture);
    for (const arrow of arrows) paintArrow(pen, arrow);
    this.map.needsUpdate = true;

    const labels = arrows.flatMap(({ from, label, tone = "good" }) =>
      label ? [{ square: from, text: label, tone }] : [],
    );
    for (const { material } of this.badges) material.map?.dispose();
    this.group.remove(...this.badges);
    this.badges = [...picture.badges, ...labels].map((each) => badge(each, orientation));
    for (const sprite of this.badges) this.group.add(sprite);
  }
}
