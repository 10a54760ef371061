import "./ui/base.css";
import "./ui/components.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { keepOffline } from "./app/offline.ts";
import { settings } from "./storage/settings.ts";
import { loadLuft } from "./wasm/luft.ts";

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.documentElement.classList.toggle("kids", settings.value.kids);
});
render(<App />, document.getElementById("app") as HTMLElement);
// A failure is shown by the first screen that needs the module.
loadLuft().then(keepOffline, () => undefined);
