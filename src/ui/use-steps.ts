import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Steps } from '../core/steps.ts';

const SLICE_MS = 8;

/** A first slice takes this many steps however slow the machine is, so that the page's example is always answered. */
const FIRST_STEPS = 8;

interface Progress<Result> {
  /** While `working`, the result for earlier inputs, if there is one. */
  readonly result: Result | undefined;
  readonly working: boolean;
}

/** Runs long work in slices between which the page stays responsive. Short work is done within the render. */
export function useSteps<Result>(start: () => Steps<Result>, inputs: readonly unknown[]): Progress<Result> {
  const [, rerender] = useState<unknown>();
  const latest = useRef<Result>();
  const job = useMemo(() => {
    const steps = start();
    return { steps, step: runSlice(steps, FIRST_STEPS) };
  }, inputs);

  useEffect(() => {
    if (job.step.done) return undefined;
    let timer = setTimeout(function carryOn() {
      job.step = runSlice(job.steps, 1);
      if (job.step.done) rerender(job);
      else timer = setTimeout(carryOn);
    });
    return () => clearTimeout(timer);
  }, [job]);

  if (job.step.done) latest.current = job.step.value;
  return { result: latest.current, working: !job.step.done };
}

function runSlice<Result>(steps: Steps<Result>, leastSteps: number): IteratorResult<unknown, Result> {
  const deadline = performance.now() + SLICE_MS;
  for (let taken = 1; ; taken++) {
    const step = steps.next();
    if (step.done || (taken >= leastSteps && performance.now() > deadline)) return step;
  }
}
