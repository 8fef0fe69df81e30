import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Vulnerability, VulnerableAsset, VulnerableProduct } from '../../shared/api/vulnerabilities';
import { Pill } from '../../shared/ui/controls';
import type { Label } from '../../shared/ui/labels';
import { Clipped, Muted, Row } from '../../shared/ui/layout';
import { Risk } from '../../shared/ui/Risk';
import type { Column } from '../../shared/ui/table/columns';
import { visible } from '../../shared/ui/text';
import { Time, type Formats } from '../../shared/ui/Time';
import { color } from '../../shared/ui/tokens';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { osName, productName, reasonName, typeName } from './describe';
import type { VulnerabilityWords } from './messages';

interface SummaryProps {
  score: number | null | undefined;
  severity: string | null | undefined;
  /** Those that are absent are left out. */
  details: (string | false | null | undefined)[];
  children: ReactNode;
}

/** A risk score beside a name, over a line of details. */
export function Rated({ score, severity, details, children }: SummaryProps): ReactNode {
  const detail = visible(details.filter(Boolean).join(' · '));
  return (
    <Row style={{ flex: 1 }}>
      <Risk {...{ score, severity }} />
      <Lines>
        <Clipped>{children}</Clipped>
        <Detail title={detail}>{detail}</Detail>
      </Lines>
    </Row>
  );
}

function text(value: string | null | undefined): ReactNode {
  return <Clipped title={visible(value ?? '')}>{visible(value ?? '')}</Clipped>;
}

export interface Lettering {
  t: VulnerabilityWords;
  label: Label;
  formats: Formats;
}

function severityColumn<Row>(
  { t, label }: Lettering,
  of: (row: Row) => string | null | undefined,
): Column<Row> {
  return {
    id: 'severity',
    label: t.severity,
    width: 88,
    showFrom: 720,
    cell: (row) => label(of(row) ?? 'UNKNOWN'),
  };
}

function countColumn<Field extends string>(
  { formats }: Lettering,
  field: Field,
  label: string,
  width: number,
): Column<Record<Field, number>> {
  return {
    id: field,
    label,
    width,
    sortField: field,
    isNumeric: true,
    cell: (row) => formats.number(row[field]),
  };
}

export function vulnerabilityColumns(lettering: Lettering, isDismissed: boolean): Column<Vulnerability>[] {
  const { t } = lettering;
  const last: Column<Vulnerability> = isDismissed
    ? {
        id: 'reason',
        label: t.reason,
        width: 140,
        showFrom: 600,
        cell: (row) => <Pill>{reasonName(row.dismiss_reason ?? '', t)}</Pill>,
      }
    : {
        id: 'fix',
        label: t.fixedBy,
        width: 150,
        showFrom: 1050,
        cell: (row) => text(row.vuln_info.fixed_by),
      };
  return [
    {
      id: 'cve',
      label: t.riskAndCve,
      width: 220,
      sortField: 'risk_meter_score',
      cell: (row, drawn) => (
        <Rated
          score={row.vuln_info.risk_meter_score}
          severity={row.vuln_info.severity}
          details={[
            ...(drawn.includes('product') ? [] : [productName(row), osName(row.os_info)]),
            drawn.length === 1 ? t.deviceCount(row.device_count) : row.vuln_info.cve_description,
          ]}
        >
          {visible(row.vuln_info.cve_id)}
        </Rated>
      ),
    },
    severityColumn(lettering, (row) => row.vuln_info.severity),
    {
      id: 'product',
      label: t.product,
      width: 200,
      showFrom: 660,
      cell: (row) => (
        <Lines>
          {text(productName(row))}
          <Detail>{osName(row.os_info)}</Detail>
        </Lines>
      ),
    },
    last,
    countColumn(lettering, 'device_count', t.devices, 88),
  ];
}

export function productColumns(lettering: Lettering): Column<VulnerableProduct>[] {
  const { t } = lettering;
  return [
    {
      id: 'name',
      label: t.riskAndProduct,
      width: 220,
      sortField: 'highest_risk_score',
      cell: (row, drawn) => (
        <Rated
          score={row.highest_risk_score}
          severity={row.severity}
          details={[
            drawn.includes('os') ? row.product_info?.vendor : osName(row.os_info),
            drawn.length === 1 && t.items_cves(row.vuln_count),
          ]}
        >
          {productName(row)}
        </Rated>
      ),
    },
    severityColumn(lettering, (row) => row.severity),
    {
      id: 'os',
      label: t.system,
      width: 200,
      showFrom: 860,
      sortField: 'os_name',
      cell: (row) => text(osName(row.os_info)),
    },
    { ...countColumn(lettering, 'critical_count', t.critical, 88), showFrom: 640 },
    countColumn(lettering, 'vuln_count', t.count, 124),
    countColumn(lettering, 'device_count', t.devices, 88),
  ];
}

export function assetColumns(lettering: Lettering, isCloud: boolean): Column<VulnerableAsset>[] {
  const { t } = lettering;
  const instance: Column<VulnerableAsset> = {
    id: 'instance',
    label: t.instance,
    width: 220,
    showFrom: 900,
    cell: (row) => text(row.vm_id),
  };
  return [
    {
      id: 'asset',
      label: t.riskAndAsset,
      width: 220,
      sortField: 'highest_risk_score',
      cell: (row, drawn) => (
        <Rated
          score={row.highest_risk_score}
          severity={row.severity}
          details={[osName(row.os_info), drawn.length === 1 && t.items_cves(row.vuln_count)]}
        >
          <ValueMenu field={undefined} value={row.name} deviceId={String(row.device_id)} isInRow />
        </Rated>
      ),
    },
    severityColumn(lettering, (row) => row.severity),
    {
      id: 'type',
      label: isCloud ? t.cloud : t.type,
      width: 96,
      showFrom: 600,
      cell: (row) => typeName(row.type, t),
    },
    ...(isCloud ? [instance] : []),
    countColumn(lettering, 'vuln_count', t.count, 124),
    {
      id: 'assessed',
      label: t.assessed,
      width: 112,
      sortField: 'last_sync_ts',
      cell: (row) => (
        <Muted>
          {isUnderWay(row) ? t.underWay : <Time value={row.last_sync_ts ?? undefined} isRelative />}
        </Muted>
      ),
    },
  ];
}

export function isUnderWay({ sync_status }: Pick<VulnerableAsset, 'sync_status'>): boolean {
  return sync_status === 'IN_PROGRESS' || sync_status === 'ACTIVE';
}

const Lines = styled.div`
  flex: 1;
  min-width: 0;
`;

const Detail = styled(Clipped)`
  color: ${color.muted};
  font-size: 12px;
  line-height: 16px;
`;
