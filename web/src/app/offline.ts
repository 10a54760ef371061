/** Installs the service worker, and offers each new release. Games are saved after every action, so the
 * reload loses nothing. */
import { toast } from "../ui/index.ts";
import { keepEverything } from "../wasm/downloads.ts";

function offer(release: ServiceWorker | null) {
  if (release?.state !== "installed" || !navigator.serviceWorker.controller) return;
  toast("A new version of Luft is ready.", {
    lasting: true,
    action: { label: "Update", run: () => release.postMessage("take over") },
  });
}

/** If this fails, each file is fetched when it is needed, and that says why. */
const fetchTheRest = () => keepEverything().catch(() => undefined);
const savesData = () => (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;

export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  // It is refused on plain HTTP and where storage is blocked. The site then works online only.
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!workers || !registration) return;

  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });

  const watch = (release: ServiceWorker | null) =>
    release?.addEventListener("statechange", () => offer(release));
  offer(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
  });
  addEventListener("appinstalled", fetchTheRest);
  if (savesData()) return;
  addEventListener("online", fetchTheRest);
  await workers.ready;
  await fetchTheRest();
}
