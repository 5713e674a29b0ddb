export const EXIT = { failed: 1, badUsage: 2 } as const;

export class UsageError extends Error {}

/** A line may quote the input, which must not steer the terminal or pass for a second line. */
function inert(line: string): string {
  return line.replace(
    /(?!\t)\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

export function print(line: string): void {
  console.log(inert(line));
}

export function printError(line: string): void {
  console.error(inert(line));
}
