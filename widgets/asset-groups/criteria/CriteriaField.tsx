import { useContext, type ReactNode } from 'react';
import { listGroupAttributes } from '../../../shared/api/asset-groups';
import { GROUP_ATTRIBUTES } from '../../../shared/groups/attributes';
import { readCriteria } from '../../../shared/groups/criteria';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { FormContext, TextField } from '../../../shared/ui/Field';
import { DeviceNames } from '../../../shared/ui/groups/DeviceNames';
import { Muted, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { Loading, Notice } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { criteriaMessages } from '../../../shared/ui/groups/criteria/messages';
import { RuleSets } from '../../../shared/ui/groups/criteria/RuleSets';
import type { CriteriaDraft } from './use-criteria';

function Verdict({ draft: { lacksValue, isChecking, verdict, error } }: { draft: CriteriaDraft }): ReactNode {
  const t = useMessages(criteriaMessages);
  const { wasTried } = useContext(FormContext);
  if (lacksValue) return wasTried && <Notice tone="critical">{t.needsValue}</Notice>;
  if (isChecking) return <Loading label={t.checking} />;
  if (error) return <Notice>{t.unchecked({ reason: error.message })}</Notice>;
  if (!verdict) return null;
  if (!verdict.valid) {
    const reasons = verdict.errors?.map((reason) => (typeof reason === 'string' ? reason : reason.message));
    return <Notice tone="critical">{visible(reasons?.join(' ') || t.invalid)}</Notice>;
  }
  if (verdict.num_found === undefined) return <Muted role="status">{t.valid}</Muted>;
  return (
    <DeviceNames filter={verdict.assets_search_definition} total={verdict.num_found}>
      {t.matching(verdict.num_found)}
    </DeviceNames>
  );
}

export function CriteriaField({ draft }: { draft: CriteriaDraft }): ReactNode {
  const t = useMessages(criteriaMessages);
  const { query, rules } = draft;
  const { data, error, isLoading } = useCall(listGroupAttributes, {});
  const isStuckAsText = !rules && !readCriteria(query);
  return (
    <Stack $gap={8} role="group" aria-label={t.criteria}>
      <Row $wrap>
        <span style={{ fontWeight: 500 }}>{t.criteria}</span>
        <Spacer />
        {isStuckAsText ? (
          <Muted>{t.onlyText}</Muted>
        ) : (
          <LinkButton onClick={() => (rules ? draft.setText(query) : draft.load(query))}>
            {rules ? t.asText : t.asRules}
          </LinkButton>
        )}
      </Row>
      {rules && error && <Notice tone="warning">{t.attributesFailed({ reason: error.message })}</Notice>}
      {!rules ? (
        <TextField label={t.text} hint={t.textHint} rows={4} value={query} onChange={draft.setText} />
      ) : isLoading && !data ? (
        <Loading />
      ) : (
        <RuleSets criteria={rules} attributes={data ?? GROUP_ATTRIBUTES} onChange={draft.setRules} />
      )}
      <Verdict draft={draft} />
    </Stack>
  );
}
