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
  // Not a promise to race against: that would keep every answer alive for as long as the worker.
  const broken = new AbortController();
  worker.onerror = () => broken.abort();
  // A reader who will not paste secrets online is about to turn the network off.
  const cancelLoading = onFirstMove(() => worker.postMessage({ job: 'loadLateParts' }));
  return {
    async ask<Job extends keyof Jobs>(job: Job, question: Question): Promise<Jobs[Job]> {
      const { port1, port2 } = new MessageChannel();
      const { promise, resolve } = Promise.withResolvers<Jobs[Job] | undefined>();
      const giveUp = (): void => resolve(undefined);
      port1.onmessage = ({ data }) => resolve(data);
      broken.signal.addEventListener('abort', giveUp);
      worker.postMessage({ job, ...question }, [port2]);
      const result = broken.signal.aborted ? undefined : await promise;
      broken.signal.removeEventListener('abort', giveUp);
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
