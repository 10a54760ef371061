export const LOW_TIME = 10_000;

/** Rounded down, so that a clock never promises time that is not there. Tenths show when it is low. */
export function clockText(milliseconds: number): string {
  const tenths = Math.floor(Math.max(0, milliseconds) / 100);
  const seconds = Math.floor(tenths / 10);
  const two = (value: number) => String(value).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];

  if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  return `${minutes}:${two(seconds % 60)}${milliseconds < LOW_TIME ? `.${tenths % 10}` : ""}`;
}
