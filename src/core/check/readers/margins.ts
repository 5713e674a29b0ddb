const MARGIN = /^(?:>(?: ?>)*(?= |$)| {1,5}\d{1,5}\t)/gm;

/** Turns the `> ` of a quoted message, and the line numbers of `cat -n`, into an indent. Every offset stays. */
export function withoutMargins(text: string): string {
  return text.replace(MARGIN, (margin) => ' '.repeat(margin.length));
}
