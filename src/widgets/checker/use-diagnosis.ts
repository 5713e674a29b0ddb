import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Diagnosis } from '../../core/check/diagnose.ts';
import { type Engine, startEngine } from './engine.ts';
import type { Question } from './worker.ts';

interface Answer {
  readonly question: Question;
  /** Absent where the checker could not be loaded. */
  readonly diagnosis: Diagnosis | undefined;
}

export interface LiveDiagnosis extends Answer {
  /** False while `diagnosis` still belongs to an earlier question. */
  readonly isCurrent: boolean;
  readonly retry: () => void;
  readonly redacted: () => Promise<string>;
}

/** Answers `question`, which must keep its identity until it changes. `first` answers the one the page opens on. */
export function useDiagnosis(question: Question, first: Diagnosis): LiveDiagnosis {
  const [answer, setAnswer] = useState<Answer>({ question, diagnosis: first });
  const [engine, setEngine] = useState<Engine>();
  const isBusy = useRef(false);

  // Started at once, so that it still answers if the network goes before the first paste.
  useEffect(() => setEngine(startEngine()), []);
  useEffect(() => engine?.stop, [engine]);

  // One question at a time: those typed in the meantime are skipped, but for the last. It is asked before the
  // keystroke is drawn, so that a quick answer shares that frame.
  useLayoutEffect(() => {
    if (!engine || isBusy.current || answer.question === question) return;
    isBusy.current = true;
    engine
      .ask('diagnose', question)
      .catch(() => undefined)
      .then((diagnosis) => {
        isBusy.current = false;
        setAnswer({ question, diagnosis });
      });
  }, [engine, question, answer]);

  return {
    ...answer,
    isCurrent: answer.question === question,
    // A worker remembers a failed import, so it takes a new one. Offline, that would lose the one that works.
    retry() {
      if (!navigator.onLine || isBusy.current) return;
      setEngine(startEngine());
      setAnswer({ question: { ...question }, diagnosis: undefined });
    },
    redacted: async () => (engine ? engine.ask('redact', question) : ''),
  };
}
