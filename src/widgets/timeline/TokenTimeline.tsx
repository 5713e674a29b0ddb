import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { duration } from '../../core/renewal/timeline.ts';
import { tokenTimeline } from '../../core/renewal/token-timeline.ts';
import { Slider } from './Slider.tsx';
import { FACTORS, HOUR, JITTERS, LIVES, MINUTE } from './stops.ts';
import { TimelineTool } from './TimelineTool.tsx';

const DEFAULT_MARGINS = { minWaitMs: MINUTE, bufferMs: 5 * MINUTE };

/** Opens on Kafka's defaults. */
export function TokenTimeline(): VNode {
  const [lifeMs, setLifeMs] = useState(HOUR);
  const [maxSessionMs, setMaxSessionMs] = useState(0);
  const [factor, setFactor] = useState(0.8);
  const [jitter, setJitter] = useState(0.05);
  const timeline = tokenTimeline({ ...DEFAULT_MARGINS, lifeMs, maxSessionMs, factor, jitter });
  return (
    <TimelineTool title="Token refresh" timeline={timeline}>
      <Slider
        label="Token lifetime"
        hint="Set by the provider"
        stops={LIVES}
        inWords={duration}
        value={lifeMs}
        onChange={setLifeMs}
      />
      <Slider
        label="Longest session"
        hint="`connections.max.reauth.ms`, on the broker"
        stops={[0, ...LIVES]}
        inWords={(ms) => (ms > 0 ? duration(ms) : '0 (no limit)')}
        value={maxSessionMs}
        onChange={setMaxSessionMs}
      />
      <Slider
        label="Window factor"
        hint="`sasl.login.refresh.window.factor`"
        stops={FACTORS}
        value={factor}
        onChange={setFactor}
      />
      <Slider
        label="Jitter"
        hint="`sasl.login.refresh.window.jitter`"
        stops={JITTERS}
        value={jitter}
        onChange={setJitter}
      />
    </TimelineTool>
  );
}
