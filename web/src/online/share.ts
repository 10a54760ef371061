import { toast } from "../ui/index.ts";

export const linkTo = (path: string) => new URL(`#${path}`, location.href).href;

/** A page on plain HTTP has no clipboard, so then the link is shown. */
export async function copyLink(path: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkTo(path));
    toast("The link is copied.");
  } catch {
    toast(linkTo(path), { lasting: true });
  }
}
