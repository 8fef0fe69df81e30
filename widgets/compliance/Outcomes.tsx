import { useState, type ReactNode } from 'react';
import type { Page } from '../../shared/api/search';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Muted, Stack } from '../../shared/ui/layout';
import { Tabs } from '../../shared/ui/Panel';
import { Notice } from '../../shared/ui/States';
import { complianceMessages } from './messages';

const SHOWN_AT_FIRST = 8;
const SHOWN_NEXT = 100;
const KINDS = ['failing', 'passing', 'withoutResult'] as const;

interface Checked {
  compliance_result: boolean | null;
}

function kindOf({ compliance_result }: Checked): (typeof KINDS)[number] {
  return compliance_result === true ? 'passing' : compliance_result === false ? 'failing' : 'withoutResult';
}

/** A device's rules or a rule's devices, parted into those that fail and those that pass. */
export function Outcomes<Row extends Checked>({
  page: { rows, total },
  children,
}: {
  page: Page<Row>;
  children: (row: Row) => ReactNode;
}): ReactNode {
  const t = useMessages(complianceMessages);
  const [chosen, setChosen] = useState<string>();
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const groups = KINDS.map((id) => ({ id, own: rows.filter((row) => kindOf(row) === id) }));
  const shown = groups.find(({ id }) => id === chosen) ?? groups.find(({ own }) => own.length > 0);
  if (!shown) return <Muted>{t.noResults}</Muted>;
  const tabs = groups
    .filter(({ id, own }) => id !== 'withoutResult' || own.length > 0)
    .map(({ id, own }) => ({ id, label: t.counted({ label: t[id], count: own.length }) }));
  const hidden = shown.own.length - limit;
  return (
    <Stack $gap={8}>
      {total > rows.length && <Notice tone="warning">{t.partial}</Notice>}
      <Tabs label={t.outcome} tabs={tabs} current={shown.id} onChange={setChosen}>
        <Stack as="ul" $gap={4} style={{ margin: 0, padding: 0, listStyle: 'none' }}>
          {shown.own.slice(0, limit).map((row, index) => (
            <li key={index}>{children(row)}</li>
          ))}
          {hidden > 0 && (
            <li>
              <LinkButton onClick={() => setLimit(limit + SHOWN_NEXT)}>
                {t.showMore({ count: Math.min(hidden, SHOWN_NEXT) })}
              </LinkButton>
            </li>
          )}
        </Stack>
      </Tabs>
    </Stack>
  );
}
