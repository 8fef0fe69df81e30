/** The side panels of a product and of an asset. */
import type { ReactNode } from 'react';
import * as api from '../../shared/api/vulnerabilities';
import { toDevice } from '../../shared/search/fleet-links';
import { visibilityOf } from '../../shared/search/vulnerability-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader, Section } from '../../shared/ui/Panel';
import { Risk } from '../../shared/ui/Risk';
import type { ShownPage } from '../../shared/ui/search/config';
import { Loading } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { osName, productName, typeName } from './describe';
import { Assessment } from './DeviceSection';
import { GrowingList, VulnerabilityLine } from './lists';
import { vulnerabilityMessages } from './messages';
import { requestFor, RISKIEST_FIRST } from './source';
import { useRested } from './use-rested';

const FIRST_VULNERABILITIES = 10;

interface Props<Item> {
  row: Item | undefined;
  page: ShownPage<Item> | undefined;
  onClose: () => void;
}

function Absent({ title, page, onClose }: Omit<Props<unknown>, 'row'> & { title: string }): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  return (
    <Stack $gap={16}>
      <PanelHeader title={title} onClose={onClose} />
      {page ? <Muted>{t.notOnPage}</Muted> : <Loading />}
    </Stack>
  );
}

export function ProductPanel({ row, page, onClose }: Props<api.VulnerableProduct>): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  const { client } = useTenant();
  const isRested = useRested();
  if (!row || !page) return <Absent title={t.panel_products} {...{ page, onClose }} />;
  const { criteria } = page.filter;
  const { query, body } = requestFor({
    ...page.filter,
    criteria: { ...criteria, os_product_id: [row.os_product_id] },
  });
  return (
    <Stack $gap={16}>
      <PanelHeader
        badge={<Risk score={row.highest_risk_score} severity={row.severity} />}
        title={productName(row)}
        onClose={onClose}
      />
      <Facts
        facts={[
          [t.vendor, visible(row.product_info?.vendor ?? '')],
          [t.system, osName(row.os_info)],
          [t.installedOn, t.deviceCount(row.device_count)],
        ]}
      />
      <Section title={t.count} aside={<Muted>{t.items_cves(row.vuln_count)}</Muted>}>
        {isRested ? (
          <GrowingList
            inputs={[query, body, page.revision]}
            first={FIRST_VULNERABILITIES}
            load={(rows, signal) =>
              client.call(
                api.searchVulnerabilities,
                { query, body: { ...body, sort: [RISKIEST_FIRST], rows } },
                signal,
              )
            }
            whenNone={t.gone}
          >
            {(found) => <VulnerabilityLine row={found} criteria={criteria} />}
          </GrowingList>
        ) : (
          <Loading />
        )}
      </Section>
    </Stack>
  );
}

export function AssetPanel({ row, page, onClose }: Props<api.VulnerableAsset>): ReactNode {
  const t = useMessages(vulnerabilityMessages);
  if (!row || !page) return <Absent title={t.panel_assets} {...{ page, onClose }} />;
  return (
    <Stack $gap={16}>
      <PanelHeader
        badge={<Risk score={row.highest_risk_score} severity={row.severity} />}
        title={visible(row.name)}
        onClose={onClose}
      />
      <Row>
        <PageLink to={toDevice(row.device_id)} look="button">
          {t.openDevice}
        </PageLink>
      </Row>
      <Facts
        facts={[
          [t.type, typeName(row.type, t)],
          [t.system, osName(row.os_info)],
          [t.instance, visible(row.vm_id ?? '')],
        ]}
      />
      <Assessment
        device={{ id: row.device_id, name: row.name, deployment_type: row.type ?? undefined }}
        visibility={visibilityOf(page.filter.criteria)}
        first={FIRST_VULNERABILITIES}
      />
    </Stack>
  );
}
