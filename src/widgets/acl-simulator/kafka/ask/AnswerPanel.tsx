import type { VNode } from 'preact';
import type { Answer, ExplainedCheck } from '../../../../core/acl/kafka/explain/answer.ts';
import { describeNeed } from '../../../../core/acl/kafka/explain/reasons.ts';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import { Badge, Notice, type Tone, Verdict } from '../../../../ui/Verdict.tsx';
import type { Editing } from '../editing.ts';
import { FixPanel, NearMisses, Symptoms } from './DenialParts.tsx';

interface AnswerPanelProps extends Editing {
  readonly answer: Answer;
  readonly onPreview?: (commands: string) => void;
}

const TONES: Readonly<Record<Answer['outcome'], Tone>> = {
  allowed: 'good',
  tolerated: 'warning',
  denied: 'error',
  unanswerable: 'neutral',
};

export function AnswerPanel({ answer, onPreview, ...editing }: AnswerPanelProps): VNode {
  const [headline, reason] = summaryOf(answer);
  const { checks = [], notes = [], denial = undefined } = answer.outcome === 'unanswerable' ? {} : answer;
  const passed = checks.filter((check) => check.passed).length;
  return (
    <>
      <Verdict tone={TONES[answer.outcome]} headline={<Prose text={headline} />}>
        <p>
          <Prose text={reason} />
        </p>
      </Verdict>
      {notes.map((note) => (
        <Notice tone="info">
          <Prose text={note} />
        </Notice>
      ))}
      {denial && <NearMisses denial={denial} />}
      {denial && <FixPanel {...editing} fix={denial.fix} onPreview={onPreview} />}
      {denial && <Symptoms denial={denial} />}
      {checks.length > 1 && (
        <Disclosure summary={`The broker's checks: ${passed} of ${checks.length} pass`} open={!denial}>
          <Steps checks={checks} />
        </Disclosure>
      )}
    </>
  );
}

function summaryOf(answer: Answer): readonly [headline: string, reason: string] {
  if (answer.outcome === 'unanswerable') return ['No verdict', answer.message];
  const check = answer.denial?.check;
  if (!check) {
    const reasons = new Set(answer.checks.map(({ reason }) => reason));
    return ['Allowed', reasons.size === 1 ? [...reasons].join() : 'Every check that this task meets passes.'];
  }
  if (answer.outcome === 'denied')
    return [`Denied ${describeNeed(check)}`, check.reason + furtherGaps(answer.checks, check)];
  const caveat =
    check.api === 'CreateTopics'
      ? 'The task runs only if the topic exists already.'
      : 'The client carries on without it.';
  return ['Allowed, with denials in the log', `It lacks ${describeNeed(check)}. ${caveat}`];
}

/** The first denial is what the logs show, but seldom all that is missing. */
function furtherGaps(checks: readonly ExplainedCheck[], first: ExplainedCheck): string {
  const [next, ...rest] = checks.filter(
    (check) => !check.passed && check !== first && check.alternative !== 'write-some-topic',
  );
  if (!next) return '';
  return ` The task also lacks ${describeNeed(next)}${rest.length > 0 ? `, and ${rest.length} more` : ''}.`;
}

function Steps({ checks }: { readonly checks: readonly ExplainedCheck[] }): VNode {
  return (
    <ol class="lab-list acl-rows acl-steps">
      {checks.map((check) => (
        <li>
          <Badge tone={check.passed ? 'good' : check.tolerated ? 'warning' : 'error'}>
            {check.passed ? 'Passes' : 'Denied'}
          </Badge>
          <div>
            <Prose text={`${check.api} needs ${describeNeed(check)}`} />
            <p class="lab-muted">
              <Prose text={check.reason} />
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
