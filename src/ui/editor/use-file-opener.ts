import { useState } from 'preact/hooks';

/** How a field takes a file that the reader drops or chooses. */
export interface FileIntake {
  /** A larger file is refused unread. */
  readonly maxBytes: number;
  readonly take: (bytes: Uint8Array, name: string) => Promise<void> | void;
}

interface FileOpener {
  readonly open: (file: File) => Promise<void>;
  /** Why the last file was not opened. It stands until the field's text changes. */
  readonly problem: string | undefined;
}

export function useFileOpener(intake: FileIntake | undefined, text: string): FileOpener | undefined {
  const [refusal, setRefusal] = useState<{ readonly beside: string; readonly reason: string }>();
  if (refusal && refusal.beside !== text) setRefusal(undefined);
  if (!intake) return undefined;
  const refuse = (reason: string): void => setRefusal({ beside: text, reason });
  return {
    problem: refusal?.beside === text ? refusal.reason : undefined,
    async open(file) {
      if (file.size > intake.maxBytes) {
        const megabytes = Number((intake.maxBytes / 1e6).toPrecision(1));
        return refuse(`That file is more than ${megabytes} MB. Open the part that matters.`);
      }
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return refuse('Could not read that file. Is it a folder, or has it been moved?');
      setRefusal(undefined);
      await intake.take(new Uint8Array(bytes), file.name);
    },
  };
}
