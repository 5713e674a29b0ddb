import type { VNode } from 'preact';
import { MAX_FINDINGS } from '../../core/check/limits.ts';
import type { CheckerLink } from '../../core/check/link.ts';
import { Late } from '../../ui/Late.tsx';
import { Notice } from '../../ui/Verdict.tsx';

const loadErrors = () => import('./SharedErrors.tsx');

export function SharedFindings({
  link: { findings: ids, errors = [] },
}: {
  readonly link: CheckerLink;
}): VNode {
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
      {errors.length > 0 && (
        <Late name="the errors" load={loadErrors}>
          {({ SharedErrors }) => <SharedErrors ids={errors} />}
        </Late>
      )}
      <p>A link never holds the text that was checked. Ask for a redacted copy, and paste it below.</p>
    </Notice>
  );
}
