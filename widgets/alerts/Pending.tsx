import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { updateWorkflow } from '../../shared/api/alerts';
import { useUnsavedWarning } from '../../shared/ui/hooks';
import { onDemand } from '../../shared/ui/lazy';
import { Boundary } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import type { AlertsStore } from './store';

const WorkflowDialog = onDemand(async () => (await import('./workflow/WorkflowDialog')).WorkflowDialog);

/** Looks after what the person has begun: a change of status to confirm, and notes not yet sent. */
export function Pending({ store }: { store: AlertsStore }): ReactNode {
  const { can } = useTenant();
  const request = useStore(store.$request);
  useUnsavedWarning(Object.values(useStore(store.$drafts)).some((draft) => draft?.trim()));
  return (
    <Boundary>
      {request && can(updateWorkflow) && (
        <WorkflowDialog {...request} onClose={() => store.$request.set(undefined)} />
      )}
    </Boundary>
  );
}
