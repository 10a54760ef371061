/** The C code's causes start in lower case and have no full stop. */
export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

export const errorWords = (error: unknown) =>
  asSentence(error instanceof Error ? error.message : String(error));
