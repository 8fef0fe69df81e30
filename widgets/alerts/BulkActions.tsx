import type { ReactNode } from 'react';
import { updateWorkflow } from '../../shared/api/alerts';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import type { Target } from '../../shared/ui/search/config';
import { Slot } from '../../shared/ui/Slot';
import { useTenant } from '../../shared/ui/tenant';
import { alertMessages } from './messages';
import type { AlertRow } from './source';
import { devicesOf, scopeOf, statusesOf, useAlerts } from './store';

export function BulkActions({ target }: { target: Target<AlertRow> }): ReactNode {
  const t = useMessages(alertMessages);
  const { $request } = useAlerts();
  const whyNot = useTenant().whyNot(updateWorkflow);
  const present =
    target.rows === 'all' ? target.page.filter.criteria.workflow_status : target.rows.flatMap(statusesOf);
  const actions = [
    ['CLOSED', t.close],
    ['IN_PROGRESS', t.markInProgress],
    ['OPEN', t.reopen],
  ] as const;
  const devices = devicesOf(scopeOf(target));
  const buttons = actions
    .filter(([status]) => present?.some((other) => other !== status) ?? true)
    .map(([status, label]) => (
      <Button
        key={status}
        $look={status === 'CLOSED' ? 'primary' : undefined}
        disabled={Boolean(whyNot)}
        title={whyNot}
        onClick={() => $request.set({ status, scope: scopeOf(target) })}
      >
        {label}
      </Button>
    ));
  return (
    <>
      {buttons}
      {devices && <Slot name="device.buttons" props={{ target: devices }} />}
    </>
  );
}
