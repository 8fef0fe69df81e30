import { summarizeCompliance } from '../../../shared/api/compliance';
import { useCall } from '../../../shared/ui/tenant';

/** How many devices a set assesses, or all enabled sets do. It is unknown for a disabled set that has no results. */
export function useDeviceCount(set?: { id: string; enabled: boolean }): number | 'counting' | undefined {
  const { data, isLoading } = useCall(summarizeCompliance, {});
  if (!data) return isLoading ? 'counting' : undefined;
  if (!set) return data.devices;
  const count = data.results.find(({ set_id }) => set_id === set.id)?.devices;
  return count === 0 && !set.enabled ? undefined : count;
}
