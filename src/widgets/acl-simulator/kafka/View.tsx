import type { ComponentChildren, VNode } from 'preact';

interface ViewProps {
  readonly question: ComponentChildren;
  readonly answer: ComponentChildren;
}

/** A view's two cells in the simulator's grid. The ACLs are the third, and stay in place from view to view. */
export function View({ question, answer }: ViewProps): VNode {
  return (
    <>
      <div class="lab-stack">{question}</div>
      <div class="acl-answer lab-stack">{answer}</div>
    </>
  );
}
