/** The facts that only some types of alert have. Each section draws if the alert has any of its facts. */
import type { ReactNode } from 'react';
import type { Alert } from '../../../shared/api/alert';
import type { Indicator } from '../../../shared/api/alert-details';
import { useMessages } from '../../../shared/ui/catalogue';
import { useReadable } from '../../../shared/ui/language';
import { Code, Muted, Prose } from '../../../shared/ui/layout';
import { FactSection } from '../../../shared/ui/Panel';
import { Notice } from '../../../shared/ui/States';
import { visible, webAddress } from '../../../shared/ui/text';
import { ValueMenu } from '../../../shared/ui/ValueMenu';
import { useLabel } from '../../../shared/ui/labels';
import { alertMessages } from '../messages';
import { panelMessages } from './messages';
import { pivot, pivots } from '../../../shared/ui/alert-pivots';

const KNOWN_TYPES = [
  'CB_ANALYTICS',
  'WATCHLIST',
  'DEVICE_CONTROL',
  'CONTAINER_RUNTIME',
  'HOST_BASED_FIREWALL',
  'INTRUSION_DETECTION_SYSTEM',
];

function Behaviour({ name, indicators }: { name: string; indicators: Indicator[] | undefined }): ReactNode {
  const readable = useReadable();
  const indicator = indicators?.find((candidate) => candidate.name === name);
  const [, technique, part, rest = name] = /^MITRE_(T\d+)(?:_(\d{3}))?_(.+)$/.exec(name) ?? [];
  const number = technique ? `${[technique, part].filter(Boolean).join('.')} ` : '';
  return (
    <div>
      <ValueMenu field="ttps" value={name}>
        {indicator?.title ?? number + readable(rest)}
      </ValueMenu>
      {indicator && <Muted as="p">{indicator.description}</Muted>}
    </div>
  );
}

export function TypeSections({
  alert,
  indicators,
}: {
  alert: Alert;
  indicators: Indicator[] | undefined;
}): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const label = useLabel();
  const link = webAddress(alert.report_link);

  function endpoint(side: 'local' | 'remote'): ReactNode {
    const [address, port] = [
      pivot(alert, `netconn_${side}_ip`),
      pivot(alert, `netconn_${side}_port`, (number) => t.port({ port: number })),
    ];
    return (
      (address ?? port) && (
        <>
          {address} {port}
        </>
      )
    );
  }

  const source = link && (
    <a href={link} target="_blank" rel="noreferrer">
      {new URL(link).host}
    </a>
  );

  return (
    <>
      {!KNOWN_TYPES.includes(alert.type) && <Notice>{t.unknownType}</Notice>}
      <FactSection
        title={t.usb}
        facts={[
          [t.name, pivot(alert, 'external_device_friendly_name')],
          [t.vendor, pivot(alert, 'vendor_name')],
          [t.vendorId, pivot(alert, 'vendor_id')],
          [t.product, pivot(alert, 'product_name')],
          [t.productId, pivot(alert, 'product_id')],
          [t.serial, pivot(alert, 'serial_number')],
        ]}
      />
      <FactSection
        title={t.connection}
        facts={[
          [t.signature, pivot(alert, 'threat_name')],
          [t.domain, pivot(alert, 'netconn_remote_domain')],
          [t.remote, endpoint('remote')],
          [t.local, endpoint('local')],
          [t.protocol, pivot(alert, 'netconn_protocol', (name) => visible(name.replace('PROTO_', '')))],
          [t.direction, pivot(alert, 'connection_type', label)],
        ]}
      />
      <FactSection
        title={t.kubernetes}
        facts={[
          [t.cluster, pivot(alert, 'k8s_cluster')],
          [t.namespace, pivot(alert, 'k8s_namespace')],
          [words.workload, pivot(alert, 'k8s_workload_name')],
          [t.kind, pivot(alert, 'k8s_kind')],
          [t.pod, pivot(alert, 'k8s_pod_name')],
          [words.policy, pivot(alert, 'k8s_policy')],
          [t.rule, pivot(alert, 'k8s_rule')],
        ]}
      />
      <FactSection
        title={t.report}
        facts={[
          [t.name, pivot(alert, 'report_name')],
          [words.watchlist, pivots('watchlists_name', alert.watchlists)],
          [t.about, alert.report_description && <Prose>{visible(alert.report_description.trim())}</Prose>],
          [t.matched, alert.ioc_hit && <Code>{visible(alert.ioc_hit)}</Code>],
          [words.tags, visible(alert.report_tags.join(', '))],
          [t.source, source],
        ]}
      />
      <FactSection
        title={t.behaviour}
        facts={[
          [words.tactic, pivot(alert, 'attack_tactic', label)],
          [t.technique, pivot(alert, 'attack_technique')],
          [
            t.observed,
            alert.ttps.length > 0 &&
              [...new Set(alert.ttps)].map((name) => <Behaviour key={name} {...{ name, indicators }} />),
          ],
          [t.sensorAction, pivot(alert, 'sensor_action', label)],
          [t.anomaly, pivot(alert, 'ml_classification_final_verdict', label)],
        ]}
      />
    </>
  );
}
