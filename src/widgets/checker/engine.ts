import { onFirstMove } from '../../ui/first-move.ts';
import type { Jobs, Question } from './worker.ts';

/** The checker's core in a worker, so that a long log never holds up typing. */
export interface Engine {
  /** Rejects where the worker, or a part that it loads late, could not be fetched. */
  readonly ask: <Job extends keyof Jobs>(job: Job, question: Question) => Promise<Jobs[Job]>;
  readonly stop: () => void;
}

export function startEngine(): Engine {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<undefined>((resolve) =>
    worker.addEventListener('error', () => resolve(undefined)),
  );
  // A reader who will not paste secrets online is about to turn the network off.
  const cancelLoading = onFirstMove(() => worker.postMessage({ job: 'loadLateParts' }));
  return {
    async ask<Job extends keyof Jobs>(job: Job, question: Question): Promise<Jobs[Job]> {
      const { port1, port2 } = new MessageChannel();
      const reply = new Promise<Jobs[Job] | undefined>((resolve) => {
        port1.onmessage = ({ data }) => resolve(data);
      });
      worker.postMessage({ job, ...question }, [port2]);
      const result = await Promise.race([reply, failure]);
      port1.close();
      if (result === undefined) throw new Error('The checker could not be loaded.');
      return result;
    },
    stop() {
      cancelLoading();
      worker.terminate();
    },
  };
}
