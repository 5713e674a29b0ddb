import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type LinkFormat, openLink } from '../../core/share/link.ts';
import { Notice } from '../Verdict.tsx';

interface LinkOpenerProps<State> {
  readonly format: LinkFormat<State>;
  readonly onOpen: (state: State) => void;
}

/** Hands a tool the state in the page's link, or says why the link could not be opened. */
export function LinkOpener<State>({ format, onOpen }: LinkOpenerProps<State>): VNode | null {
  const [refusal, setRefusal] = useState<string>();
  const latestOnOpen = useRef(onOpen);
  latestOnOpen.current = onOpen;
  useEffect(() => {
    function open(): void {
      const link = openLink(format, location.hash);
      setRefusal(link.outcome === 'refused' ? link.reason : undefined);
      if (link.outcome === 'opened') latestOnOpen.current(link.state);
    }
    open();
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, [format]);

  if (refusal === undefined) return null;
  return (
    <div role="alert">
      <Notice tone="warning">{refusal} Nothing below comes from it.</Notice>
    </div>
  );
}
