import type { VNode } from 'preact';
import type { Diagnosis } from '../../core/check/diagnose.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { CheckField } from '../../ui/fields/ChoiceFields.tsx';
import { Late } from '../../ui/Late.tsx';
import { Connections } from './Connections.tsx';
import { EffectiveSettings } from './EffectiveSettings.tsx';
import type { Question } from './worker.ts';

interface DetailsProps {
  readonly diagnosis: Diagnosis;
  readonly question: Question;
  readonly isRevealed: boolean;
  readonly onReveal: (isRevealed: boolean) => void;
}

const loadConverter = (): Promise<typeof import('./Converter.tsx')> => import('./Converter.tsx');

/** What follows from a paste beyond its findings. */
export function Details({
  diagnosis: { configs, connections },
  question,
  isRevealed,
  onReveal,
}: DetailsProps): VNode {
  return (
    <>
      {connections.length > 0 && <Connections connections={connections} />}
      {configs.length > 0 && (
        <Disclosure summary="What Kafka receives" open>
          <CheckField label="Show secrets" value={isRevealed} onChange={onReveal} />
          <EffectiveSettings configs={configs} />
        </Disclosure>
      )}
      {configs.some(({ isConvertible }) => isConvertible) && (
        <Disclosure summary="Convert to another client">
          <Late name="the generator" load={loadConverter}>
            {({ Converter }) => <Converter question={question} />}
          </Late>
        </Disclosure>
      )}
    </>
  );
}
