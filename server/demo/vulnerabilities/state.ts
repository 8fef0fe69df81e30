/** All that the simulated assessment stores: dismissals, and when each device was assessed on request. */
import type { Device } from '../../../shared/api/devices';
import type { DismissReason } from '../../../shared/api/vulnerabilities';
import { shelf } from '../../store/shelf';

export interface Dismissal {
  id: number;
  cveId: string;
  productId: string;
  /** Absent when it holds for every kind of asset. */
  types?: string[];
  reason: DismissReason;
  notes: string | null;
  created_by: string;
  created_at: string;
  updated_by: string;
  updated_at: string;
}

/** The oldest dismissal that covers a CVE in a product on a device. */
export function dismissalOf(
  dismissals: Dismissal[],
  cveId: string,
  productId: string,
  { deployment_type = '' }: Device,
): Dismissal | undefined {
  return dismissals.find(
    (rule) =>
      rule.cveId === cveId && rule.productId === productId && (rule.types?.includes(deployment_type) ?? true),
  );
}

export interface AssessmentState {
  lastId: number;
  dismissals: Dismissal[];
  /** By device: the first and the latest request. */
  reassessed: Record<number, { first: number; latest: number }>;
}

/** By tenant. */
export const statesOf = shelf<AssessmentState>('demo-vulnerabilities');

export const UNTOUCHED: AssessmentState = { lastId: 0, dismissals: [], reassessed: {} };
