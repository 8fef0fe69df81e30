import type { ReactNode } from 'react';
import { policyRuleOf, STATUSES, type Recommendation } from '../../shared/api/recommendations';
import { clause } from '../../shared/query/escape';
import { toHash, toOverrides, toSearch } from '../../shared/search/destinations';
import { toPolicy } from '../../shared/search/policy-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { useReadable } from '../../shared/ui/language';
import { Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, FactSection, PanelHeader } from '../../shared/ui/Panel';
import { Loading } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { policyIdsOf, subjectOf, type Describer } from './describe';
import { recommendationMessages } from './messages';

const TONES = { NEW: 'accent', ACCEPTED: 'good', REJECTED: 'plain' } as const;

/** A search for what it is about, where that is a signer or ends in one program's name. */
function activityQueryOf(row: Recommendation): string | undefined {
  const { signed_by, path } = row.new_rule;
  if (signed_by) return clause('process_publisher', signed_by);
  const application = policyRuleOf(row)?.application;
  const name = (application?.type === 'NAME_PATH' ? application.value : path)?.split(/[\\/]/).at(-1);
  return name && !/[*?]/.test(name) ? clause('process_name', name) : undefined;
}

interface Props {
  row: Recommendation | undefined;
  page: unknown;
  describer: Describer;
  onClose: () => void;
  /** Its buttons. */
  children: ReactNode;
}

export function RecommendationPanel({ row, page, describer, onClose, children }: Props): ReactNode {
  const t = useMessages(recommendationMessages);
  return (
    <Stack $gap={16}>
      <PanelHeader title={row ? visible(subjectOf(row)) : t.recommendation} onClose={onClose} />
      {!row && (page ? <Muted>{t.gone}</Muted> : <Loading />)}
      {row && <Details {...{ row, describer }}>{children}</Details>}
    </Stack>
  );
}

function Details({
  row,
  describer,
  children,
}: Pick<Props, 'describer' | 'children'> & { row: Recommendation }): ReactNode {
  const readable = useReadable();
  const t = useMessages(recommendationMessages);
  const { number } = useFormats();
  const { workflow, impact, new_rule } = row;
  const { sha256_hash: hash, signed_by, path } = new_rule;
  const status = STATUSES.find((known) => known === workflow.status);
  const query = activityQueryOf(row);
  const overridden =
    row.rule_type === 'reputation_override' && status === 'ACCEPTED' && (hash ?? signed_by ?? path);
  const count = (value: number | undefined): ReactNode => typeof value === 'number' && number(value);
  const policies = policyIdsOf(row).map((id) => (
    <div key={id}>
      <PageLink to={toPolicy(id)}>{describer.policyName(id)}</PageLink>
    </div>
  ));
  return (
    <>
      <Row $wrap $gap={6}>
        {children}
        {hash && (
          <PageLink to={toHash(hash)} look="button">
            {t.lookUp}
          </PageLink>
        )}
        {query && (
          <PageLink to={toSearch(query)} look="button">
            {t.seeRuns}
          </PageLink>
        )}
        {overridden && (
          <PageLink to={toOverrides(clause(undefined, overridden))} look="button">
            {t.seeOverride}
          </PageLink>
        )}
      </Row>
      <Facts
        facts={[
          [
            t.status,
            <Pill key="" $tone={status && TONES[status]}>
              {status ? t[status] : readable(workflow.status)}
            </Pill>,
          ],
          [t.type, describer.effectOf(row)],
          [t.hash, hash && <ValueMenu field="hash" value={hash} isHash />],
          [t.authority, visible(new_rule.certificate_authority ?? '')],
          [t.children, new_rule.include_child_processes && t.included],
          [t.appliesTo, policies.length > 0 ? policies : describer.placeOf(row)],
          [t.proposed, workflow.create_time && <Time value={workflow.create_time} />],
        ]}
      />
      <FactSection
        title={t.impact}
        facts={[
          [t.devices, count(impact?.impacted_devices)],
          [t.events, count(impact?.event_count)],
          [t.adoption, impact?.org_adoption && t.adoptionElsewhere({ level: readable(impact.org_adoption) })],
        ]}
      />
      <FactSection
        title={t.lastDecision}
        facts={[
          [t.changedBy, visible(workflow.changed_by ?? '')],
          [t.changed, workflow.changed_by && <Time value={workflow.update_time} />],
          [t.comment, workflow.comment && <Prose>{visible(workflow.comment)}</Prose>],
        ]}
      />
    </>
  );
}
