import type { ComponentChildren } from "preact";
import { address } from "../app/router.ts";
import { Icon, type IconName } from "../ui/index.ts";
import "./online.css";

const TABS: readonly [path: string, name: string, icon: IconName][] = [
  ["/online", "Play", "globe"],
  ["/online/games", "Games", "list"],
  ["/online/leaderboards", "Leaders", "trophy"],
  ["/online/account", "Account", "person"],
];

/** The page around every online screen but a game. */
export function Frame(props: { title: string; children: ComponentChildren }) {
  const [here] = address.value.split("?");
  return (
    <div class="page online">
      <div class="online-head">
        <h1>{props.title}</h1>
        <nav class="online-tabs" aria-label="Online">
          {TABS.map(([path, name, icon]) => (
            <a key={path} href={`#${path}`} aria-current={path === here ? "page" : undefined}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </nav>
      </div>
      {props.children}
    </div>
  );
}
