import { ChevronDown } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/reputation';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { onDemand } from '../../shared/ui/lazy';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import type { AddProps } from './AddDialog';
import { reputationMessages } from './messages';

const AddDialog = onDemand(async () => (await import('./AddDialog')).AddDialog);

type Name = 'upload' | 'certificates' | 'levels' | 'knownBad' | 'cache' | 'certOverrides' | 'policyOverrides';

/** Each with the call that decides whether it is offered. */
const DIALOGS: [Name, Call, ComponentType][] = [
  ['upload', api.uploadOverrides, onDemand(async () => (await import('./upload/UploadDialog')).UploadDialog)],
  [
    'certificates',
    api.trustCertificates,
    onDemand(async () => (await import('./CertificatesDialog')).CertificatesDialog),
  ],
  ['levels', api.getAutoLevels, onDemand(async () => (await import('./LevelsDialog')).LevelsDialog)],
  ['knownBad', api.submitKnownBad, onDemand(async () => (await import('./CloudDialogs')).KnownBadDialog)],
  ['cache', api.flushCache, onDemand(async () => (await import('./CloudDialogs')).CacheDialog)],
  [
    'certOverrides',
    api.setCertOverrides,
    onDemand(async () => (await import('./SupportDialogs')).CertOverridesDialog),
  ],
  [
    'policyOverrides',
    api.setPolicyOverrides,
    onDemand(async () => (await import('./SupportDialogs')).PolicyOverridesDialog),
  ],
];

export function Actions(props: AddProps): ReactNode {
  const t = useMessages(reputationMessages);
  const { can, whyNot, show, actor } = useTenant();
  const offered = DIALOGS.filter(([, call]) => can(call) && (call.scope !== 'server' || actor.isOperator));
  const reason = whyNot(api.addOverride);
  const more = (
    <>
      {t.more}
      <ChevronDown />
    </>
  );
  return (
    <>
      {offered.length > 0 && (
        <Menu trigger={more} label={t.more} placement="bottom-end">
          {offered.map(([name, call, Shown]) => (
            <MenuItem key={name} whyNot={whyNot(call)} onSelect={() => show(<Shown />)}>
              {t[name]}
            </MenuItem>
          ))}
        </Menu>
      )}
      {can(api.addOverride) && (
        <Button
          $look="primary"
          disabled={Boolean(reason)}
          title={reason}
          onClick={() => show(<AddDialog {...props} />)}
        >
          {t.add}
        </Button>
      )}
    </>
  );
}
