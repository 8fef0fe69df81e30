/** Edits that are not saved yet. They outlast a reload and a visit to another page, since a save compares again. */
import { useEffect, useState } from 'react';
import type { Policy } from '../../../shared/api/policy';
import { isSame } from '../../../shared/policies/same';
import { useUnsavedWarning } from '../../../shared/ui/hooks';
import { keepInTab, readFromTab } from '../../../shared/ui/tab-storage';
import { useTenant, type Tenant } from '../../../shared/ui/tenant';

interface Edits {
  /** The policy as it was when editing began. */
  base: Policy;
  draft: Policy;
  /** The sections that were opened for editing. */
  open: string[];
}

export interface Draft extends Edits {
  /** The policy is being read, so an edit or a copy would start from an old state. */
  isStale: boolean;
  edit: (section: string) => void;
  change: (make: (draft: Policy) => Policy) => void;
  rebase: (base: Policy, draft: Policy) => void;
  discard: () => void;
}

function placeOf({ instance, actor }: Tenant, policyId: number): string {
  return `policy-draft ${instance} ${actor.id} ${policyId}`;
}

export function hasDraft(tenant: Tenant, policyId: number): boolean {
  return readFromTab(placeOf(tenant, policyId)) !== undefined;
}

export function useDraft(stored: Policy, isStale: boolean, mayEdit: boolean): Draft {
  const place = placeOf(useTenant(), stored.id);
  const [kept, setEdits] = useState(() => readFromTab<Edits>(place));
  const isChanged = kept !== undefined && !isSame(kept.base, kept.draft);
  const edits = mayEdit ? kept : undefined;
  useUnsavedWarning(isChanged && mayEdit);
  useEffect(() => keepInTab(place, isChanged ? kept : undefined), [place, isChanged, kept]);
  const untouched: Edits = { base: stored, draft: stored, open: [] };
  return {
    ...(edits ?? untouched),
    isStale: isStale && !edits,
    edit: (section) => setEdits((old = untouched) => ({ ...old, open: [...old.open, section] })),
    change: (make) => setEdits((old) => old && { ...old, draft: make(old.draft) }),
    rebase: (base, draft) => setEdits((old) => old && { ...old, base, draft }),
    discard: () => setEdits(undefined),
  };
}
