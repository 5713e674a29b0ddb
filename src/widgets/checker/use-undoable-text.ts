import { useState } from 'preact/hooks';

interface Change {
  readonly before: string;
  /** What the tool did, such as the title of a fix. */
  readonly what: string;
}

export interface UndoableText {
  readonly text: string;
  /** The latest change that the tool made, if the reader has typed nothing since. */
  readonly lastChange: Change | undefined;
  readonly type: (text: string) => void;
  readonly replace: (text: string, what: string) => void;
  readonly undo: () => void;
}

/** Text that the tool may replace on request, and give back step by step. */
export function useUndoableText(initial: string): UndoableText {
  const [{ text, changes }, set] = useState({ text: initial, changes: [] as readonly Change[] });
  const lastChange = changes.at(-1);
  return {
    text,
    lastChange,
    type: (typed) => set({ text: typed, changes: [] }),
    replace: (next, what) => set({ text: next, changes: [...changes, { before: text, what }] }),
    undo: () => set({ text: lastChange?.before ?? text, changes: changes.slice(0, -1) }),
  };
}
