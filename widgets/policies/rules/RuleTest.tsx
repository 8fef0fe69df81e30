import { useState, type ReactNode } from 'react';
import { searchDevices } from '../../../shared/api/devices';
import { observationSearch, processSearch, type SearchCalls } from '../../../shared/api/investigate';
import type { PolicyRule } from '../../../shared/api/policy';
import type { SearchFilter } from '../../../shared/api/search';
import type { Counts } from '../../../shared/api/search-jobs';
import type { Client } from '../../../shared/client/client';
import type { Pace } from '../../../shared/client/poll';
import { cancelJob, untilDone } from '../../../shared/client/search-jobs';
import { deviceIdsWith } from '../../../shared/devices/ids';
import { isSearchable, queryForRule } from '../../../shared/policies/rule-query';
import { useMessages } from '../../../shared/ui/catalogue';
import { SelectField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { Clipped, Code, Muted, Row, Spacer, Stack, Strong } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { fileName, visible } from '../../../shared/ui/text';
import { useFormats } from '../../../shared/ui/Time';
import { policyMessages } from '../messages';
import { ruleMessages } from './messages';

/** The first try, and 20 more. */
const TEST_PACE: Pace = { delay: 1000, maxTries: 21 };
const MAX_DEVICES = 500;
/** More would make the link's address too long. */
const MAX_LINKED_DEVICES = 100;
const TOP = 5;
const PERIODS = ['-1d', '-1w', '-2w', '-1M'] as const;
const SCOPES = ['ownDevices', 'recorded', 'allDevices'] as const;

/** Every process is on record only with Enterprise EDR. */
export function useRuleSearch(): SearchCalls {
  return useTenant().whyNot(processSearch.startCounts) ? observationSearch : processSearch;
}

async function count(
  client: Client,
  calls: SearchCalls,
  filter: SearchFilter,
  signal: AbortSignal,
): Promise<Counts> {
  const terms = { fields: ['process_name', 'device_name', 'device_id'], rows: MAX_DEVICES };
  const jobId = await client.call(calls.startCounts, { body: { ...filter, terms } }, signal);
  const ask = (): Promise<Counts> =>
    client.call(calls.counts, { params: { jobId }, query: { limit: MAX_DEVICES } }, signal);
  let counts: Counts | undefined;
  try {
    return (counts = await untilDone(ask, TEST_PACE, signal));
  } finally {
    if (signal.aborted || counts?.isDone === false) cancelJob(client, jobId);
  }
}

/** What the rule would have applied to. */
export function RuleTest({ rule, policyId }: { rule: PolicyRule; policyId: number }): ReactNode {
  const t = useMessages(ruleMessages);
  const { devices } = useMessages(policyMessages);
  const { client, can } = useTenant();
  const formats = useFormats();
  const calls = useRuleSearch();
  const type = calls === processSearch ? 'processes' : 'observations';
  const [chosen, setScope] = useState<(typeof SCOPES)[number]>('ownDevices');
  const [range, setRange] = useState<(typeof PERIODS)[number]>('-2w');
  const members = useRequest([policyId], async (signal) => ({
    ids: can(searchDevices)
      ? (await deviceIdsWith(client, { policy_id: [policyId] }, signal))?.map(String)
      : undefined,
  }));
  const isOwn = chosen === 'ownDevices';
  const ids = isOwn ? members.data?.ids : undefined;
  const isUnlisted = isOwn && !ids && !members.isLoading;
  const query = queryForRule(rule, isUnlisted || chosen === 'recorded' ? policyId : undefined);
  // An empty list as a criterion would match every device.
  const isResting = isOwn && !isUnlisted && !ids?.length;
  const filter = { query, criteria: ids && { device_id: ids }, time_range: { window: range } };
  const request = useRequest(
    [filter, type],
    isResting ? undefined : (signal) => count(client, calls, filter, signal),
  );
  const linked =
    ids?.length && ids.length <= MAX_LINKED_DEVICES ? { criteria: { device_id: ids } } : undefined;

  function result({ found, facets, isDone }: Counts): ReactNode {
    const valuesOf = (name: string): Counts['facets'][number]['values'] =>
      facets.find(({ field }) => field === name)?.values ?? [];
    const reached = valuesOf('device_id').length;
    const reach = reached >= MAX_DEVICES ? t.atLeast({ devices: devices(reached) }) : devices(reached);
    const top = (title: string, field: string): ReactNode => (
      <Section title={title}>
        {valuesOf(field)
          .slice(0, TOP)
          .map(({ id, name, total }) => (
            <Row key={id}>
              <Clipped title={visible(name)}>{visible(fileName(name))}</Clipped>
              <Spacer />
              <Muted>{formats.number(total)}</Muted>
            </Row>
          ))}
      </Section>
    );
    return (
      <>
        {!isDone && <Notice tone="warning">{t.timedOut}</Notice>}
        <Strong role="status">
          {found > 0 ? t.matched({ found: t[type](found), devices: reach }) : isDone && t.noMatch}
        </Strong>
        {found > 0 && (
          <FieldPairs style={{ columnGap: 24 }}>
            {top(t.topPrograms, 'process_name')}
            {top(t.topDevices, 'device_name')}
          </FieldPairs>
        )}
      </>
    );
  }

  return (
    <Stack as="section" aria-label={t.testTitle}>
      <FieldPairs>
        <SelectField
          label={t.scope}
          options={SCOPES}
          labelOf={(one) => t[one]}
          value={chosen}
          onChange={setScope}
        />
        <SelectField
          label={t.period}
          options={PERIODS}
          labelOf={(one) => t[one]}
          value={range}
          onChange={setRange}
        />
      </FieldPairs>
      {!isSearchable(rule.operation) && <Notice>{t.unsearchable}</Notice>}
      {isUnlisted && (
        <Notice tone="warning">
          {t.unlisted} {members.error?.message}
        </Notice>
      )}
      {ids?.length === 0 ? (
        <Notice>{t.noDevices}</Notice>
      ) : (
        <Loaded
          request={
            request.isLoading || isResting ? { ...request, isLoading: true, data: undefined } : request
          }
          failureTitle={t.testFailed}
        >
          {result}
        </Loaded>
      )}
      <Code>{visible(query)}</Code>
      <Row $wrap>
        <Muted style={{ flex: '1 1 200px' }}>
          {t.estimate} {type === 'observations' && t.onlyObservations}
        </Muted>
        <PageLink
          to={{ page: 'investigate', state: { scope: type, query, time_range: { range }, ...linked } }}
        >
          {isOwn && !isUnlisted && !linked ? t.openSearchOnAll : t.openSearch}
        </PageLink>
      </Row>
    </Stack>
  );
}
