import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Scenario } from '../../../core/acl/kafka/scenario.ts';
import { Button } from '../../../ui/Button.tsx';
import { Pending, useLate } from '../../../ui/Late.tsx';
import { toolUrl } from '../../../ui/share/tool-url.ts';

/** Takes a guide's scenario to the simulator's own page. The link is made only at the click. */
export function FullToolButton({ scenario }: { readonly scenario: Scenario }): VNode {
  const [wanted, setWanted] = useState<Scenario>();
  const load = useMemo(
    () => wanted && (async () => (await import('../../../core/acl/link.ts')).scenarioLink(wanted)),
    [wanted],
  );
  const link = useLate(load);
  const written = link.status === 'ready' ? link.part : undefined;
  useEffect(() => {
    if (written?.outcome === 'written') location.assign(toolUrl('acl-simulator', written.fragment));
  }, [written]);
  return (
    <>
      <Button onClick={() => setWanted({ ...scenario })}>Open in the full simulator</Button>
      {link.status === 'failed' && <Pending name="the full simulator" state={link} />}
      {written?.outcome === 'refused' && <p role="alert">{written.reason}</p>}
    </>
  );
}
