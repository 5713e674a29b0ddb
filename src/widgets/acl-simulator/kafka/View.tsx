import type { ComponentChildren, VNode } from 'preact';
import { Prose } from '../../../ui/Prose.tsx';
import { Verdict } from '../../../ui/Verdict.tsx';

interface ViewProps {
  readonly question: ComponentChildren;
  readonly answer: ComponentChildren;
  /** Why there is no answer. */
  readonly fault?: string | undefined;
}

/** A view's two cells in the simulator's grid. The ACLs are the third, and stay in place from view to view. */
export function View({ question, answer, fault }: ViewProps): VNode {
  return (
    <>
      <div class="lab-stack">{question}</div>
      <div class="acl-answer lab-stack">
        {fault ? (
          <Verdict tone="error" headline="No verdict">
            <p>
              <Prose text={fault} />
            </p>
          </Verdict>
        ) : (
          answer
        )}
      </div>
    </>
  );
}
