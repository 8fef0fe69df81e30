import type { ReactNode } from 'react';
import { searchDevices } from '../../shared/api/devices';
import type { PolicySummary } from '../../shared/api/policies';
import { toDevices } from '../../shared/search/fleet-links';
import { toPolicy } from '../../shared/search/policy-links';
import { LinkButton } from '../../shared/ui/controls';
import { Row } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { useTenant } from '../../shared/ui/tenant';

export interface PageProps {
  /** Opens a policy, or with no id the list. */
  open: (policyId: string) => void;
  isNarrow: boolean;
}

/** Embedded, the widget turns to the policy itself. */
export function PolicyLink({
  id,
  open,
  children,
}: Pick<PageProps, 'open'> & { id?: number; children: ReactNode }): ReactNode {
  if (!useTenant().isEmbedded) return <PageLink to={toPolicy(id)}>{children}</PageLink>;
  return (
    <Row as={LinkButton} $gap={4} onClick={() => open(String(id ?? ''))}>
      {children}
    </Row>
  );
}

export function DevicesLink({ policy, children }: { policy: PolicySummary; children: ReactNode }): ReactNode {
  const maySee = useTenant().rights.permissions.some((permission) => permission === searchDevices.permission);
  if (!maySee || !policy.num_devices) return <span>{children}</span>;
  return <PageLink to={toDevices({ policy_id: [String(policy.id)] })}>{children}</PageLink>;
}
