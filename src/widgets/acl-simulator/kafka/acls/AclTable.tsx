import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { lintingAcls } from '../../../../core/acl/kafka/lint.ts';
import { type Acl, WILDCARD } from '../../../../core/acl/kafka/model.ts';
import { policyOf } from '../../../../core/acl/kafka/scenario.ts';
import { counted } from '../../../../core/text/counted.ts';
import { Button } from '../../../../ui/Button.tsx';
import { CheckField } from '../../../../ui/fields/ChoiceFields.tsx';
import { TextField } from '../../../../ui/fields/TextField.tsx';
import { Table } from '../../../../ui/Table.tsx';
import { useSteps } from '../../../../ui/use-steps.ts';
import { RowActions } from '../../RowActions.tsx';
import { topicsOf } from '../ask/starters.ts';
import type { Editing } from '../editing.ts';
import { AclCell } from './AclCell.tsx';

const PAGE_SIZE = 10;

export function AclTable({
  scenario,
  edit,
  deciding,
}: Editing & { readonly deciding: ReadonlySet<Acl> | undefined }): VNode {
  const { acls, version, superUsers, allowEveryoneIfNoAclFound, principal, question } = scenario;
  const [open, setOpen] = useState<Acl>();
  const [search, setSearch] = useState('');
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const [additions, setAdditions] = useState(0);
  const head = useRef<HTMLDivElement>(null);
  const { result } = useSteps(
    () => lintingAcls(policyOf(scenario)),
    [acls, version, superUsers, allowEveryoneIfNoAclFound],
  );
  const findings = useMemo(() => new Map(result?.map((finding) => [finding.acl, finding])), [result]);

  const isLong = acls.length > PAGE_SIZE;
  const wanted = search.trim().toLowerCase();
  const isFound = (acl: Acl): boolean =>
    (!onlyFlagged || findings.has(acl)) &&
    `${acl.principal} ${acl.resourceName} ${acl.host}`.toLowerCase().includes(wanted);
  const rows = isLong && (wanted || onlyFlagged) ? acls.filter((acl) => acl === open || isFound(acl)) : acls;

  function replace(acl: Acl, next: Acl): void {
    edit({ acls: acls.with(acls.indexOf(acl), next) });
    if (acl === open) setOpen(next);
  }

  function add(): void {
    const resourceName = topicsOf(question)[0] ?? '';
    const acl: Acl = {
      permission: 'ALLOW',
      principal,
      host: WILDCARD,
      operation: 'READ',
      resourceType: 'TOPIC',
      patternType: 'LITERAL',
      resourceName,
    };
    edit({ acls: [acl, ...acls] });
    setOpen(acl);
    // A new key turns the table back to its first page, where the new row is.
    setAdditions(additions + 1);
  }

  function remove(acl: Acl): void {
    edit({ acls: acls.filter((other) => other !== acl) });
    // The button that had the focus may go with its row.
    head.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  const cells = (acl: Acl, index: number): readonly VNode[] => [
    <AclCell
      key="acl"
      acl={acl}
      isOpen={acl === open}
      isDeciding={deciding?.has(acl) ?? false}
      finding={findings.get(acl)}
      onChange={(next) => replace(acl, next)}
    />,
    <RowActions
      key="actions"
      index={index}
      isOpen={acl === open}
      onToggle={() => setOpen(acl === open ? undefined : acl)}
      onRemove={() => remove(acl)}
    />,
  ];
  return (
    <div class="acl-table lab-field">
      <div class="acl-head lab-row" ref={head}>
        <p class="lab-heading">
          {counted(acls.length, 'ACL')}
          {findings.size > 0 && `, ${findings.size.toLocaleString('en')} flagged`}
        </p>
        <Button look="quiet" onClick={add}>
          Add an ACL
        </Button>
      </div>
      {isLong && (
        <div class="lab-grid">
          <TextField
            label="Find a principal, name or host"
            placeholder="Find"
            hideLabel
            value={search}
            onChange={setSearch}
          />
          <CheckField label="Only flagged ACLs" value={onlyFlagged} onChange={setOnlyFlagged} />
        </div>
      )}
      {acls.length > 0 ? (
        <Table
          key={additions}
          label="ACLs"
          headings={['ACL', 'Actions']}
          rows={rows}
          cells={cells}
          pageSize={PAGE_SIZE}
        />
      ) : (
        <p class="lab-card lab-muted">With no ACLs, only the broker's settings decide.</p>
      )}
    </div>
  );
}
