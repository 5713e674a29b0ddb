import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { lintEntries } from '../../../core/acl/j-broker/lint.ts';
import { describeEntry, type Entry, OPERATIONS, RESOURCE_TYPES } from '../../../core/acl/j-broker/model.ts';
import { counted } from '../../../core/text/counted.ts';
import { Button } from '../../../ui/Button.tsx';
import { CheckField, SelectField } from '../../../ui/fields/ChoiceFields.tsx';
import { verbatimOptions } from '../../../ui/fields/option.ts';
import { TextField } from '../../../ui/fields/TextField.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { Table } from '../../../ui/Table.tsx';
import { Badge } from '../../../ui/Verdict.tsx';
import { RowActions } from '../RowActions.tsx';
import type { Editing } from './editing.ts';

export function EntryTable({
  scenario,
  edit,
  deciding,
}: Editing & { readonly deciding: Entry | undefined }): VNode {
  const { entries, superUsers, principal, resourceName } = scenario;
  const [open, setOpen] = useState<Entry>();
  const [additions, setAdditions] = useState(0);
  const head = useRef<HTMLDivElement>(null);
  const flags = useMemo(() => lintEntries({ entries, superUsers }), [entries, superUsers]);

  function add(): void {
    const entry: Entry = {
      principal,
      resourceType: 'topic',
      resourceName,
      prefix: false,
      operation: 'consume',
      allow: true,
    };
    edit({ entries: [entry, ...entries] });
    setOpen(entry);
    // A new key turns the table back to its first page, where the new row is.
    setAdditions(additions + 1);
  }

  function cells(entry: Entry, index: number): readonly VNode[] {
    const flag = flags.get(entry);
    const change = (patch: Partial<Entry>): void => {
      const next = { ...entry, ...patch };
      edit({ entries: entries.with(index, next) });
      setOpen(next);
    };
    const remove = (): void => {
      edit({ entries: entries.toSpliced(index, 1) });
      head.current?.querySelector('button')?.focus({ preventScroll: true });
    };
    return [
      <div key="entry" class={entry === deciding ? 'acl-cell acl-deciding' : 'acl-cell'}>
        <p>
          <Prose text={describeEntry(entry)} />
        </p>
        {entry === open && <EntryFields entry={entry} change={change} />}
        {flag && (
          <p class="lab-muted">
            <Badge tone="warning">{flag.kind === 'dead' ? 'Dead' : 'Wide'}</Badge>{' '}
            <Prose text={flag.message} />
          </p>
        )}
      </div>,
      <RowActions
        key="actions"
        index={index}
        isOpen={entry === open}
        onToggle={() => setOpen(entry === open ? undefined : entry)}
        onRemove={remove}
      />,
    ];
  }

  return (
    <div class="acl-table lab-field">
      <div class="acl-head lab-row" ref={head}>
        <p class="lab-heading">
          {counted(entries.length, 'ACL')}
          {flags.size > 0 && `, ${flags.size.toLocaleString('en')} flagged`}
        </p>
        <Button look="quiet" onClick={add}>
          Add an entry
        </Button>
      </div>
      {entries.length > 0 && (
        <Table
          key={additions}
          label="Entries"
          headings={['Entry', 'Actions']}
          rows={entries}
          cells={cells}
          pageSize={10}
        />
      )}
    </div>
  );
}

interface EntryFieldsProps {
  readonly entry: Entry;
  readonly change: (patch: Partial<Entry>) => void;
}

function EntryFields({ entry, change }: EntryFieldsProps): VNode {
  return (
    <div class="lab-grid">
      <TextField label="principal" value={entry.principal} onChange={(principal) => change({ principal })} />
      <SelectField
        label="operation"
        options={verbatimOptions(OPERATIONS)}
        value={entry.operation}
        onChange={(operation) => change({ operation })}
      />
      <SelectField
        label="resource_type"
        options={verbatimOptions(RESOURCE_TYPES)}
        value={entry.resourceType}
        onChange={(resourceType) => change({ resourceType })}
      />
      <TextField
        label="resource_name"
        value={entry.resourceName}
        onChange={(resourceName) => change({ resourceName })}
      />
      <CheckField label="prefix" value={entry.prefix} onChange={(prefix) => change({ prefix })} />
      <CheckField label="allow" value={entry.allow} onChange={(allow) => change({ allow })} />
    </div>
  );
}
