/** The words for products, contracts and requests, which both of the support areas use. */
import type { ReactNode } from 'react';
import { defineMessages, useMessages } from '../catalogue';
import { Pill, type Tone } from '../controls';
import { useReadable } from '../language';

const terms = defineMessages<Record<string, string>>('support-terms', {
  ENDPOINT_STANDARD: 'Endpoint Standard',
  ENTERPRISE_EDR: 'Enterprise EDR',
  ENDPOINT_ENTERPRISE: 'Endpoint Enterprise',
  XDR: 'XDR',
  CONTAINERS: 'Containers',
  FIREWALL: 'Host firewall',
  VDI: 'Virtual desktops',
  WORKLOAD: 'VM workloads',
  PUBLIC_CLOUD: 'Public cloud',
  MANAGED_DETECTION: 'Managed detection',
  TRIAL: 'Trial',
  PAID: 'Paid',
  VENDOR: 'Set by the vendor',
  ACTIVE: 'Active',
  TRIAL_ENDED: 'Trial ended',
  DEPROVISIONING: 'To be deleted',
  linked: 'Linked',
  local: 'Imported data',
  demo: 'Demo data',
  IN_FORCE: 'In force',
  SCHEDULED: 'Scheduled',
  EXPIRED: 'Expired',
  INACTIVE: 'Deactivated',
  IN_PROGRESS: 'In progress',
  WAIT: 'Waiting',
  SUCCEEDED: 'Done',
  FAILED: 'Failed',
  CANCELLED: 'Cancelled',
  ON: 'On',
  OFF: 'Off',
});

const TONES: Record<string, Tone> = {
  ACTIVE: 'good',
  IN_FORCE: 'good',
  SUCCEEDED: 'good',
  ON: 'good',
  SCHEDULED: 'accent',
  IN_PROGRESS: 'accent',
  WAIT: 'warning',
  EXPIRED: 'warning',
  TRIAL_ENDED: 'warning',
  DEPROVISIONING: 'critical',
  FAILED: 'critical',
};

export function useSupportTerm(): (value: string) => string {
  const readable = useReadable();
  const words = useMessages(terms);
  return (value) => words[value] ?? readable(value);
}

export function TermPill({ value }: { value: string }): ReactNode {
  return <Pill $tone={TONES[value]}>{useSupportTerm()(value)}</Pill>;
}
