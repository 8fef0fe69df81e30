/** A tile's numbers. Each is a link to the list whose total it is. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../catalogue';
import { Clipped, Row } from '../layout';
import { PageLink } from '../PageLink';
import { useFormats } from '../Time';
import { color, line } from '../tokens';
import { tileMessages } from './messages';
import type { FigureTable, Headline } from './tile';

export function Headlines({ headlines }: { headlines: Headline[] }): ReactNode {
  const t = useMessages(tileMessages);
  const { number } = useFormats();
  return (
    <Large $wrap>
      {headlines.map(({ label, value, to }) => (
        <PageLink key={label} to={to} aria-label={t.figure({ name: label, value })}>
          <strong>{number(value)}</strong>
          <span>{label}</span>
        </PageLink>
      ))}
    </Large>
  );
}

export function Figures({ title, table }: { title: string; table: FigureTable }): ReactNode {
  const t = useMessages(tileMessages);
  const { number } = useFormats();
  const { heading, columns, rows } = table;
  const isSingle = columns.length === 1;
  return (
    <Table aria-label={title} data-single={isSingle}>
      <thead>
        <tr>
          {[heading, ...columns.map(({ label }) => label)].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} title={row.title}>
            <th scope="row">
              <Row>
                {row.color && <Swatch style={{ background: row.color }} />}
                <Clipped>{row.label}</Clipped>
              </Row>
            </th>
            {columns.map(({ label: column }, at) => {
              const figure = row.figures[at];
              const name = isSingle ? row.label : t.cell({ row: row.label, column });
              return (
                <td key={column}>
                  {figure ? (
                    <PageLink to={figure.to} aria-label={t.figure({ name, value: figure.value })}>
                      {number(figure.value)}
                    </PageLink>
                  ) : (
                    '—'
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export const Swatch = styled.span`
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 2px;
`;

const Large = styled(Row)`
  flex: none;
  gap: 4px 24px;

  a {
    display: grid;
    gap: 0;
    color: ${color.muted};
    font-size: 12px;
  }
  a:hover {
    text-decoration: none;
  }
  strong {
    color: ${color.text};
    font-size: 22px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 28px;
  }
  a:hover > * {
    color: ${color.accent};
  }
`;

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;

  th,
  td {
    height: 26px;
    padding: 0 0 0 16px;
    font-weight: 400;
    text-align: end;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    max-width: 0;
    padding: 0;
    text-align: start;
  }
  thead th {
    color: ${color.muted};
    font-size: 12px;
  }
  tbody tr + tr {
    border-top: ${line};
  }
  a {
    justify-content: flex-end;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
  }

  /* With one figure to a row, the headings are only read out, and the whole row is its link. */
  &[data-single='true'] {
    thead {
      position: absolute;
      clip-path: inset(50%);
    }
    &,
    tbody tr {
      position: relative;
    }
    tbody tr:hover {
      color: ${color.accent};
    }
    a::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
`;
