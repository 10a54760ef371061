import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { Progress } from "../ui/index.ts";
import { Toasts } from "../ui/toast.tsx";
import { downloadProgress } from "../wasm/downloads.ts";
import { loadLuft } from "../wasm/luft.ts";
import { errorWords } from "./errors.ts";
import { Header } from "./Header.tsx";
import { Lazy } from "./Lazy.tsx";
import { matchPath } from "./matchPath.ts";
import { address } from "./router.ts";
import { ROUTES } from "./routes.ts";
import { Trouble } from "./Trouble.tsx";
import "./app.css";

function Screen({ path, search }: { path: string; search: string }) {
  const route = ROUTES.find((each) => matchPath(each.path, path));
  const [crash] = useErrorBoundary((error) => console.error(error));

  useEffect(() => {
    document.title = `${route?.title ?? "Not found"} · Luft`;
  }, [route]);

  if (crash) return <Trouble title="Something went wrong">{errorWords(crash)} Your games are safe.</Trouble>;
  if (!route) return <Trouble title="There is no such page">The address may have been mistyped.</Trouble>;
  if (settings.value.kids && !route.forKids) {
    return <Trouble title="This is for grown-ups">It is closed while kids mode is on.</Trouble>;
  }
  return (
    <Lazy load={() => Promise.all([route.load(), route.instant || loadLuft()])}>
      {([{ default: Shown }]) => (
        <Shown params={matchPath(route.path, path) ?? {}} query={new URLSearchParams(search)} />
      )}
    </Lazy>
  );
}

function DownloadBar() {
  const progress = downloadProgress.value;
  return (
    progress && (
      <div class="download-bar">
        <Progress label="Downloading" fraction={progress.done / progress.total} />
      </div>
    )
  );
}

export function App() {
  const [path = "/", ...search] = address.value.split("?");
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <DownloadBar />
        <Screen key={path} path={path} search={search.join("?")} />
      </main>
      <Toasts />
    </>
  );
}
