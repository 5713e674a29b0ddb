import type { VNode } from 'preact';
import { BUNDLE_FOLDER, bundle } from '../../core/setup/broker/bundle.ts';
import { renderBroker } from '../../core/setup/broker/render.ts';
import { resolveBrokerDraft } from '../../core/setup/form/broker/resolve.ts';
import type { Draft } from '../../core/setup/form/draft.ts';
import type { Field } from '../../core/setup/form/field.ts';
import type { Setup } from '../../core/setup/model.ts';
import type { LabelledOutput, Rendering } from '../../core/setup/output.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/download.ts';

type Labelled = Rendering<LabelledOutput> | undefined;

export function brokerSide(
  draft: Draft,
  setup: Setup | undefined,
): { fields: readonly Field[]; rendering: Labelled } {
  if (setup?.service !== 'self-managed') return { fields: [], rendering: undefined };
  const form = resolveBrokerDraft(draft, setup);
  return { fields: form.fields, rendering: form.setup && renderBroker(form.setup) };
}

export function ZipButton({
  broker,
  client,
}: {
  readonly broker: Labelled;
  readonly client: Labelled;
}): VNode | null {
  if (broker?.outcome !== 'rendered') return null;
  const clientOutputs = client?.outcome === 'rendered' ? client.outputs : [];
  const save = (): void => download(`${BUNDLE_FOLDER}.zip`, bundle([...broker.outputs, ...clientOutputs]));
  return (
    <div class="lab-row">
      <Button look="primary" onClick={save}>
        Download all as a zip
      </Button>
      <span class="lab-muted">
        {clientOutputs.length > 0 ? 'Broker and client files' : 'Broker files only'}, with the steps in a
        README.
      </span>
    </div>
  );
}
