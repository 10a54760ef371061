import { settings } from "../storage/settings.ts";
import { Button } from "../ui/index.ts";
import { Logo } from "./Logo.tsx";
import { address } from "./router.ts";
import { MENU } from "./routes.ts";

export function Header() {
  if (settings.value.kids) {
    return (
      <header class="site-header">
        <Logo />
      </header>
    );
  }
  return (
    <header class="site-header">
      <Logo />
      <nav aria-label="Main">
        {MENU.map(({ path, title }) => (
          <a key={path} href={`#${path}`} aria-current={address.value.startsWith(path) ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <Button kind="quiet" icon="person" label="My games" href="#/games" />
      <Button kind="quiet" icon="settings" label="Settings" href="#/settings" />
    </header>
  );
}
