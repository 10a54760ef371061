import { CanvasTexture, type Material, Mesh, PlaneGeometry, SRGBColorSpace } from "three";

export type Pen = CanvasRenderingContext2D;

export function texture(size: number, paint: (pen: Pen) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  if (pen) paint(pen);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

/** A square that lies flat. */
export function sheet(side: number, material: Material): Mesh {
  return new Mesh(new PlaneGeometry(side, side).rotateX(-Math.PI / 2), material);
}

export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}
