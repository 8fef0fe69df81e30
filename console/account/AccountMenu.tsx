import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { signOut, type Session } from '../../shared/api/session';
import type { TenantSummary } from '../../shared/api/tenants';
import { asMerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { Menu, MenuDivider, MenuItem } from '../../shared/ui/Menu';
import { Boundary } from '../../shared/ui/States';
import { useToast } from '../../shared/ui/Toasts';
import { color } from '../../shared/ui/tokens';
import { consoleMessages } from '../messages';
import { clientFor, endSession } from '../session';

const PreferencesDialog = onDemand(async () => (await import('./PreferencesDialog')).PreferencesDialog);
const PasswordDialog = onDemand(async () => (await import('./PasswordDialog')).PasswordDialog);
const CodesDialog = onDemand(async () => (await import('./codes/CodesDialog')).CodesDialog);
const KeysDialog = onDemand(async () => (await import('./KeysDialog')).KeysDialog);
const FeedbackDialog = onDemand(async () => (await import('./FeedbackDialog')).FeedbackDialog);
export const NewTenantDialog = onDemand(async () => (await import('./NewTenantDialog')).NewTenantDialog);
const StatusDialog = onDemand(async () => (await import('./StatusDialog')).StatusDialog);

export function AccountMenu({
  session,
  tenant,
}: {
  session: Session;
  tenant: TenantSummary | undefined;
}): ReactNode {
  const t = useMessages(consoleMessages);
  const toast = useToast();
  const [dialog, setDialog] = useState<
    'preferences' | 'password' | 'codes' | 'keys' | 'feedback' | 'status' | 'tenant'
  >();
  const { firstName, lastName, loginName, loginId, isOperator, hasPassword } = session;
  const initials = (
    lastName ? firstName.charAt(0) + lastName.charAt(0) : firstName.slice(0, 2)
  ).toUpperCase();
  const common = { loginId, onClose: () => setDialog(undefined) };

  function leave(): void {
    clientFor()
      .call(signOut, {})
      .then(
        () => endSession('left'),
        (error: unknown) =>
          toast({
            text: t.signOutFailed({ reason: asMerlonError(error).message }),
            isError: true,
            cause: error,
          }),
      );
  }

  return (
    <>
      <Menu
        as={Avatar}
        trigger={initials}
        label={t.account({ name: loginName })}
        isIconOnly
        placement="bottom-end"
      >
        <Address>{loginName}</Address>
        <MenuItem onSelect={() => setDialog('preferences')}>{t.preferences}</MenuItem>
        {hasPassword && <MenuItem onSelect={() => setDialog('password')}>{t.changePassword}</MenuItem>}
        {hasPassword && <MenuItem onSelect={() => setDialog('codes')}>{t.oneTimeCodes}</MenuItem>}
        <MenuItem onSelect={() => setDialog('keys')}>{t.personalKeys}</MenuItem>
        {tenant && <MenuItem onSelect={() => setDialog('feedback')}>{t.feedback}</MenuItem>}
        {isOperator && <MenuItem onSelect={() => setDialog('status')}>{t.serverStatus}</MenuItem>}
        {isOperator && <MenuItem onSelect={() => setDialog('tenant')}>{t.newTenant}</MenuItem>}
        <MenuDivider />
        <MenuItem onSelect={leave}>{t.signOut}</MenuItem>
      </Menu>
      <Boundary>
        {dialog === 'preferences' && <PreferencesDialog {...common} />}
        {dialog === 'password' && <PasswordDialog {...common} />}
        {dialog === 'codes' && <CodesDialog onClose={common.onClose} />}
        {dialog === 'keys' && <KeysDialog onClose={common.onClose} />}
        {dialog === 'feedback' && tenant && <FeedbackDialog {...common} tenant={tenant} />}
        {dialog === 'status' && <StatusDialog onClose={common.onClose} />}
        {dialog === 'tenant' && <NewTenantDialog onClose={common.onClose} />}
      </Boundary>
    </>
  );
}

const Avatar = styled.button`
  flex: none;
  width: 28px;
  height: 28px;
  border-radius: 50%;
  background: ${color.muted};
  color: ${color.onFill};
  font-size: 11px;
  font-weight: 600;
  text-align: center;
`;

const Address = styled(Muted)`
  display: block;
  padding: 6px 8px;
`;
