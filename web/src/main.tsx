import "./ui/base.css";
import "./ui/components.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { keepOffline } from "./app/offline.ts";
import { settings } from "./storage/settings.ts";
import { loadLuft } from "./wasm/luft.ts";

/** The first screens have the connection to themselves. */
const OFFLINE_COPY_DELAY = 3000;

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.documentElement.classList.toggle("kids", settings.value.kids);
});
render(<App />, document.getElementById("app") as HTMLElement);
// A failure is shown by the first screen that needs the module.
loadLuft().then(
  () => setTimeout(keepOffline, OFFLINE_COPY_DELAY),
  () => undefined,
);
