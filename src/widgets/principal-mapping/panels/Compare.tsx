import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type Comparison,
  type ComparisonFault,
  compareRules,
} from '../../../core/principal/batch/compare.ts';
import { superUsersOf } from '../../../core/principal/link.ts';
import { readRuleSource } from '../../../core/principal/rule-source/read.ts';
import { compileSource } from '../../../core/principal/rule-source/trace.ts';
import { parseSuperUsers } from '../../../core/principal/super-users.ts';
import type { Steps } from '../../../core/steps.ts';
import { edited } from '../../../core/text/span.ts';
import { CodeField } from '../../../ui/editor/CodeField.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { useSteps } from '../../../ui/use-steps.ts';
import { Notice } from '../../../ui/Verdict.tsx';
import { RulesReceived } from '../RulesReceived.tsx';
import { Changes } from './Changes.tsx';
import type { PanelProps } from './panel.ts';

/** What new rules would do to the names, and to `super.users`. */
export function Compare({ input, update, source, names }: PanelProps): VNode {
  const { newRules, place, realm } = input;
  const next = useMemo(() => readRuleSource(newRules, source.kind, place), [newRules, source.kind, place]);
  const superUsers = superUsersOf(input, source);
  const problem = next.kind === source.kind ? next.fault : 'These rules are for another kind of login.';

  function* comparing(): Steps<Comparison | ComparisonFault | undefined> {
    if (newRules.trim() === '' || problem || source.fault) return undefined;
    const parsed = parseSuperUsers(superUsers);
    const [before, after] = [compileSource(source, realm), compileSource(next, realm)];
    return yield* compareRules({
      before,
      after,
      names,
      superUsers: 'entries' in parsed ? parsed.entries : [],
    });
  }

  const { result, working } = useSteps(comparing, [source, next, realm, names, superUsers]);
  return (
    <>
      <CodeField
        label="New rules"
        value={newRules}
        onChange={(typed) => update({ newRules: typed })}
        markers={next.notes}
        problem={problem}
        hint="Bare rules, or a line that sets them. Fill in `super.users` above to see which entries stop matching."
      />
      {newRules !== '' && (
        <RulesReceived source={next} onFix={(edit) => update({ newRules: edited(newRules, edit) })} />
      )}
      <div class="lab-stack" aria-busy={working}>
        {result?.outcome === 'compared' && <Changes comparison={result} />}
        {result?.outcome === 'fault' && (
          <Notice tone="error">
            The {result.side === 'after' ? 'new' : 'present'} rules cannot be run.{' '}
            <Prose text={result.fault.message} />
          </Notice>
        )}
      </div>
    </>
  );
}
