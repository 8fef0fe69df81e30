import { useCallback } from 'react';
import { listPolicies } from '../../api/policies';
import type { Label } from '../labels';
import { useCall } from '../tenant';
import { visible } from '../text';

/** A policy's name by its id, or the id where the names cannot be read. */
export function usePolicyName(isNeeded = true): Label {
  const policies = useCall(listPolicies, isNeeded ? {} : undefined).data;
  return useCallback(
    (id) => visible(policies?.find((policy) => String(policy.id) === id)?.name ?? id),
    [policies],
  );
}
