/** What a rule would match among the alerts that are already there. */
import type { ReactNode } from 'react';
import { facetQueue, searchQueue, type QueueAlert } from '../../shared/api/mdr-queue';
import type { RuleMatch } from '../../shared/api/mdr-suppressions';
import type { FacetValue } from '../../shared/api/search';
import { bracketed, narrow } from '../../shared/query/escape';
import { useMessages } from '../../shared/ui/catalogue';
import { useSettled } from '../../shared/ui/hooks';
import { Muted, Row } from '../../shared/ui/layout';
import { useTeam } from '../../shared/ui/mdr/desk';
import { Section } from '../../shared/ui/Panel';
import { useRequest, type Request } from '../../shared/ui/request';
import { Severity } from '../../shared/ui/Severity';
import { Loaded, Notice } from '../../shared/ui/States';
import { agoCell, twoLines } from '../../shared/ui/table/contents';
import { useFormats } from '../../shared/ui/Time';
import { ruleMessages } from './messages';

const ROWS = 3;
const MAX_CUSTOMERS = 50;
const TYPING_PAUSE = 300;
const CLOSABLE = 'workflow_status:OPEN AND mdr_workflow_status:UNCLAIMED AND -suppression_rule_id:*';

interface Matches {
  rows: QueueAlert[];
  total: number;
  customers: FacetValue[];
  threats: number;
  closable: number;
}

export function usePreview(match: RuleMatch | undefined, orgs: string[]): Request<Matches> {
  const { client } = useTeam();
  const wanted = match && { ...match, criteria: { ...match.criteria, customer: orgs } };
  const key = JSON.stringify(wanted);
  const settled = useSettled(key, TYPING_PAUSE);

  async function load(filter: RuleMatch, signal: AbortSignal): Promise<Matches> {
    const terms = { fields: ['customer', 'determination_value'], rows: MAX_CUSTOMERS };
    const query = narrow(filter.query, bracketed(CLOSABLE));
    const [page, [customers, determinations], open] = await Promise.all([
      client.call(searchQueue, { body: { ...filter, rows: ROWS } }, signal),
      client.call(facetQueue, { body: { ...filter, terms } }, signal),
      client.call(searchQueue, { body: { ...filter, query, rows: 0 } }, signal),
    ]);
    const threats = determinations?.values.find(({ id }) => id === 'TRUE_POSITIVE')?.total ?? 0;
    return { ...page, customers: customers?.values ?? [], threats, closable: open.total };
  }
  const request = useRequest(settled, wanted && ((signal) => load(wanted, signal)));
  return { ...request, isLoading: request.isLoading || settled !== key };
}

export function Preview({
  request,
  children,
}: {
  request: Request<Matches>;
  children: ReactNode;
}): ReactNode {
  const t = useMessages(ruleMessages);
  const { nameOf } = useTeam();
  const { number } = useFormats();
  return (
    <Section title={t.preview}>
      <Loaded request={request} failureTitle={t.previewFailed}>
        {({ rows, total, customers, threats }) => (
          <>
            <p role="status">
              {total === 0 ? t.matchedNone : t.matched(total)}{' '}
              <Muted>{customers.map(({ id, total }) => `${nameOf(id)} ${number(total)}`).join(' · ')}</Muted>
            </p>
            {threats > 0 && <Notice tone="warning">{t.threats(threats)}</Notice>}
            {rows.map(({ key, org_key, alert }) => (
              <Row key={key}>
                <Severity value={alert.severity} />
                {twoLines(
                  alert.reason ?? '',
                  [nameOf(org_key), alert.device_name].filter(Boolean).join(' · '),
                )}
                {agoCell(alert.backend_timestamp)}
              </Row>
            ))}
            {children}
          </>
        )}
      </Loaded>
    </Section>
  );
}
