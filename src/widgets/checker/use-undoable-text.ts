import { useMemo, useState } from 'preact/hooks';

interface Change {
  readonly before: string;
  /** What the tool did, such as the title of a fix. */
  readonly what: string;
}

/** These keep their identity between renders. */
interface Edits {
  readonly type: (text: string) => void;
  /** `change` gets the text as it is by now, and returns nothing to leave it. */
  readonly replace: (change: (text: string) => string | undefined, what: string) => void;
  readonly undo: () => void;
}

export interface UndoableText extends Edits {
  readonly text: string;
  /** The latest change that the tool made, if the reader has typed nothing since. */
  readonly lastChange: Change | undefined;
}

/** Text that the tool may replace on request, and give back step by step. */
export function useUndoableText(initial: string): UndoableText {
  const [state, set] = useState({ text: initial, changes: [] as readonly Change[] });
  const edits = useMemo(
    (): Edits => ({
      type: (text) => set({ text, changes: [] }),
      replace: (change, what) =>
        set((now) => {
          const text = change(now.text);
          return text === undefined ? now : { text, changes: [...now.changes, { before: now.text, what }] };
        }),
      undo: () =>
        set(({ text, changes }) => ({ text: changes.at(-1)?.before ?? text, changes: changes.slice(0, -1) })),
    }),
    [],
  );
  return { ...edits, text: state.text, lastChange: state.changes.at(-1) };
}
