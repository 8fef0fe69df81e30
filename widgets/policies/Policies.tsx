import { useRef, type ReactNode } from 'react';
import { listPolicies } from '../../shared/api/policies';
import { toPolicy } from '../../shared/search/policy-links';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { NARROW_WIDTH } from '../../shared/ui/page';
import { useTenant } from '../../shared/ui/tenant';
import { useSubject } from '../../shared/ui/use-subject';
import { Editor } from './editor/Editor';
import { PolicyList } from './PolicyList';

export interface PoliciesProps {
  policyId?: string;
  tab?: string;
}

export function Policies({ policyId: given, tab }: PoliciesProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const [policyId, open] = useSubject(String(given ?? ''), toPolicy);
  const page = policyId ? (
    <Editor key={policyId} {...{ policyId, tab, open, isNarrow }} />
  ) : (
    <PolicyList {...{ open, isNarrow }} />
  );
  return (
    <div ref={root} style={{ height: '100%' }}>
      {useTenant().can(listPolicies) ? page : <Forbidden />}
    </div>
  );
}
