import type { VNode } from 'preact';
import { MAX_FINDINGS } from '../../core/check/limits.ts';
import { Notice } from '../../ui/Verdict.tsx';

export function SharedFindings({ ids }: { readonly ids: readonly string[] }): VNode {
  return (
    <Notice tone="info">
      <p class="lab-heading">
        {ids.length === 0 ? 'The sender’s check found nothing' : 'The sender’s check found'}
      </p>
      <ul class="lab-list lab-row">
        {ids.slice(0, MAX_FINDINGS).map((id) => (
          <li>
            <code>{id}</code>
          </li>
        ))}
      </ul>
      <p>A link never holds the text that was checked. Ask for a redacted copy, and paste it below.</p>
    </Notice>
  );
}
