// Shapes that a lathe cannot make are described by their signed distance (negative inside) and meshed.
import { type Box3, type BufferGeometry, MeshBasicMaterial, Vector3 } from "three";
import { MarchingCubes } from "three/addons/objects/MarchingCubes.js";

export type Distance = (x: number, y: number, z: number) => number;

/** A centre and a radius. */
export type Ball = readonly [x: number, y: number, z: number, radius: number];

const MOST_TRIANGLES = 40_000;

/** Math.hypot is many times slower, and this runs millions of times. */
export function length(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function ball([cx, cy, cz, radius]: Ball): Distance {
  return (x, y, z) => length(x - cx, y - cy, z - cz) - radius;
}

/** The tapering shape swept from one ball to another. */
export function limb([ax, ay, az, from]: Ball, [bx, by, bz, to]: Ball): Distance {
  const [dx, dy, dz] = [bx - ax, by - ay, bz - az];
  const span = dx * dx + dy * dy + dz * dz;
  return (x, y, z) => {
    const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / span));
    return length(x - ax - dx * along, y - ay - dy * along, z - az - dz * along) - from - (to - from) * along;
  };
}

/** Both shapes, with a fillet where they meet. */
export function join(a: number, b: number, fillet: number): number {
  const overlap = Math.max(fillet - Math.abs(a - b), 0) / fillet;
  return Math.min(a, b) - (overlap * overlap * fillet) / 4;
}

/** The first shape less the second, with a rounded edge. */
export function cut(a: number, b: number, fillet: number): number {
  return -join(-a, b, fillet);
}

/** The shape must stay three cells clear of the sides of `bounds`, where the mesher does not look. */
export function carve(distance: Distance, bounds: Box3, cells: number): BufferGeometry {
  const mesher = new MarchingCubes(cells, new MeshBasicMaterial(), false, false, MOST_TRIANGLES);
  const size = bounds.getSize(new Vector3());
  const { x, y, z } = bounds.min;

  mesher.isolation = 0;
  for (let k = 0; k < cells; k++)
    for (let j = 0; j < cells; j++)
      for (let i = 0; i < cells; i++)
        mesher.setCell(
          i,
          j,
          k,
          -distance(x + (size.x * i) / cells, y + (size.y * j) / cells, z + (size.z * k) / cells),
        );
  mesher.update();

  const { geometry } = mesher;
  const centre = bounds.getCenter(new Vector3());

  geometry.setIndex([...(geometry.index?.array.slice(0, geometry.drawRange.count) ?? [])]);
  return geometry
    .toNonIndexed()
    .scale(size.x / 2, size.y / 2, size.z / 2)
    .translate(centre.x, centre.y, centre.z);
}
