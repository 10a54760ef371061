// The scene and its camera. A frame is drawn only when something has changed or is moving.
import {
  MathUtils,
  Matrix4,
  NeutralToneMapping,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Picture, Projection } from "../board/types.ts";
import type { Square } from "../game/types.ts";
import { Army } from "./army.ts";
import { Markings } from "./markings.ts";
import { centreOf, HALF_BOARD, HALF_FRAME, lights, squareUnder, table } from "./table.ts";

const ELEVATION = MathUtils.degToRad(53);
const DISTANCE = 24;
const SWING_MS = 800;
/** The move is seen to land before the board turns. */
const SWING_DELAY_MS = 300;
/** In squares: a tap this near to a destination's centre, or a piece's foot, means it even behind a king. */
const DESTINATION_REACH = 0.33;
const FOOT_REACH = 0.2;
const BOARD_PLANE = new Plane(new Vector3(0, 1, 0), 0);

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(30, 1, DISTANCE / 2, DISTANCE * 2);
  private readonly army = new Army();
  private readonly markings = new Markings();
  private readonly board = table().add(this.army.group, this.markings.group);
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private swing: { from: number; to: number; since: number };
  private side = 0;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private picture: Picture,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.debug.checkShaderErrors = false;

    this.scene.add(this.board, ...lights());

    this.board.rotation.y = picture.orientation * Math.PI;
    this.swing = { from: 0, to: this.board.rotation.y, since: -Infinity };
    this.camera.position.set(0, DISTANCE * Math.sin(ELEVATION), DISTANCE * Math.cos(ELEVATION));
    this.camera.lookAt(0, 0, 0.1);
    this.camera.updateMatrixWorld();
  }

  /** The canvas is now `side` pixels square. */
  resize(side: number): Projection {
    this.side = side;
    this.renderer.setDrawingBufferSize(side, side, MathUtils.clamp(devicePixelRatio, 1.5, 2.5));
    this.zoomFor(0);

    const projection = { squareAt: this.squareAt.bind(this), gridTransform: this.gridTransform() };
    cancelAnimationFrame(this.frame);
    this.draw();
    return projection;
  }

  show(picture: Picture): void {
    const now = performance.now();
    const to = picture.orientation * Math.PI;
    const { drag } = picture;
    const carried = drag && this.groundAt(this.rayAt(drag.x, drag.y))?.clampScalar(-HALF_BOARD, HALF_BOARD);

    this.picture = picture;
    if (this.swing.to !== to) this.swing = { from: this.board.rotation.y, to, since: now + SWING_DELAY_MS };
    this.army.arrange(picture.pieces, now);
    this.army.hold(drag?.from ?? picture.selected, carried ?? null);
    this.markings.show(picture);
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }

  /** That of the piece that is seen there, or else the square itself. A dragged piece lands by its foot. */
  private squareAt(clientX: number, clientY: number): Square | null {
    const ray = this.rayAt(clientX, clientY);
    const ground = this.groundAt(ray);
    const square = ground && squareUnder(ground);
    const isNear = (reach: number) => (each: { square: Square }) =>
      ground && ground.distanceTo(centreOf(each.square)) < reach;
    const { destinations, pieces } = this.picture;
    const isAimedAt = destinations.some(isNear(DESTINATION_REACH)) || pieces.some(isNear(FOOT_REACH));

    return this.picture.drag || isAimedAt ? square : (this.army.hitBy(ray) ?? square);
  }

  private rayAt(clientX: number, clientY: number): Raycaster {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    const ray = new Raycaster();

    ray.setFromCamera(
      new Vector2(((clientX - x) / width) * 2 - 1, 1 - ((clientY - y) / height) * 2),
      this.camera,
    );
    return ray;
  }

  private groundAt({ ray }: Raycaster): Vector3 | null {
    const spot = ray.intersectPlane(BOARD_PLANE, new Vector3());
    return spot && this.board.worldToLocal(spot);
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const now = performance.now();
    const moves = !this.stillness.matches;
    const { from, to, since } = this.swing;
    const part = moves ? MathUtils.smoothstep(now - since, 0, SWING_MS) : 1;
    const angle = MathUtils.lerp(from, to, part);
    const isSliding = this.army.pose(now, angle, moves);

    this.frame = 0;
    if (this.side === 0) return;
    this.board.rotation.y = angle;
    this.zoomFor(angle);
    this.renderer.render(this.scene, this.camera);
    if (isSliding || part < 1) this.redraw();
  }

  /** As close as shows the whole frame, which is wider when it is seen corner first. */
  private zoomFor(angle: number): void {
    const reach = HALF_FRAME * (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    const nearEdge = DISTANCE - HALF_FRAME * Math.cos(ELEVATION) * (1 - Math.abs(Math.sin(2 * angle)));

    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(reach / (nearEdge - 0.15)));
    this.camera.updateProjectionMatrix();
  }

  /** From pixels of a flat board as large as the canvas, through the camera, to pixels of the canvas. */
  private gridTransform(): string {
    const half = this.side / 2;
    const unit = HALF_BOARD / half;
    const matrix = new Matrix4()
      .makeTranslation(half, half, 0)
      .multiply(new Matrix4().makeScale(half, -half, 1))
      .multiply(this.camera.projectionMatrix)
      .multiply(this.camera.matrixWorldInverse)
      .multiply(new Matrix4().makeRotationX(Math.PI / 2))
      .multiply(new Matrix4().makeScale(unit, unit, 1))
      .multiply(new Matrix4().makeTranslation(-half, -half, 0));
    const [a, b, , c, d, e, , f, , , , , g, h, , i] = matrix.multiplyScalar(1 / DISTANCE).elements;

    return `matrix3d(${[a, b, 0, c, d, e, 0, f, 0, 0, 1, 0, g, h, 0, i].map((n) => n?.toFixed(9))})`;
  }
}
