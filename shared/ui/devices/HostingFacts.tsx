import type { ReactNode } from 'react';
import { isApplianceOffline, searchApplianceComponents } from '../../api/compute-resources';
import type { Hosting } from '../../api/devices';
import { useMessages } from '../catalogue';
import { Pill } from '../controls';
import { Muted, Row } from '../layout';
import { FactSection } from '../Panel';
import { useCall } from '../tenant';
import { visible } from '../text';
import { ValueMenu } from '../ValueMenu';
import { deviceMessages, useDeviceLabel } from './messages';

export function textFact(value: string | undefined): string | undefined {
  return value && visible(value);
}

export function pivotFact(field: string | undefined, value: string | undefined): ReactNode {
  return value && <ValueMenu field={field} value={value} />;
}

/** Where a virtual machine runs. The appliance is looked up only for those who may read it. */
export function HostingFacts({ machine }: { machine: Hosting }): ReactNode {
  const t = useMessages(deviceMessages);
  const label = useDeviceLabel();
  const uuid = machine.appliance_uuid;
  const { data, error } = useCall(
    searchApplianceComponents,
    uuid ? { body: { criteria: { type: ['APPLIANCE'], uuid: [uuid] } } } : undefined,
  );
  const appliance = data?.find((candidate) => candidate.uuid === uuid);
  const tags = machine.cloud_provider_tags?.map((tag) => visible(tag.replace('##', ': ')));
  return (
    <>
      <FactSection
        title={t.vSphere}
        facts={[
          [t.vCenter, textFact(machine.vcenter_host_url ?? machine.vcenter_name)],
          [t.datacenter, textFact(machine.datacenter_name)],
          [t.cluster, textFact(machine.cluster_name)],
          [t.host, textFact(machine.esx_host_name)],
          [
            t.appliance,
            uuid && (
              <Row $wrap $gap={6}>
                {visible(appliance?.name ?? uuid)}
                {appliance?.status && (
                  <Pill $tone={isApplianceOffline(appliance) ? 'critical' : 'good'}>
                    {label(appliance.status)}
                  </Pill>
                )}
                {error && <Muted title={error.message}>{t.applianceUnknown}</Muted>}
              </Row>
            ),
          ],
        ]}
      />
      <FactSection
        title={t.cloud}
        facts={[
          [t.account, pivotFact('cloud_provider_account_id', machine.cloud_provider_account_id)],
          [t.instance, pivotFact('cloud_provider_resource_id', machine.cloud_provider_resource_id)],
          [t.size, textFact(machine.instance_type)],
          [t.region, textFact(machine.region)],
          [t.zone, textFact(machine.availability_zone)],
          [t.network, pivotFact('virtual_private_cloud_id', machine.virtual_private_cloud_id)],
          [t.subnet, textFact(machine.subnet_id)],
          [t.securityGroups, textFact(machine.security_group_id?.join(', '))],
          [t.scalingGroup, pivotFact('auto_scaling_group_name', machine.auto_scaling_group_name)],
          [t.image, textFact(machine.image_name)],
          [t.tags, tags?.length ? tags.map((tag) => <div key={tag}>{tag}</div>) : undefined],
        ]}
      />
    </>
  );
}
