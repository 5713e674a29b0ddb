import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ticketTimeline } from '../../core/renewal/ticket-timeline.ts';
import { duration } from '../../core/renewal/timeline.ts';
import { Slider } from './Slider.tsx';
import { FACTORS, HOUR, JITTERS, LIVES, MINUTE } from './stops.ts';
import { TimelineTool } from './TimelineTool.tsx';

/** Opens on Kafka's defaults. */
export function TicketTimeline(): VNode {
  const [lifeMs, setLifeMs] = useState(10 * HOUR);
  const [minWaitMs, setMinWaitMs] = useState(MINUTE);
  const [factor, setFactor] = useState(0.8);
  const [jitter, setJitter] = useState(0.05);
  return (
    <TimelineTool title="Ticket renewal" timeline={ticketTimeline({ lifeMs, minWaitMs, factor, jitter })}>
      <Slider
        label="Ticket lifetime"
        hint="Set by the KDC"
        stops={LIVES}
        inWords={duration}
        value={lifeMs}
        onChange={setLifeMs}
      />
      <Slider
        label="Least wait"
        hint="`sasl.kerberos.min.time.before.relogin`"
        stops={[1, 5, 15, 60].map((minutes) => minutes * MINUTE)}
        inWords={duration}
        value={minWaitMs}
        onChange={setMinWaitMs}
      />
      <Slider
        label="Window factor"
        hint="`sasl.kerberos.ticket.renew.window.factor`"
        stops={FACTORS}
        value={factor}
        onChange={setFactor}
      />
      <Slider
        label="Jitter"
        hint="`sasl.kerberos.ticket.renew.jitter`"
        stops={JITTERS}
        value={jitter}
        onChange={setJitter}
      />
    </TimelineTool>
  );
}
