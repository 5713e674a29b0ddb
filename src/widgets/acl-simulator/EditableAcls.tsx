import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, inDigits } from '../../core/text/counted.ts';
import { Button } from '../../ui/Button.tsx';
import { Table } from '../../ui/Table.tsx';
import { RowActions } from './RowActions.tsx';

export const PAGE_SIZE = 10;

interface EditableAclsProps<Row> {
  /** What the system calls one row, and several. */
  readonly words: { readonly one: string; readonly many: string; readonly add: string };
  /** These count all ACLs, of which `rows` may be a selection. */
  readonly total: number;
  readonly flagged: number;
  readonly rows: readonly Row[];
  readonly cell: (row: Row, index: number) => VNode;
  /** The row that is being edited. */
  readonly open: Row | undefined;
  readonly onOpen: (row: Row | undefined) => void;
  /** Puts the new row first. */
  readonly onAdd: () => void;
  readonly onRemove: (row: Row, index: number) => void;
  /** Shown between the heading and the table. */
  readonly children?: ComponentChildren;
}

/** A list of ACLs in which the reader adds, edits and removes rows. */
export function EditableAcls<Row>(props: EditableAclsProps<Row>): VNode {
  const { words, total, flagged, rows, cell, open, onOpen, onAdd, onRemove, children } = props;
  const [additions, setAdditions] = useState(0);
  const head = useRef<HTMLDivElement>(null);

  function add(): void {
    onAdd();
    // A new key turns the table back to its first page, where the new row is.
    setAdditions(additions + 1);
  }

  function remove(row: Row, index: number): void {
    onRemove(row, index);
    // The button that had the focus may go with its row.
    head.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  const cells = (row: Row, index: number): readonly VNode[] => [
    cell(row, index),
    <RowActions
      key="actions"
      index={index}
      isOpen={row === open}
      onToggle={() => onOpen(row === open ? undefined : row)}
      onRemove={() => remove(row, index)}
    />,
  ];
  return (
    <div class="acl-table lab-field">
      <div class="acl-head lab-row" ref={head}>
        <p class="lab-heading">
          {counted(total, 'ACL')}
          {flagged > 0 && `, ${inDigits(flagged)} flagged`}
        </p>
        <Button look="quiet" onClick={add}>
          {words.add}
        </Button>
      </div>
      {children}
      {total > 0 && (
        <Table
          key={additions}
          label={words.many}
          headings={[words.one, 'Actions']}
          rows={rows}
          cells={cells}
          pageSize={PAGE_SIZE}
        />
      )}
    </div>
  );
}
