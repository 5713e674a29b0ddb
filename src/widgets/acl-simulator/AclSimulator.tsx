import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ACL_LINK, type AclLink } from '../../core/acl/link.ts';
import { Examples } from '../../ui/Examples.tsx';
import { LinkOpener } from '../../ui/share/LinkOpener.tsx';
import { ShareButton } from '../../ui/share/ShareButton.tsx';
import { Tool } from '../../ui/Tool.tsx';
import { EXAMPLES } from './kafka/examples.ts';
import { KafkaSimulator } from './kafka/KafkaSimulator.tsx';

/** The simulator's own page. Its state is what a link holds, and `system` says which model answers. */
export function AclSimulator(): VNode {
  const [state, setState] = useState<AclLink>({ system: 'kafka', ...EXAMPLES[0].scenario });
  const [opening, setOpening] = useState(0);

  function open(opened: AclLink): void {
    setState(opened);
    setOpening((count) => count + 1);
  }

  const share = (
    <ShareButton
      format={ACL_LINK}
      state={() => state}
      holds="The link holds the ACLs, the settings, the principal and the question, but none of the pasted text."
    />
  );
  return (
    <Tool title="ACL simulator" speaksFor={`Kafka ${state.version}`} actions={share}>
      <LinkOpener format={ACL_LINK} onOpen={open} />
      <Examples examples={EXAMPLES} onPick={({ scenario }) => open({ system: 'kafka', ...scenario })} />
      <KafkaSimulator
        key={opening}
        scenario={state}
        edit={(patch) => setState((old) => ({ ...old, ...patch }))}
      />
    </Tool>
  );
}
