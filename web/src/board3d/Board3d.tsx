import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { DrawingProps } from "../board/types.ts";
import { Stage } from "./stage.ts";

const FILL = { position: "absolute", inset: 0, width: "100%", height: "100%", pointerEvents: "none" };

export default function Board3d(props: DrawingProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const canvas = element.current;
    const giveUp = () => latest.current.onUnavailable();
    // Asked for here, since three.js reports a missing WebGL on the console.
    const context = canvas?.getContext("webgl2", { antialias: true });
    if (!canvas || !context) return giveUp();

    const opened = new Stage(canvas, context, latest.current.picture);
    const sizes = new ResizeObserver(() => {
      if (canvas.clientWidth > 0) latest.current.onProjection(opened.resize(canvas.clientWidth));
    });
    stage.current = opened;
    opened.show(latest.current.picture);
    sizes.observe(canvas);
    canvas.addEventListener("webglcontextlost", giveUp);
    return () => {
      canvas.removeEventListener("webglcontextlost", giveUp);
      sizes.disconnect();
      opened.dispose();
    };
  }, []);

  // A clock's tick renders the screen again, with an equal picture.
  useLayoutEffect(() => stage.current?.show(props.picture), [JSON.stringify(props.picture)]);

  return <canvas ref={element} class="board-3d" style={FILL} />;
}
