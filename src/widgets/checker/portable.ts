import type { Diagnosis } from '../../core/check/diagnose.ts';

/** A copy whose fixes can still be applied after the trip from the worker, or from the build, to the page. */
export function portable(diagnosis: Diagnosis): Diagnosis {
  const findings = diagnosis.findings.map(({ fix, ...finding }) =>
    fix ? { ...finding, fix: { ...fix, edits: fix.edits } } : finding,
  );
  return { ...diagnosis, findings };
}
