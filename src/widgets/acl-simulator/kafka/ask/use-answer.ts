import { useMemo } from 'preact/hooks';
import { type Answer, answer as answerOf } from '../../../../core/acl/kafka/explain/answer.ts';
import type { Acl } from '../../../../core/acl/kafka/model.ts';
import type { Scenario } from '../../../../core/acl/kafka/scenario.ts';
import type { CertificateState } from './use-certificate.ts';

interface Answered {
  readonly answer: Answer;
  /** The ACLs on which the verdict rests. */
  readonly deciding: ReadonlySet<Acl>;
}

export function useAnswer(scenario: Scenario, certificate?: CertificateState): Answered {
  const state = certificate?.inUse ? certificate.caller : undefined;
  const caller = state?.status === 'ready' ? state.part : undefined;
  const isUnread = state?.status === 'failed';
  return useMemo(() => {
    const message = isUnread
      ? 'The certificate has not been read.'
      : caller?.outcome === 'stopped' && caller.message;
    if (message) return { answer: { outcome: 'unanswerable', message }, deciding: new Set() };
    const answer = answerOf(scenario, caller?.subject);
    const checks = answer.outcome === 'unanswerable' ? [] : answer.checks;
    const telling = checks.filter(({ passed }) => passed === (answer.outcome !== 'denied'));
    return {
      answer,
      deciding: new Set(telling.flatMap(({ decision }) => ('acl' in decision ? decision.acl : []))),
    };
  }, [scenario, caller, isUnread]);
}
