/** The short lists inside panels. */
import { useState, type ReactNode } from 'react';
import { MAX_SEARCH_DEPTH, type Page } from '../../shared/api/search';
import { searchVulnerabilities, type Vulnerability } from '../../shared/api/vulnerabilities';
import type { Filters } from '../../shared/search/state';
import { toVulnerabilities } from '../../shared/search/vulnerability-links';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';

import { visible } from '../../shared/ui/text';
import { Rated } from './columns';
import { idOf, productName } from './describe';
import { vulnerabilityMessages } from './messages';

const GROWTH = 5;

interface Props<Item> {
  /** It is read again when these change. */
  inputs: unknown;
  /** How many show at first. */
  first: number;
  load: (rows: number, signal: AbortSignal) => Promise<Page<Item>>;
  whenNone: string;
  children: (item: Item) => ReactNode;
}

export function GrowingList<Item>({ inputs, first, load, whenNone, children }: Props<Item>): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const [size, setSize] = useState(first);
  const request = useRequest([inputs, size], (signal) => load(size, signal));
  return (
    <Loaded request={request}>
      {({ rows, total }) => (
        <Stack as="ul" $gap={4} aria-busy={request.isLoading}>
          {rows.length === 0 && <Muted as="li">{whenNone}</Muted>}
          {rows.map((item, index) => (
            <Row as="li" key={index}>
              {children(item)}
            </Row>
          ))}
          {rows.length < Math.min(total, MAX_SEARCH_DEPTH) && (
            <li>
              <LinkButton onClick={() => setSize(Math.min(size * GROWTH, MAX_SEARCH_DEPTH))}>
                {t.showMore({ count: total - rows.length })}
              </LinkButton>
            </li>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** It leads to the vulnerability's own panel, in the list with these criteria. */
export function VulnerabilityLine({
  row,
  criteria,
  namesProduct,
}: {
  row: Vulnerability;
  criteria?: Filters;
  namesProduct?: boolean;
}): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { cve_id, risk_meter_score, severity, fixed_by, cve_description } = row.vuln_info;
  const fix = fixed_by && t.fixedIn({ version: fixed_by });
  const to = toVulnerabilities('cves', criteria, idOf(row));
  return (
    <Rated
      score={risk_meter_score}
      severity={severity}
      details={namesProduct ? [productName(row), fix] : [fix, cve_description]}
    >
      {useTenant().can(searchVulnerabilities) ? (
        <PageLink to={to}>{visible(cve_id)}</PageLink>
      ) : (
        visible(cve_id)
      )}
    </Rated>
  );
}
