/** A search's outcome in each tenant. One that failed shows its error, and never a number. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { isSearching, MAX_HITS, type Hunt, type TenantResult } from '../../shared/api/mdr-hunts';
import { toQueue } from '../../shared/search/mdr-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Problem } from '../../shared/ui/Field';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { useTeam } from '../../shared/ui/mdr/desk';
import { mdrMessages } from '../../shared/ui/mdr/messages';
import { PageLink } from '../../shared/ui/PageLink';
import { ProgressBar } from '../../shared/ui/ProgressBar';
import { visible } from '../../shared/ui/text';
import { line } from '../../shared/ui/tokens';
import { huntMessages } from './messages';

/** Failures first, then by matches. */
function weightOf({ status, results_count = 0 }: TenantResult): number {
  return status === 'FAILED' ? Number.MAX_SAFE_INTEGER : results_count;
}

/** With `hunt`, figures lead to what they count. */
export function Results({ results, hunt }: { results: TenantResult[]; hunt?: Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const waiting = results.filter(isSearching).length;
  return (
    <>
      {waiting > 0 && (
        <ProgressBar label={t.progress} done={results.length - waiting} total={results.length} />
      )}
      <ul aria-label={t.results}>
        {results
          .toSorted((a, b) => weightOf(b) - weightOf(a))
          .map((result) => (
            <Result key={result.org_key} {...{ result, hunt }} />
          ))}
      </ul>
    </>
  );
}

function Result({ result, hunt }: { result: TenantResult; hunt?: Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const words = useMessages(mdrMessages);
  const { org_key: org, status, scope, error, results_count: count = 0 } = result;
  const { alert_count: alerts = 0, raised_count: raised = 0, unalerted_count: unalerted = 0 } = result;

  function figure(): ReactNode {
    if (status === 'FAILED') return <Pill $tone="critical">{t.FAILED}</Pill>;
    if (status !== 'COMPLETED') return <Muted>{t[status]}</Muted>;
    if (count === 0) return <Muted>{t.noMatches}</Muted>;
    if (!hunt) return t.matchCount(count);
    const state = { scope, query: hunt.query, time_range: hunt.window };
    return (
      <PageLink org={org} to={{ page: 'investigate', state }}>
        {t.matchCount(count)}
      </PageLink>
    );
  }
  const remarks = [
    scope === 'observations' && t.observationsOnly,
    hunt && count > MAX_HITS && t.capped({ max: MAX_HITS }),
    unalerted > 0 && t.unalerted(unalerted),
  ].filter(Boolean);
  return (
    <Item as="li" $gap={0}>
      <Row>
        <Clipped>{useTeam().nameOf(org)}</Clipped>
        <Spacer />
        <span style={{ flex: 'none' }}>{figure()}</span>
      </Row>
      {hunt && alerts > 0 && (
        <Row $gap={6}>
          <PageLink to={toQueue({ criteria: { threat_hunt_id: [hunt.id], customer: [org] } })}>
            {words.alerts(alerts)}
          </PageLink>
          {raised > 0 && <Muted>{t.raised(raised)}</Muted>}
        </Row>
      )}
      {error && <Problem>{visible(error)}</Problem>}
      {remarks.length > 0 && <Muted style={{ fontSize: 12 }}>{remarks.join(' ')}</Muted>}
    </Item>
  );
}

const Item = styled(Stack)`
  padding: 6px 0;

  & + & {
    border-top: ${line};
  }
`;
