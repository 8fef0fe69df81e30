import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { DAY, isoTime } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { CheckField, SelectField, TextField } from '../../shared/ui/Field';
import { Muted } from '../../shared/ui/layout';
import { Loaded } from '../../shared/ui/States';
import { useSupportTerm } from '../../shared/ui/support/terms';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { entitlementMessages } from './messages';

const TRIAL_LENGTH = 30 * DAY;
const dayOf = (time: string | null): string => time?.slice(0, 10) ?? '';

/** Entitles the tenant, or with `held` gives that entitlement new terms. */
export function TermsDialog({ held, isTrial }: { held?: api.Entitlement; isTrial: boolean }): ReactNode {
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const { client, tenant, now } = useTenant();
  const announce = useChanged();
  const catalog = useCall(api.getCatalog, held ? undefined : {});
  const today = dayOf(isoTime(now()));
  const [first] = useState({
    product: held?.product_id ?? 'ENDPOINT_STANDARD',
    licenses: String(held?.licenses ?? ''),
    begin: held ? dayOf(held.begin_date) : today,
    end: dayOf(held ? held.end_date : isTrial ? isoTime(now() + TRIAL_LENGTH) : null),
    isEvaluation: isTrial || held?.eval === true,
    days: held?.custom_attr.retention_days ?? 0,
  });
  const [draft, setDraft] = useState(first);
  const edit = (change: Partial<typeof first>): void => setDraft({ ...draft, ...change });
  // The page itself writes a count as 1,000.
  const typed = draft.licenses.trim().replace(/,(?=\d{3}(,|$))/g, '');
  const isBadCount = typed !== '' && !(/^[1-9]\d*$/.test(typed) && Number(typed) <= api.MAX_LICENSES);
  const names = { tenant: tenant.name, product: term(draft.product) };

  async function submit(): Promise<void> {
    const terms = {
      org_key: tenant.org_key,
      licenses: typed ? Number(typed) : null,
      begin_date: draft.begin,
      end_date: draft.end || null,
      eval: draft.isEvaluation,
      custom_attr: { retention_days: draft.days || undefined },
    };
    const body: api.Order = held
      ? { ...terms, operation: 'reentitle', entitlement_id: held.id }
      : { ...terms, operation: 'entitle', product_id: draft.product };
    await client.call(api.startExecution, { body });
    announce(body.operation, t.entitled(names), { product: draft.product });
  }

  return (
    <ChangeDialog
      title={held ? t.reentitleTitle(names) : t.entitleTitle(names)}
      submitLabel={held ? t.reentitleSubmit : t.entitleSubmit}
      isValid={!isBadCount && draft.begin !== ''}
      hasEdits={draft !== first}
      fields={['licenses', 'begin_date', 'end_date']}
      onSubmit={submit}
    >
      {!held && (
        <Loaded request={catalog}>
          {({ results }) => (
            <SelectField
              label={t.product}
              options={results.map(({ product_id }) => product_id)}
              labelOf={term}
              value={draft.product}
              onChange={(product) => edit({ product })}
            />
          )}
        </Loaded>
      )}
      <TextField
        label={t.licenses}
        name="licenses"
        hint={t.licensesHint}
        problem={isBadCount && t.badLicenses({ max: api.MAX_LICENSES })}
        value={draft.licenses}
        onChange={(licenses) => edit({ licenses })}
      />
      <TextField
        label={t.firstDay}
        name="begin_date"
        type="date"
        problem={!draft.begin && t.needsFirstDay}
        value={draft.begin}
        onChange={(begin) => edit({ begin })}
      />
      <TextField
        label={t.lastDay}
        name="end_date"
        type="date"
        hint={draft.end && draft.end < today ? t.alreadyOver : t.lastDayHint}
        value={draft.end}
        onChange={(end) => edit({ end })}
      />
      <SelectField
        label={t.promise}
        options={[0, ...api.RETENTION_DAYS]}
        labelOf={(days) => (days ? t.days(days) : t.noPromise)}
        value={draft.days}
        onChange={(days) => edit({ days })}
      />
      {isTrial ? (
        <Muted>{t.trialEvaluates}</Muted>
      ) : (
        <CheckField
          label={t.isEvaluation}
          value={draft.isEvaluation}
          onChange={(isEvaluation) => edit({ isEvaluation })}
        />
      )}
    </ChangeDialog>
  );
}
