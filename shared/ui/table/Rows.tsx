import type { ReactNode } from 'react';

export interface RowsProps {
  headings: string[];
  rows: ReactNode[][];
}

/** The head and the body of a table that is drawn whole. */
export function Rows({ headings, rows }: RowsProps): ReactNode {
  return (
    <>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </>
  );
}
