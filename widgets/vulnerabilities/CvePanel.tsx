import type { ReactNode } from 'react';
import * as api from '../../shared/api/vulnerabilities';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';

import { useLabel } from '../../shared/ui/labels';
import { Clipped, Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { LinkAsButton, PageLink } from '../../shared/ui/PageLink';
import { Facts, FactSection, PanelHeader, Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Risk } from '../../shared/ui/Risk';
import type { ShownPage } from '../../shared/ui/search/config';
import type { SearchStore } from '../../shared/ui/search/store';
import { Loaded, Loading } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible, webAddress } from '../../shared/ui/text';
import { Time, useFormats } from '../../shared/ui/Time';
import { criteriaOfId, idOf, osName, productName, reasonName } from './describe';
import { DismissalButtons } from './Dismissal';
import { GrowingList } from './lists';
import { vulnerabilityMessages } from './messages';
import { requestFor } from './source';
import { useRested } from './use-rested';

const SIGNS = ['active_internet_breach', 'malware_exploitable', 'easily_exploitable'] as const;
const FIRST_DEVICES = 10;

interface Props {
  id: string;
  row: api.Vulnerability | undefined;
  page: ShownPage<api.Vulnerability> | undefined;
  store: SearchStore;
  onClose: () => void;
}

function text(value: string | null | undefined): string {
  return visible(value ?? '');
}

/** The request for one vulnerability, among the kind of assets that the page shows. */
function requestForOne(id: string, { filter }: ShownPage<unknown>): ReturnType<typeof requestFor> {
  const { deployment_type = [], visibility = [] } = filter.criteria;
  return requestFor({ criteria: { deployment_type, visibility, ...criteriaOfId(id) } });
}

export function CvePanel({ id, row, page, store, onClose }: Props): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  // A link can name one that is on another page of the list.
  const search = useCall(
    api.searchVulnerabilities,
    page && !row ? requestForOne(id, page) : undefined,
    page?.revision,
  );
  const shown = row ?? search.data?.rows.find((found) => idOf(found) === id);
  const { risk_meter_score: score, severity } = shown?.vuln_info ?? {};
  return (
    <Stack $gap={16}>
      <PanelHeader
        badge={shown && <Risk {...{ score, severity }} />}
        title={text(criteriaOfId(id).cve_id[0])}
        onClose={onClose}
      />
      {!page && <Loading />}
      {page && !shown && <Loaded request={search}>{() => <Muted>{t.gone}</Muted>}</Loaded>}
      {page && shown && <Details row={shown} {...{ page, store }} />}
    </Stack>
  );
}

function Details({
  row,
  page,
  store,
}: {
  row: api.Vulnerability;
  page: ShownPage<api.Vulnerability>;
  store: SearchStore;
}): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const label = useLabel();
  const { time } = useFormats();
  const { client, can } = useTenant();
  const { vuln_info: cve, os_product_id } = row;
  const { query, body } = requestForOne(idOf(row), page);
  const link = webAddress(cve.nvd_link ?? undefined);
  const published = Date.parse(cve.created_at ?? '');
  const isChanged = row.updated_at && row.updated_at !== row.created_at;
  const isRested = useRested();

  function affected(
    rows: number,
    signal: AbortSignal,
  ): Promise<{ rows: api.AffectedDevice[]; total: number }> {
    const { deployment_type } = body.criteria ?? {};
    const criteria = deployment_type && { deployment_type };
    const input = { params: { cveId: cve.cve_id }, query, body: { os_product_id, criteria, rows } };
    return client.call(api.listAffectedDevices, input, signal);
  }

  return (
    <>
      {cve.cve_description && <Prose>{text(cve.cve_description)}</Prose>}
      <Row $wrap $gap={6}>
        {can(api.changeDismissal) && <DismissalButtons target={{ page, rows: [row] }} store={store} />}
        {link && (
          <LinkAsButton as="a" href={link} target="_blank" rel="noreferrer">
            {t.nvd}
          </LinkAsButton>
        )}
      </Row>
      {row.rule_id && (
        <FactSection
          title={t.dismissal}
          facts={[
            [t.reason, reasonName(row.dismiss_reason ?? '', t)],
            [t.notes, row.notes && <Prose>{text(row.notes)}</Prose>],
            [t.dismissedBy, text(row.created_by)],
            [t.dismissedAt, row.created_at && <Time value={row.created_at} />],
            [t.changedBy, isChanged && text(row.updated_by)],
            [t.changedAt, isChanged && <Time value={row.updated_at ?? undefined} />],
          ]}
        />
      )}
      <Facts
        facts={[
          [t.severity, cve.severity && label(cve.severity)],
          [t.product, productName(row)],
          [t.vendor, text(row.product_info?.vendor)],
          [t.system, osName(row.os_info)],
          [t.fixedBy, text(cve.fixed_by)],
          [t.solution, text(cve.solution)],
          [t.published, published > 0 && time(published, 'date')],
        ]}
      />
      <Section title={t.scores}>
        {isRested ? <Scores cve={cve} search={{ query, body }} /> : <Loading />}
      </Section>
      <Section title={t.affected} aside={<Muted>{t.deviceCount(row.device_count)}</Muted>}>
        {isRested ? (
          <GrowingList
            inputs={[query, body, page.revision]}
            first={FIRST_DEVICES}
            load={affected}
            whenNone={t.noDevices}
          >
            {({ device_id, name }) => (
              <PageLink to={toDevice(device_id)}>
                <Clipped>{text(name)}</Clipped>
              </PageLink>
            )}
          </GrowingList>
        ) : (
          <Loading />
        )}
      </Section>
    </>
  );
}

function Scores({ cve, search }: { cve: api.Cve; search: ReturnType<typeof requestFor> }): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { number } = useFormats();
  const { client } = useTenant();
  const request = useRequest(cve.cve_id, async (signal) => {
    if (cve.cvss_v3_score ?? cve.cvss_score) return cve;
    // The vendor may refuse the details to an API key. Its public search has the same scores, when asked for them.
    return client.call(api.getCve, { params: { cveId: cve.cve_id } }, signal).catch(async () => {
      const input = { query: { ...search.query, dataForExport: 'true' }, body: search.body };
      return (await client.call(api.searchVulnerabilities, input, signal)).rows[0]?.vuln_info ?? cve;
    });
  });
  return (
    <Loaded request={request} failureTitle={t.scoresFailed}>
      {(found) => (
        <>
          <Row $wrap $gap={6}>
            {SIGNS.filter((sign) => found[sign]).map((sign) => (
              <Pill key={sign} $tone="critical">
                {t[sign]}
              </Pill>
            ))}
          </Row>
          <Facts
            whenEmpty={t.noScores}
            facts={[
              [t.cvss3, typeof found.cvss_v3_score === 'number' && number(found.cvss_v3_score)],
              [t.cvss2, typeof found.cvss_score === 'number' && number(found.cvss_score)],
              [t.vector, text(found.cvss_v3_vector ?? found.cvss_vector)],
            ]}
          />
        </>
      )}
    </Loaded>
  );
}
