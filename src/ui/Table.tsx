import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inDigits } from '../core/text/counted.ts';
import { Button } from './Button.tsx';
import './panels.css';

interface TableProps<Row> {
  readonly label: string;
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** One cell per heading. `index` counts through all rows, not just this page's. */
  readonly cells: (row: Row, index: number) => readonly ComponentChildren[];
  readonly pageSize?: number;
}

/** Draws one page of rows at a time, so that ten thousand cost no more than fifty. */
export function Table<Row>({ label, headings, rows, cells, pageSize = 50 }: TableProps<Row>): VNode {
  const [wantedPage, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(rows.length / pageSize) - 1);
  const page = Math.min(wantedPage, lastPage);
  const first = page * pageSize;
  const shown = rows.slice(first, first + pageSize);
  return (
    <div class="lab-stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table */}
      <section class="lab-table" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, offset) => (
              <tr>
                {cells(row, first + offset).map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {lastPage > 0 && (
        <div class="lab-row">
          <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
            Previous
          </Button>
          <Button disabled={page === lastPage} onClick={() => setPage(page + 1)}>
            Next
          </Button>
          <span class="lab-muted" aria-live="polite">
            Rows {first + 1}–{first + shown.length} of {inDigits(rows.length)}
          </span>
        </div>
      )}
    </div>
  );
}
