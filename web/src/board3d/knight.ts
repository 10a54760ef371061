// The knight's head and neck. It faces +x, and is the same on both sides, so only z >= 0 is described.
import { Box3, type BufferGeometry, Vector3 } from "three";
import { ball, carve, cut, join, length, limb } from "./carving.ts";

/** The neck and the head are narrower than they are deep. */
const SLIMNESS = 1.38;

const chest = limb([0.0, 0.2, 0, 0.25], [0.02, 0.36, 0, 0.235]);
const lowerNeck = limb([0.0, 0.36, 0, 0.225], [-0.095, 0.64, 0, 0.165]);
const upperNeck = limb([-0.095, 0.64, 0, 0.165], [-0.01, 0.85, 0, 0.135]);
const face = limb([0.05, 0.875, 0, 0.125], [0.325, 0.7, 0, 0.074]);
const cheek = ball([0.085, 0.785, 0.045, 0.118]);
const jaw = limb([0.1, 0.75, 0, 0.08], [0.275, 0.615, 0, 0.046]);
const muzzle = ball([0.335, 0.685, 0.012, 0.08]);
const mouth = limb([0.25, 0.675, 0, 0.008], [0.39, 0.585, 0, 0.02]);
const nostril = ball([0.378, 0.712, 0.046, 0.021]);
const brow = limb([0.095, 0.918, 0.062, 0.026], [0.17, 0.875, 0.058, 0.02]);
const socket = ball([0.135, 0.865, 0.105, 0.036]);
const eye = ball([0.135, 0.865, 0.074, 0.026]);
const ear = limb([-0.005, 0.94, 0.055, 0.05], [0.02, 1.09, 0.078, 0.011]);
const earHollow = limb([0.04, 0.99, 0.085, 0.02], [0.04, 1.06, 0.09, 0.008]);

/** A crest along an arc behind the neck, combed into locks. */
function mane(x: number, y: number, z: number): number {
  const [dx, dy] = [x - 0.17, y - 0.58];
  const angle = Math.atan2(dy, -dx);
  const locks = Math.abs(Math.sin(angle * 11 + length(dx, dy) * 9));
  const edge = Math.abs(length(dx, dy) - 0.42) - 0.07 - 0.016 * locks;
  const sheet = cut(edge, 0.036 + 0.014 * locks - z, 0.03);
  return cut(sheet, Math.min(1.16 - angle, angle + 0.72) * 0.4, 0.03);
}

function horse(x: number, y: number, signedZ: number): number {
  const z = Math.abs(signedZ);
  const slim = z * SLIMNESS;
  const neck = join(join(chest(x, y, slim), lowerNeck(x, y, slim), 0.02), upperNeck(x, y, slim), 0.02);
  let head = join(face(x, y, slim), jaw(x, y, slim), 0.03);
  head = join(join(head, muzzle(x, y, slim), 0.03), cheek(x, y, slim), 0.02);
  let shape = join(join(neck, head, 0.035), mane(x, y, z), 0.012);
  if (y > 0.5 && shape < 0.2) {
    shape = cut(cut(shape, mouth(x, y, 0), 0.015), nostril(x, y, z), 0.015);
    shape = join(cut(join(shape, brow(x, y, z), 0.03), socket(x, y, z), 0.015), eye(x, y, z), 0.005);
    shape = join(shape, cut(ear(x, y, z), earHollow(x, y, z), 0.012), 0.03);
  }
  return cut(shape, y - 0.17, 0.01);
}

export function knightHead(): BufferGeometry {
  return carve(horse, new Box3(new Vector3(-0.4, 0.11, -0.23), new Vector3(0.47, 1.17, 0.23)), 56);
}
