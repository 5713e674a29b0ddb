import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LATEST_KAFKA } from '../../core/facts/versions.ts';
import { inputToShare, MAPPING_LINK, type MappingInput } from '../../core/principal/link.ts';
import type { RuleEdit } from '../../core/principal/mapping.ts';
import { readRuleSource } from '../../core/principal/rule-source/read.ts';
import { traceName } from '../../core/principal/rule-source/trace.ts';
import { edited } from '../../core/text/span.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Examples } from '../../ui/Examples.tsx';
import { TextField } from '../../ui/fields/TextField.tsx';
import { LinkOpener } from '../../ui/share/LinkOpener.tsx';
import { ShareButton } from '../../ui/share/ShareButton.tsx';
import { Columns, Tool } from '../../ui/Tool.tsx';
import { Verdict } from '../../ui/Verdict.tsx';
import { CopyRules } from './CopyRules.tsx';
import { EXAMPLES, FIRST_EXAMPLE } from './examples.ts';
import { NamesField } from './NamesField.tsx';
import { Reasoning } from './Reasoning.tsx';
import { RulesField } from './RulesField.tsx';
import { useNames } from './use-names.ts';
import { nameVerdict, obstacle } from './verdicts.tsx';
import './mapping.css';

const NAME_HINTS = {
  ssl: 'PEM, a Kubernetes Secret, openssl or keytool output, or many names, one on each line.',
  kerberos: 'One principal, or many, one on each line.',
} as const;

const LINK_HOLDS =
  'The link holds the rules, the names and super.users. It holds no certificate, key or other pasted text.';

export function PrincipalMapping(): VNode {
  const [input, setInput] = useState(FIRST_EXAMPLE);
  const update = (changes: Partial<MappingInput>): void => setInput((before) => ({ ...before, ...changes }));
  const fix = (edit: RuleEdit): void => update({ rules: edited(input.rules, edit) });

  const { rules, kind, place, realm } = input;
  const source = useMemo(() => readRuleSource(rules, kind, place), [rules, kind, place]);
  const read = useNames(input.names, source.kind);
  const [row] = read.names;
  const mapping = useMemo(() => traceName(source, realm, row?.name ?? ''), [source, realm, row?.name]);
  const blocked = obstacle(source, mapping, read);
  const verdict = blocked ?? (row && nameVerdict(source, mapping, row));

  const share = (
    <ShareButton format={MAPPING_LINK} state={() => inputToShare(input, read.names)} holds={LINK_HOLDS} />
  );
  return (
    <Tool title="Principal mapping" speaksFor={`Kafka ${LATEST_KAFKA}`} actions={share}>
      <LinkOpener format={MAPPING_LINK} onOpen={setInput} />
      <Examples examples={EXAMPLES} onPick={(example) => setInput(example.input)} />
      <Columns
        input={
          <>
            <RulesField input={input} source={source} notes={mapping.notes} update={update} />
            <NamesField
              kind={source.kind}
              value={input.names}
              onChange={(names) => update({ names })}
              read={read}
              rows={3}
              hint={NAME_HINTS[source.kind]}
            />
            {source.kind === 'kerberos' && (
              <TextField label="Default realm" value={realm} onChange={(typed) => update({ realm: typed })} />
            )}
          </>
        }
        answer={
          <>
            {verdict && <Verdict {...verdict} />}
            {row && !blocked && <Reasoning row={row} rules={source.rules} mapping={mapping} onFix={fix} />}
          </>
        }
      />
      <Disclosure summary="Copy the rules, escaped for each place">
        <CopyRules source={source} />
      </Disclosure>
    </Tool>
  );
}
