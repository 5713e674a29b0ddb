import type { ComponentChildren, VNode } from 'preact';
import type { Severity } from '../core/text/span.ts';
import './verdict.css';

export type Tone = Severity | 'good' | 'neutral';

interface TonedProps {
  readonly tone: Tone;
  readonly children?: ComponentChildren;
}

const ICON_PATHS: Readonly<Record<Tone, string>> = {
  good: 'm6.5 10.3 2.4 2.4 4.6-5',
  error: 'm7.2 7.2 5.6 5.6m0-5.6-5.6 5.6',
  warning: 'M10 6v4.5m0 3.2v.1',
  info: 'M10 14V9.5m0-3.2v-.1',
  neutral: 'M6.5 10h7',
};

function ToneIcon({ tone }: TonedProps): VNode {
  return (
    <svg class="lab-tone-icon" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="8.5" />
      <path d={ICON_PATHS[tone]} />
    </svg>
  );
}

/** A tool's answer in words. Keep one mounted for all outcomes: a screen reader announces it when it changes. */
export function Verdict({
  tone,
  headline,
  children,
}: TonedProps & { readonly headline: ComponentChildren }): VNode {
  return (
    <div class="lab-toned lab-verdict" data-tone={tone} role="status">
      <ToneIcon tone={tone} />
      <div>
        <p class="lab-verdict-headline">{headline}</p>
        {children}
      </div>
    </div>
  );
}

/** A remark beside the answer. */
export function Notice({ tone, children }: TonedProps): VNode {
  return (
    <div class="lab-toned" data-tone={tone}>
      <ToneIcon tone={tone} />
      <div>{children}</div>
    </div>
  );
}

export function Badge({ tone, children }: TonedProps): VNode {
  return (
    <span class="lab-badge" data-tone={tone}>
      {children}
    </span>
  );
}
