import { Icon } from "../ui/index.ts";
import { MOST_STARS } from "./stages.ts";

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MOST_STARS} stars`}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} class={index < count ? "earned" : undefined}>
          <Icon name="star" filled={index < count} />
        </span>
      ))}
    </span>
  );
}
