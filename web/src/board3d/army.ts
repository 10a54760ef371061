// The pieces on the table, and their way from one position to the next.
import { Group, MathUtils, Mesh, MeshPhongMaterial, type Raycaster, type Vector3 } from "three";
import type { TrackedPiece } from "../board/types.ts";
import type { Square } from "../game/types.ts";
import { pieceGeometry } from "./pieces.ts";
import { centreOf, contactShadow } from "./table.ts";

interface Figure extends TrackedPiece {
  body: Mesh;
  shade: Mesh;
  from: Vector3;
  /** When it set off for its square, or began to be taken off. */
  since: number;
}

const SLIDE_MS = 280;
const LIFT = 0.14;

/** Darker where it turns away from the eye, or a light piece would melt into a light square. */
function boxwood(): MeshPhongMaterial {
  const material = new MeshPhongMaterial({ color: 0xfdf3de, specular: 0x333333, shininess: 70 });
  const before = "#include <emissivemap_fragment>";
  const shading = `float facing = smoothstep(0.0, 0.9, dot(normal, normalize(vViewPosition)));
    diffuseColor.rgb *= mix(vec3(0.36, 0.24, 0.13), vec3(1.0), facing);`;

  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(before, `${shading}\n${before}`);
  };
  return material;
}

export class Army {
  readonly group = new Group();
  private standing: Figure[] = [];
  private taken: Figure[] = [];
  private held: { square: Square; at: Vector3 | null } | null = null;
  private readonly shade = contactShadow();
  private readonly woods = [
    boxwood(),
    new MeshPhongMaterial({ color: 0x57504e, specular: 0x606060, shininess: 38 }),
  ];

  arrange(pieces: readonly TrackedPiece[], now: number): void {
    const before = new Map(this.standing.map((figure) => [figure.id, figure]));

    this.standing = pieces.map((piece) => {
      const figure = before.get(piece.id) ?? this.add(piece);

      before.delete(piece.id);
      if (figure.square !== piece.square)
        Object.assign(figure, { from: figure.body.position.clone(), since: now });
      figure.body.geometry = pieceGeometry(piece.symbol);
      return Object.assign(figure, piece);
    });
    for (const figure of before.values()) this.taken.push(Object.assign(figure, { since: now }));
  }

  /** Lifts the piece on `square`, and carries it to `at` during a drag. */
  hold(square: Square | null, at: Vector3 | null): void {
    this.held = square ? { square, at } : null;
  }

  /** Puts each piece where it is at `now`, for a viewer `swing` radians round. True while any is moving. */
  pose(now: number, swing: number, slides: boolean): boolean {
    const partOf = (figure: Figure) => (slides ? MathUtils.smoothstep(now - figure.since, 0, SLIDE_MS) : 1);

    for (const figure of this.standing) {
      const { position, rotation } = figure.body;
      const home = centreOf(figure.square);
      const part = partOf(figure);
      const isKnight = figure.symbol === "N";
      const hop = isKnight ? Math.min(0.8, figure.from.distanceTo(home) * 0.4) : 0;
      const towardsViewer = 0.25 * Math.cos(swing);

      position.lerpVectors(figure.from, home, part);
      position.y += hop * Math.sin(Math.PI * part);
      if (this.held?.square === figure.square) position.copy(this.held.at ?? position).setY(LIFT);
      figure.shade.position.set(position.x, 0.004, position.z);
      // A knight is known by its profile, so it keeps that to the viewer, looking towards the centre.
      rotation.y = !isKnight ? -swing : home.x < 0 ? -towardsViewer : Math.PI + towardsViewer;
    }
    for (const figure of this.taken) {
      const size = 1 - partOf(figure) ** 3;
      figure.body.scale.setScalar(size);
      figure.shade.scale.setScalar(size);
      if (size === 0) this.group.remove(figure.body, figure.shade);
    }
    this.taken = this.taken.filter((figure) => partOf(figure) < 1);
    return this.taken.length > 0 || this.standing.some((figure) => partOf(figure) < 1);
  }

  /** The square of the nearest piece that the ray meets. */
  hitBy(ray: Raycaster): Square | null {
    const [hit] = ray.intersectObjects(this.standing.map((figure) => figure.body));
    return this.standing.find((figure) => figure.body === hit?.object)?.square ?? null;
  }

  private add(piece: TrackedPiece): Figure {
    const body = new Mesh(pieceGeometry(piece.symbol), this.woods[piece.seat]);
    const shade = this.shade.clone();

    body.castShadow = true;
    body.position.copy(centreOf(piece.square));
    this.group.add(body, shade);
    return { ...piece, body, shade, from: centreOf(piece.square), since: -Infinity };
  }
}
