import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "../game/connection.ts";
import { announce } from "../ui/index.ts";
import { Director } from "./director.ts";
import { learn, learntLessons, pace } from "./habits.ts";
import { LESSON_NAMES } from "./lessons.ts";
import { playNoise } from "./noises.ts";
import { Touchline } from "./touchline.ts";
import type { PitchView } from "./types.ts";

/** match.css puts the panel beside the pitch on the same condition. */
const SIDEWAYS = "(min-aspect-ratio: 5/4)";

export function useSideways(): boolean {
  const query = useMemo(() => matchMedia(SIDEWAYS), []);
  const [sideways, setSideways] = useState(query.matches);

  useLayoutEffect(() => {
    query.onchange = () => setSideways(query.matches);
    return () => {
      query.onchange = null;
    };
  }, [query]);
  return sideways;
}

export function useMatch(connection: Connection<PitchView>) {
  const match = useMemo(() => {
    const onGiven = (verb: string) =>
      LESSON_NAMES.includes(verb) && !learntLessons().includes(verb) && learn(verb);
    return {
      director: new Director(connection, { pace, sound: playNoise, say: announce }),
      touchline: new Touchline(connection, { say: announce, onGiven }),
    };
  }, [connection]);

  useLayoutEffect(() => {
    const stopDirecting = match.director.start();
    const stopListening = connection.subscribe((events) => {
      for (const event of events) match.touchline.follow(event);
    });
    return () => {
      stopDirecting();
      stopListening();
    };
  }, [connection, match]);
  return match;
}
