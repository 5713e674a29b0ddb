import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type LinkFormat, type WrittenLink, writeLink } from '../../core/share/link.ts';
import { Button, CopyButton } from '../Button.tsx';
import { toolUrl } from './tool-url.ts';
import './share.css';

interface ShareButtonProps<State> {
  readonly format: LinkFormat<State>;
  /** Called only at the click: no link exists until the reader asks for one. */
  readonly state: () => State | Promise<State>;
  /** Tells the reader what the link holds and what it leaves out. */
  readonly holds: string;
}

export function ShareButton<State>({ format, state, holds }: ShareButtonProps<State>): VNode {
  const [link, setLink] = useState<WrittenLink>();
  const url = link?.outcome === 'written' && location.origin + toolUrl(format.tool, link.fragment);
  return (
    <>
      <Button onClick={async () => setLink(writeLink(format, await state()))}>
        {link ? 'Make a new link' : 'Make a link'}
      </Button>
      {link && (
        <div class="lab-share" aria-live="polite">
          {url && <input class="lab-control lab-mono" aria-label="Link" readOnly value={url} />}
          {url && <CopyButton text={url} label="Copy link" />}
          <p>{link.outcome === 'written' ? holds : link.reason}</p>
        </div>
      )}
    </>
  );
}
