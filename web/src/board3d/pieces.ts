// Our own set. A square is 1 wide.
import {
  Box3,
  type BufferGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Path,
  Shape,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { ball, carve, cut, join, limb } from "./carving.ts";
import { knightHead } from "./knight.ts";

const SIDES = 28;
/** Seen from above, a piece looks shorter than it is. */
const STRETCH = 1.08;
const BEVEL = { bevelSize: 0.012, bevelThickness: 0.012, bevelSegments: 2 };

/** The outline of the foot that every piece has, as radius and height. It ends at 0.7 of the radius. */
function foot(radius: number): Path {
  return new Path()
    .moveTo(0, 0)
    .lineTo(radius - 0.01, 0)
    .quadraticCurveTo(radius + 0.008, 0.025, radius - 0.005, 0.05)
    .lineTo(radius - 0.022, 0.056)
    .bezierCurveTo(radius + 0.012, 0.09, radius - 0.02, 0.135, radius * 0.76, 0.155)
    .quadraticCurveTo(radius * 0.82, 0.185, radius * 0.7, 0.195);
}

/** A foot, a stem that narrows to `waist`, and a collar whose underside is at `height`. */
function column(radius: number, waist: number, height: number, collar: number): Path {
  return foot(radius)
    .bezierCurveTo(waist * 1.35, 0.25, waist, height * 0.7, waist, height)
    .lineTo(collar - 0.02, height + 0.008)
    .quadraticCurveTo(collar + 0.02, height + 0.03, collar - 0.02, height + 0.05)
    .lineTo(waist * 1.1, height + 0.066);
}

function turn(outline: Path): BufferGeometry {
  return new LatheGeometry(outline.getPoints(5), SIDES);
}

function bead(radius: number, x: number, y: number, z = 0): BufferGeometry {
  const sides = radius > 0.1 ? 20 : 8;
  return new SphereGeometry(radius, sides, sides * 0.75).translate(x, y, z);
}

function around(count: number, make: () => BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, i) => make().rotateY((2 * Math.PI * i) / count));
}

function pawn(): BufferGeometry[] {
  return [turn(column(0.275, 0.082, 0.42, 0.165)), bead(0.148, 0, 0.605)];
}

function rook(): BufferGeometry[] {
  const tower = foot(0.33)
    .bezierCurveTo(0.19, 0.28, 0.175, 0.45, 0.175, 0.58)
    .quadraticCurveTo(0.225, 0.595, 0.205, 0.62)
    .quadraticCurveTo(0.255, 0.64, 0.255, 0.68)
    .lineTo(0.255, 0.76)
    .lineTo(0.253, 0.765)
    .lineTo(0.17, 0.765)
    .lineTo(0.165, 0.71)
    .lineTo(0, 0.71);
  const merlon = new Shape().absarc(0, 0, 0.243, -0.34, 0.34).absarc(0, 0, 0.18, 0.32, -0.32, true);
  const battlements = around(6, () =>
    new ExtrudeGeometry(merlon, { depth: 0.1, curveSegments: 4, ...BEVEL })
      .rotateX(-Math.PI / 2)
      .translate(0, 0.755, 0),
  );
  return [turn(tower), ...battlements];
}

function knight(): BufferGeometry[] {
  return [turn(foot(0.33).lineTo(0, 0.195)), knightHead()];
}

function bishop(): BufferGeometry[] {
  const bulb = ball([0, 0.8, 0, 0.158]);
  const point = limb([0, 0.83, 0, 0.135], [0, 1.0, 0, 0.032]);
  const slit = limb([0.015, 0.8, 0, 0.016], [0.2, 1.04, 0, 0.024]);
  const mitre = carve(
    (x, y, z) => cut(join(bulb(x, y, z), point(x, y, z), 0.03), slit(x, y, 0), 0.012),
    new Box3(new Vector3(-0.2, 0.59, -0.2), new Vector3(0.2, 1.08, 0.2)),
    34,
  );
  const body = column(0.315, 0.085, 0.55, 0.19).quadraticCurveTo(0.16, 0.635, 0.09, 0.665);
  return [turn(body), mitre, bead(0.048, 0, 1.06)];
}

function queen(): BufferGeometry[] {
  const body = column(0.35, 0.098, 0.7, 0.215)
    .quadraticCurveTo(0.19, 0.785, 0.11, 0.815)
    .bezierCurveTo(0.11, 0.92, 0.16, 1.0, 0.215, 1.055)
    .lineTo(0.19, 1.062)
    .lineTo(0.14, 1.035)
    .quadraticCurveTo(0.11, 1.14, 0, 1.15);
  return [turn(body), ...around(9, () => bead(0.04, 0.2, 1.08)), bead(0.056, 0, 1.19)];
}

function king(): BufferGeometry[] {
  const body = column(0.36, 0.108, 0.73, 0.225)
    .quadraticCurveTo(0.2, 0.815, 0.12, 0.845)
    .bezierCurveTo(0.125, 0.94, 0.17, 1.02, 0.2, 1.07)
    .quadraticCurveTo(0.21, 1.1, 0.17, 1.11)
    .quadraticCurveTo(0.1, 1.15, 0, 1.155);
  const arm = [new Vector2(0.026, 0.026), new Vector2(0.052, 0.135), new Vector2(-0.052, 0.135)];
  const outline = [0, 1, 2, 3].flatMap((quarter) =>
    arm.map((corner) => corner.clone().rotateAround(new Vector2(), (quarter * Math.PI) / 2)),
  );
  const cross = new ExtrudeGeometry(new Shape(outline), { depth: 0.05, ...BEVEL });
  return [turn(body), cross.translate(0, 1.28, -0.025)];
}

const MAKERS: Record<string, () => BufferGeometry[]> = {
  p: pawn,
  r: rook,
  n: knight,
  b: bishop,
  q: queen,
  k: king,
};
const made = new Map<string, BufferGeometry>();

function assemble(parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(
    parts.map((part) => (part.index ? part.toNonIndexed() : part).deleteAttribute("uv")),
  ).scale(1, STRETCH, 1);
}

/** By the piece's letter, in either case. */
export function pieceGeometry(symbol: string): BufferGeometry {
  const letter = symbol.toLowerCase();
  const geometry = made.get(letter) ?? assemble((MAKERS[letter] ?? pawn)());
  made.set(letter, geometry);
  return geometry;
}
