// The wooden board, and the lamps over it. A square is 1 wide, and the squares lie at height 0.
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  type Light,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Square } from "../game/types.ts";
import { type Pen, sheet, texture } from "./paint.ts";

export const HALF_BOARD = 4;
/** Of the flat top, which has a border for the coordinates. */
export const HALF_TOP = 4.3;
export const HALF_FRAME = 4.37;
const THICKNESS = 0.42;
const MAPLE = "#dfc79e";
const WALNUT = "#966a48";
const ROSEWOOD = "#4e2f1d";

export function centreOf(square: Square): Vector3 {
  return new Vector3(square.charCodeAt(0) - 100.5, 0, 4.5 - Number(square[1]));
}

export function squareUnder({ x, z }: Vector3): Square | null {
  const isOnBoard = Math.max(Math.abs(x), Math.abs(z)) < HALF_BOARD;
  return isOnBoard ? `${"abcdefgh"[Math.floor(x + 4)]}${8 - Math.floor(z + 4)}` : null;
}

/** From here on the pen measures in squares, from the centre of the board. */
export function measureInSquares(pen: Pen): void {
  const half = pen.canvas.width / 2;
  pen.setTransform(half / HALF_TOP, 0, 0, half / HALF_TOP, half, half);
}

/** A piece of veneer about the origin, with its grain running along x. */
function veneer(pen: Pen, width: number, height: number, colour: string): void {
  const bend = (Math.random() - 0.5) * 0.3;

  pen.save();
  pen.beginPath();
  pen.rect(-width / 2, -height / 2, width, height);
  pen.clip();
  for (const fill of [colour, `rgb(70 35 5 / ${Math.random() * 0.07})`]) {
    pen.fillStyle = fill;
    pen.fill();
  }
  for (let line = 0; line < 46 * height; line++) {
    const y = (Math.random() - 0.5) * height * 1.2;
    pen.strokeStyle = `rgb(${line % 3 ? "60 28 5" : "255 235 200"} / ${Math.random() * 0.09})`;
    pen.lineWidth = 0.006 + Math.random() ** 3 * 0.05;
    pen.beginPath();
    pen.moveTo(-width / 2, y);
    pen.bezierCurveTo(-width / 6, y + bend, width / 6, y - bend / 2, width / 2, y + Math.random() * 0.04);
    pen.stroke();
  }
  pen.restore();
}

function paintTop(pen: Pen): void {
  for (let side = 0; side < 4; side++) {
    measureInSquares(pen);
    pen.rotate((side * Math.PI) / 2);
    pen.translate(0, HALF_TOP - 0.25);
    veneer(pen, 2 * HALF_TOP, 0.5, ROSEWOOD);
  }
  measureInSquares(pen);
  pen.fillStyle = "#d3ad6c";
  pen.fillRect(-4.025, -4.025, 8.05, 8.05);
  for (let square = 0; square < 64; square++) {
    const [file, rank] = [square % 8, Math.floor(square / 8)];
    const isDark = (file + rank) % 2 === 1;

    measureInSquares(pen);
    pen.translate(file - 3.5, rank - 3.5);
    pen.rotate(isDark ? Math.PI / 2 : 0);
    veneer(pen, 1, 1, isDark ? WALNUT : MAPLE);
  }
}

export function table(): Group {
  const top = sheet(2 * HALF_TOP, new MeshLambertMaterial({ map: texture(1024, paintTop) }));
  const body = new Mesh(
    new RoundedBoxGeometry(2 * HALF_FRAME, THICKNESS, 2 * HALF_FRAME, 3, HALF_FRAME - HALF_TOP),
    new MeshLambertMaterial({ color: ROSEWOOD }),
  );

  top.receiveShadow = true;
  body.position.y = -THICKNESS / 2 - 0.004;
  // After the top, which hides most of it and so spares the shading.
  body.renderOrder = 1;
  return new Group().add(top, body);
}

/** The soft dark ring where a piece meets the board, which a shadow map is too coarse for. */
export function contactShadow(): Mesh {
  const map = texture(64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 16, 32, 32, 32);
    fade.addColorStop(0, "rgb(20 10 0 / 0.6)");
    fade.addColorStop(1, "rgb(20 10 0 / 0)");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
  return sheet(0.9, new MeshBasicMaterial({ map, transparent: true, depthWrite: false }));
}

export function lights(): Light[] {
  const key = new DirectionalLight(0xfff6ea, 2.4);
  key.position.set(-7, 9.5, 4);
  key.castShadow = true;
  key.shadow.mapSize.set(1024, 1024);
  key.shadow.radius = 3;
  key.shadow.normalBias = 0.03;
  Object.assign(key.shadow.camera, { left: -6, right: 6, top: 6, bottom: -6, near: 4, far: 20 });

  // From behind, to part the dark pieces from each other.
  const rim = new DirectionalLight(0xdfe9ff, 0.9);
  rim.position.set(7, 4, -5);
  return [key, rim, new HemisphereLight(0xffffff, 0xb09a80, 1.3)];
}
