import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Alert, WorkflowStatus } from '../../../shared/api/alert';
import { updateWorkflow } from '../../../shared/api/alerts';
import { clause } from '../../../shared/query/escape';
import { toProcessTree } from '../../../shared/search/destinations';
import { useComposition } from '../../../shared/element/use-composition';
import { useMessages } from '../../../shared/ui/catalogue';
import { useCopy } from '../../../shared/ui/clipboard';
import { Button } from '../../../shared/ui/controls';
import { Row } from '../../../shared/ui/layout';
import { Menu, MenuItem } from '../../../shared/ui/Menu';
import { PageLink } from '../../../shared/ui/PageLink';
import { useAction } from '../../../shared/ui/request';
import type { Target } from '../../../shared/ui/search/config';
import { Slot } from '../../../shared/ui/Slot';
import { Failure } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { alertMessages } from '../messages';
import type { AlertRow } from '../source';
import { devicesOf, scopeOf, statusesOf, useAlerts } from '../store';
import { useWorkflow } from '../workflow/use-workflow';
import { panelMessages } from './messages';

interface Props {
  alert: Alert;
  /** The threat's row, when the panel stands for several alerts. */
  target: (Target<AlertRow> & { rows: AlertRow[] }) | undefined;
}

export function PanelActions({ alert, target }: Props): ReactNode {
  const t = useMessages(panelMessages);
  const words = useMessages(alertMessages);
  const { can, whyNot, navigate, addressOf, isEmbedded } = useTenant();
  const { isInPlace } = useComposition();
  const { $request } = useAlerts();
  const { setStatus } = useWorkflow();
  const { run, isBusy, error } = useAction();
  const copy = useCopy();
  const scope = target ? scopeOf(target) : { alerts: [alert] };
  const devices = devicesOf(scope);
  const present = (target?.rows ?? [{ alert }]).flatMap(statusesOf);
  const wouldChange = (status: WorkflowStatus): boolean =>
    can(updateWorkflow) && present.some((other) => other !== status);
  const ask = (status: WorkflowStatus): void => $request.set({ status, scope });
  const control = { disabled: isBusy || Boolean(whyNot(updateWorkflow)), title: whyNot(updateWorkflow) };
  const link = { page: 'alerts', state: { query: clause('id', alert.id), open: alert.id } };

  function markInProgress(): void {
    if (target) ask('IN_PROGRESS');
    else run(() => setStatus({ alerts: [alert], count: 1 }, { status: 'IN_PROGRESS' }));
  }

  return (
    <>
      <Row $wrap $gap={6}>
        {wouldChange('CLOSED') && (
          <Button {...control} $look="primary" onClick={() => ask('CLOSED')}>
            {'expected' in scope ? t.closeAll({ count: scope.expected }) : words.close}
          </Button>
        )}
        {wouldChange('IN_PROGRESS') && (
          <Button {...control} onClick={markInProgress}>
            {words.markInProgress}
          </Button>
        )}
        {wouldChange('OPEN') && (
          <Button {...control} onClick={() => ask('OPEN')}>
            {words.reopen}
          </Button>
        )}
        {alert.process_guid && (
          <PageLink to={toProcessTree(alert.process_guid)} look="button">
            {t.processTree}
          </PageLink>
        )}
        {devices && <Slot name="device.buttons" props={{ target: devices, hash: alert.process_sha256 }} />}
        <Menu trigger={<Ellipsis />} label={t.more} isIconOnly placement="bottom-end">
          <MenuItem onSelect={() => copy(addressOf(link))}>{t.copyLink}</MenuItem>
          <MenuItem onSelect={() => copy(alert.id)}>{t.copyId}</MenuItem>
          {alert.process_sha256 && <Slot name="hash.actions" props={{ hash: alert.process_sha256 }} />}
          {isEmbedded && !isInPlace && <MenuItem onSelect={() => navigate(link)}>{t.openInConsole}</MenuItem>}
        </Menu>
      </Row>
      {error && <Failure error={error} />}
    </>
  );
}
