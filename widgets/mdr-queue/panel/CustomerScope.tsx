import { useMemo, type ReactNode } from 'react';
import { getDevice } from '../../../shared/api/devices';
import type { QueueAlert } from '../../../shared/api/mdr-queue';
import type { Permission } from '../../../shared/api/permissions';
import { getPolicy } from '../../../shared/api/policies';
import type { Policy } from '../../../shared/api/policy';
import { useMessages } from '../../../shared/ui/catalogue';
import { useTeam } from '../../../shared/ui/mdr/desk';
import { useRequest } from '../../../shared/ui/request';
import { Failure, Notice } from '../../../shared/ui/States';
import { useTenant, type TenantBasics } from '../../../shared/ui/tenant';
import { TenantScope } from '../../../shared/ui/TenantScope';
import { visit } from '../../../shared/ui/visit';
import { queueMessages } from '../messages';

const QUARANTINES: Permission[] = ['device.quarantine:EXECUTE', 'appliances.nsx.remediation:EXECUTE'];

/** The policy that the device has now, which may not be the one that the alert names. */
async function policyOf(
  { client }: TenantBasics,
  deviceId: number,
  signal: AbortSignal,
): Promise<Policy | undefined> {
  const { policy_id: policyId } = await client.call(getDevice, { params: { deviceId } }, signal);
  return policyId ? client.call(getPolicy, { params: { policyId } }, signal) : undefined;
}

interface Props {
  row: QueueAlert;
  hasStayed: boolean;
  children: ReactNode;
}

/**
 * Draws its children under the alert's own tenant, so that a ban or a quarantine lands there. Until that tenant is known,
 * other areas contribute nothing.
 */
export function CustomerScope({ row: { org_key, alert }, hasStayed, children }: Props): ReactNode {
  const t = useMessages(queueMessages);
  const here = useTenant();
  const isBound = useTeam().tenants.some((tenant) => tenant.org_key === org_key && tenant.is_bound_by_policy);

  async function enter(signal: AbortSignal): Promise<{ there: TenantBasics; forbidding?: Policy }> {
    const there = await visit(here, org_key, signal);
    const mayMatter = isBound && alert.device_id && there.tenant.kind !== 'local';
    // If it cannot be read, the action is offered and the server decides.
    const policy = mayMatter
      ? await policyOf(there, Number(alert.device_id), signal).catch(() => undefined)
      : undefined;
    return {
      there,
      forbidding: policy?.managed_detection_response_permissions?.quarantine ? undefined : policy,
    };
  }
  const { data, error, reload } = useRequest([org_key, here.features], hasStayed ? enter : undefined);

  const basics = useMemo((): TenantBasics => {
    if (!data) return { ...here, contributions: [] };
    const { there, forbidding } = data;
    const permissions = there.rights.permissions.filter((name) => !forbidding || !QUARANTINES.includes(name));
    return { ...there, rights: { ...there.rights, permissions } };
  }, [data, here]);
  return (
    <>
      {error && <Failure error={error} title={t.otherAreasFailed} onRetry={reload} />}
      {data?.forbidding && <Notice>{t.noQuarantine({ name: data.forbidding.name })}</Notice>}
      <TenantScope basics={basics}>{children}</TenantScope>
    </>
  );
}
