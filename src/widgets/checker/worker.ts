import { type DiagnoseOptions, type Diagnosis, diagnose } from '../../core/check/diagnose.ts';
import { redact } from '../../core/check/redact.ts';

export interface Jobs {
  readonly diagnose: Diagnosis;
  readonly redact: string;
}

export interface Question {
  readonly text: string;
  readonly options: DiagnoseOptions;
}

// Each request brings the port for its reply. An empty reply means that a late part could not be loaded.
addEventListener('message', async ({ data, ports }: MessageEvent<Question & { job: keyof Jobs }>) => {
  const work =
    data.job === 'redact' ? redact(data.text, data.options.format) : diagnose(data.text, data.options);
  ports[0]?.postMessage(await work.catch(() => undefined));
});
