import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/notification-rules';
import { listWatchlists } from '../../../shared/api/watchlists';
import { ALERT_FIELDS } from '../../../shared/query/alert-fields';
import { parseQuery } from '../../../shared/query/parse';
import { describeProblem } from '../../../shared/query/problems';
import { useMessages } from '../../../shared/ui/catalogue';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { FieldPairs } from '../../../shared/ui/FieldPairs';
import { PASSING_TIME, useSettled } from '../../../shared/ui/hooks';
import { useLabel } from '../../../shared/ui/labels';
import { Muted } from '../../../shared/ui/layout';
import { Failure } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { ChoiceField } from '../ChoiceField';
import { ruleMessages } from '../messages';
import { RuleDialog } from './RuleDialog';

const SEVERITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const TYPES = [
  'CB_ANALYTICS',
  'WATCHLIST',
  'DEVICE_CONTROL',
  'CONTAINER_RUNTIME',
  'HOST_BASED_FIREWALL',
  'INTRUSION_DETECTION_SYSTEM',
];
/** No org key has a space. */
const ALL_CUSTOMERS = 'all customers';

export function AlertRuleDialog({
  rule,
  choices,
}: {
  rule?: api.AlertRule;
  choices: api.RuleChoices;
}): ReactNode {
  const t = useMessages(ruleMessages);
  const label = useLabel();
  const { client, tenant } = useTenant();
  const [start] = useState(() => {
    const { minimumSeverity = 7, alertTypes = [], watchlistIds = [], query = '' } = rule ?? {};
    const { orgKeys = [tenant.org_key], allCustomers = false, threatSuppression = 'true' } = rule ?? {};
    return { minimumSeverity, alertTypes, watchlistIds, query, orgKeys, allCustomers, threatSuppression };
  });
  const [draft, setDraft] = useState(start);
  const edit = (change: Partial<typeof start>): void => setDraft({ ...draft, ...change });
  const { alertTypes, orgKeys, allCustomers } = draft;

  // Watchlists belong to one tenant, and their list costs a request to the vendor.
  const hasWatchlists =
    !allCustomers &&
    orgKeys.join() === tenant.org_key &&
    (alertTypes.includes('WATCHLIST') || start.watchlistIds.length > 0);
  const watchlists = useCall(listWatchlists, hasWatchlists ? {} : undefined);
  const terms = { ...draft, watchlistIds: hasWatchlists ? draft.watchlistIds : [] };
  const known = watchlists.data ?? [];
  const gone = start.watchlistIds.filter((id) => !known.some((watchlist) => watchlist.id === id));

  const problemIn = (query: string): string | false => {
    const [problem] = parseQuery(query, ALERT_FIELDS).problems;
    return problem !== undefined && describeProblem(problem);
  };
  const hasTenants = allCustomers || orgKeys.length > 0;
  const settledQuery = useSettled(draft.query, PASSING_TIME);
  const preview = useCall(
    api.previewAlertRule,
    hasTenants && !problemIn(settledQuery) ? { body: { ...terms, query: settledQuery } } : undefined,
  );

  async function save(common: api.RuleTerms): Promise<{ id: string }> {
    const body = { ...common, ...terms };
    const saved = await (rule
      ? client.call(api.updateAlertRule, { params: { alertRuleId: rule.alertRuleId }, body })
      : client.call(api.addAlertRule, { body }));
    return { ...saved, id: saved.alertRuleId };
  }

  return (
    <RuleDialog
      rule={rule}
      newTitle={t.newAlertRule}
      isValid={hasTenants && !problemIn(draft.query)}
      hasEdits={draft !== start}
      onSave={save}
    >
      <FieldPairs style={{ alignItems: 'start' }}>
        <SelectField
          label={t.severity}
          options={SEVERITIES}
          labelOf={(severity) => (severity > 1 ? t.fromSeverity({ severity }) : t.anySeverity)}
          value={draft.minimumSeverity}
          onChange={(minimumSeverity) => edit({ minimumSeverity })}
        />
        <TextField
          label={t.query}
          name="query"
          hint={t.queryHint}
          problem={problemIn(draft.query)}
          value={draft.query}
          onChange={(query) => edit({ query })}
        />
      </FieldPairs>
      <FieldPairs style={{ alignItems: 'start' }}>
        <ChoiceField
          label={t.types}
          hint={t.allIfNone}
          items={[...new Set([...TYPES, ...start.alertTypes])].map((id) => ({ id, name: label(id) }))}
          chosen={alertTypes}
          onChange={(chosen) => edit({ alertTypes: chosen })}
        />
        {(choices.tenants.length > 1 || choices.canCoverAll) && (
          <ChoiceField
            label={t.tenants}
            problem={!hasTenants && t.noTenant}
            items={[
              ...(choices.canCoverAll ? [{ id: ALL_CUSTOMERS, name: t.allCustomers }] : []),
              ...choices.tenants.map(({ org_key: id, name, isAllowed }) => ({
                id,
                name,
                isDisabled: !isAllowed || (allCustomers && id !== tenant.org_key),
              })),
            ]}
            chosen={allCustomers ? [ALL_CUSTOMERS, ...orgKeys] : orgKeys}
            onChange={(chosen) => {
              const isAll = chosen.includes(ALL_CUSTOMERS);
              edit({
                allCustomers: isAll,
                orgKeys: isAll ? chosen.filter((id) => id === tenant.org_key) : chosen,
              });
            }}
          />
        )}
        {hasWatchlists && known.length + gone.length > 0 && (
          <ChoiceField
            label={t.watchlists}
            hint={t.onlyWatchlists}
            items={[...known.map(({ id, name }) => ({ id, name })), ...gone.map((id) => ({ id, name: id }))]}
            chosen={draft.watchlistIds}
            onChange={(watchlistIds) => edit({ watchlistIds })}
          />
        )}
      </FieldPairs>
      {watchlists.error && (
        <Failure error={watchlists.error} title={t.watchlistsFailed} onRetry={watchlists.reload} />
      )}
      {preview.error && <Failure error={preview.error} title={t.previewFailed} onRetry={preview.reload} />}
      <div>
        <CheckField
          label={t.oncePerThreat}
          value={draft.threatSuppression === 'true'}
          onChange={(isOn) => edit({ threatSuppression: isOn ? 'true' : 'false' })}
        />
        <Muted role="status">
          {preview.data && t.preview(preview.data.count)} {t.previewHint}
        </Muted>
      </div>
    </RuleDialog>
  );
}
