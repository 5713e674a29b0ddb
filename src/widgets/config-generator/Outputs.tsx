import type { VNode } from 'preact';
import type { Evidence, LabelledOutput, Rendering } from '../../core/setup/output.ts';
import { CodeOutput } from '../../ui/output/CodeOutput.tsx';
import { Prose } from '../../ui/Prose.tsx';
import { Badge } from '../../ui/Verdict.tsx';

/** The files and commands as numbered steps, or the commands that lift a refusal. */
export function Outputs({
  rendering,
}: {
  readonly rendering: Rendering<LabelledOutput> | undefined;
}): VNode | null {
  if (rendering?.outcome !== 'rendered') {
    return rendering?.commands ? (
      <CodeOutput title="Run this first" language="shell" content={rendering.commands} />
    ) : null;
  }
  return (
    <ol class="generator-steps">
      {rendering.outputs.map((output) => (
        <li key={output.name}>
          <p class="lab-heading">
            <Prose text={output.title} />
          </p>
          <OutputText output={output} />
        </li>
      ))}
    </ol>
  );
}

export function OutputText({ output }: { readonly output: LabelledOutput }): VNode {
  const { name, language, lines, notes, evidence } = output;
  return (
    <CodeOutput title={name} fileName={name} language={language} content={lines}>
      {notes.map((note) => (
        <p key={note}>
          <Prose text={note} />
        </p>
      ))}
      <EvidenceLine evidence={evidence} />
    </CodeOutput>
  );
}

function EvidenceLine({ evidence }: { readonly evidence: Evidence }): VNode {
  return evidence.status === 'tested' ? (
    <p>
      <Badge tone="good">Tested</Badge> with <Prose text={evidence.testedWith} />.
    </p>
  ) : (
    <p>
      <Badge tone="warning">Untested</Badge> <Prose text={evidence.reason} />
    </p>
  );
}
