import type { ReactNode } from 'react';
import { textOf, type Alert } from '../../../shared/api/alert';
import { searchContainers } from '../../../shared/api/alert-details';
import { useMessages } from '../../../shared/ui/catalogue';
import { Muted, Stack } from '../../../shared/ui/layout';
import { Facts } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { shortHash, visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { CloudSection } from './CloudSection';
import { panelMessages } from './messages';

const CONTAINER_ROWS = 20;

export function ContainerSection({
  alert: { k8s_cluster, k8s_namespace, k8s_pod_name },
}: {
  alert: Alert;
}): ReactNode {
  const t = useMessages(panelMessages);
  const criteria = k8s_cluster &&
    k8s_namespace &&
    k8s_pod_name && {
      k8s_cluster: [k8s_cluster],
      k8s_namespace: [k8s_namespace],
      k8s_pod_name: [k8s_pod_name],
    };
  const request = useCall(
    searchContainers,
    criteria ? { body: { criteria, rows: CONTAINER_ROWS } } : undefined,
  );
  if (!criteria) return null;
  return (
    <CloudSection title={t.containers} call={searchContainers}>
      <Loaded request={request}>
        {(containers) => (
          <Stack $gap={8}>
            {containers.length === 0 && <Muted>{t.noContainers}</Muted>}
            {containers.map(({ name, image_name, image_digest, start_time, privileged }, index) => (
              <Facts
                key={index}
                whenEmpty={t.nothingFurther}
                facts={[
                  [t.name, visible(textOf(name) ?? '')],
                  [t.image, visible(textOf(image_name) ?? '')],
                  [t.digest, visible(shortHash(textOf(image_digest)?.replace('sha256:', '') ?? ''))],
                  [t.started, start_time && <Time value={start_time} />],
                  [t.privileged, privileged === true && t.yes],
                ]}
              />
            ))}
          </Stack>
        )}
      </Loaded>
    </CloudSection>
  );
}
