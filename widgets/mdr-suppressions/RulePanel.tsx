import type { ReactNode } from 'react';
import * as api from '../../shared/api/mdr-suppressions';
import { toQueue } from '../../shared/search/mdr-links';
import { useMessages } from '../../shared/ui/catalogue';
import { DangerDialog, Opener } from '../../shared/ui/changes';
import { Code, Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { useTeam } from '../../shared/ui/mdr/desk';
import { MdrPill } from '../../shared/ui/mdr/MdrPill';
import { mdrMessages, useMdrLabel } from '../../shared/ui/mdr/messages';
import { TenantFailures } from '../../shared/ui/mdr/outcome';
import { TeamOpener } from '../../shared/ui/mdr/TeamOpener';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader, Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { agoCell } from '../../shared/ui/table/contents';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { conditionsOf } from './conditions';
import { fieldMessages, ruleMessages } from './messages';
import { RuleDialog } from './RuleDialog';
import { StatusButtons } from './StatusButtons';

export function RulePanel({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useMessages(ruleMessages);
  const request = useCall(api.getRule, { params: { ruleId: id } });
  return (
    <Stack $gap={16}>
      <PanelHeader title={visible(request.data?.name ?? t.rule)} onClose={onClose} />
      <Loaded request={request}>{(rule) => <Details {...{ rule, onClose }} />}</Loaded>
    </Stack>
  );
}

function Details({ rule, onClose }: { rule: api.Rule; onClose: () => void }): ReactNode {
  const t = useMessages(ruleMessages);
  const words = useMessages(mdrMessages);
  const fieldNames = useMessages(fieldMessages);
  const label = useMdrLabel();
  const { client, nameOf } = useTeam();
  const whyNot = !rule.may_change && words.reachesFurther;

  async function remove(): Promise<void> {
    await client.call(api.deleteRule, { params: { ruleId: rule.guid } });
    onClose();
  }
  const removing = (
    <DangerDialog
      title={t.removeTitle({ name: rule.name })}
      submitLabel={words.delete}
      change={remove}
      news={['delete-suppression-rule', t.removed, { id: rule.guid }]}
    >
      <p>{t.removeEffect}</p>
    </DangerDialog>
  );
  const stamp = (by: string, time: string): ReactNode => (
    <>
      {visible(by)} · <Time value={time} isRelative />
    </>
  );
  return (
    <>
      <Row $wrap $gap={6}>
        <TeamOpener
          call={api.updateRule}
          whyNot={whyNot}
          dialog={<RuleDialog initial={rule} rule={rule} onSaved={() => undefined} />}
        >
          {t.edit}
        </TeamOpener>
        <StatusButtons rules={[rule]} />
        <Opener call={api.deleteRule} whyNot={whyNot} dialog={removing}>
          {t.remove}
        </Opener>
      </Row>
      {rule.description && <Prose>{visible(rule.description)}</Prose>}
      <Facts
        facts={[
          [words.status, <MdrPill key="" value={rule.status} />],
          [t.duration, label(rule.duration)],
          [rule.status === 'EXPIRED' ? t.ended : t.ends, rule.expires_at && <Time value={rule.expires_at} />],
          [words.customers, rule.all_orgs ? words.allCustomers : rule.orgs.map(nameOf).join(', ')],
          [words.created, stamp(rule.created_by, rule.create_time)],
          [t.changed, rule.version > 1 && stamp(rule.updated_by, rule.update_time)],
        ]}
      />
      <Section title={t.matches}>
        <Facts
          facts={conditionsOf(rule).map(({ field, values, isExcluded }) => [
            `${isExcluded ? `${t.except} · ` : ''}${fieldNames[field] ?? field}`,
            visible(values.join(', ')),
          ])}
        />
        {rule.query && <Code>{visible(rule.query)}</Code>}
      </Section>
      <Hits id={rule.guid} />
    </>
  );
}

function Hits({ id }: { id: string }): ReactNode {
  const t = useMessages(ruleMessages);
  const team = useTeam();
  const { number } = useFormats();
  const request = useCall(api.countRuleHits, { body: { rule_ids: [id] } });
  const link = <PageLink to={toQueue({ criteria: { suppression_rule_id: [id] } })}>{t.showHits}</PageLink>;
  return (
    <Section title={t.hits} aside={Boolean(request.data?.results[0]?.total) && link}>
      <Loaded request={request}>
        {({ results: [hits] }) =>
          hits && (
            <>
              <Facts
                facts={[
                  [t.weekHits, number(hits.sevenDaysHitCount)],
                  [t.total, number(hits.total)],
                  [t.lastHit, agoCell(hits.last_hit_time, t.never)],
                ]}
              />
              <TenantFailures failures={hits.pending} team={team} />
              {hits.pending.length > 0 && <Muted>{t.pending}</Muted>}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
