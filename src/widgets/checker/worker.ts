import { type DiagnoseOptions, diagnose } from '../../core/check/diagnose.ts';
import { loadLateParts } from '../../core/check/late-parts.ts';
import { redact } from '../../core/check/redact.ts';
import { portable } from './portable.ts';

export interface Question {
  readonly text: string;
  readonly options: DiagnoseOptions;
}

const JOBS = {
  diagnose: ({ text, options }: Question) => diagnose(text, options).then(portable),
  redact: ({ text, options }: Question) => redact(text, options.format),
  loadLateParts,
};

export type Jobs = { readonly [Job in keyof typeof JOBS]: Awaited<ReturnType<(typeof JOBS)[Job]>> };

// Each request brings the port for its reply. An empty reply means that a late part could not be loaded.
addEventListener('message', async ({ data, ports }: MessageEvent<Question & { job: keyof Jobs }>) => {
  const result = await JOBS[data.job](data).catch(() => undefined);
  ports[0]?.postMessage(result);
});
