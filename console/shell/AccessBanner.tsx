/** Says when the console is being previewed as a role, or when the person's rights have changed under it. */
import { useEffect, useState, type ReactNode } from 'react';
import type { Permission } from '../../shared/api/permissions';
import { endEmulation, getUserPermissions } from '../../shared/api/roles';
import type { Session } from '../../shared/api/session';
import type { TenantSummary } from '../../shared/api/tenants';
import { asMerlonError } from '../../shared/client/errors';
import { consoleAddress } from '../../shared/search/address';
import { defineMessages, fill, useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { useEvent } from '../../shared/ui/hooks';
import { Strong } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { Failure, Notice } from '../../shared/ui/States';
import { clientFor, reopen } from '../session';
import { Strip } from './HealthBanner';

const messages = defineMessages('access-banner', {
  preview: 'Role preview',
  previewing: fill('You are previewing Merlon as {roleName}.'),
  previewAbout: 'It holds in all your tabs, and changes that you make are real.',
  end: 'End the preview',
  changed: 'Your access has changed.',
  refresh: 'Show what you can do now',
});

/** After these, a person may have changed their own rights. */
const OWN_CHANGES = ['change-access', 'change-role', 'set-sign-in-rules'];
const REFUSALS = ['MISSING_PERMISSION', 'WRONG_TENANT', 'SET_UP_REQUIRED'];

interface Props {
  session: Session;
  tenant: TenantSummary | undefined;
  /** Those that the page was drawn with. */
  permissions: readonly Permission[] | undefined;
}

export function AccessBanner({ session: { loginId, emulation }, tenant, permissions }: Props): ReactNode {
  const t = useMessages(messages);
  const ending = useAction();
  const [staleIn, setStaleIn] = useState<TenantSummary>();

  // The browser keeps the last answer by its entity tag, so asking again costs only a 304.
  const check = useEvent(async () => {
    if (!tenant || !permissions) return;
    const isStale = await clientFor(tenant)
      .call(getUserPermissions, { params: { userId: loginId }, query: { targetOrgKey: tenant.org_key } })
      .then(
        (now) => now.permissions.join() !== permissions.join(),
        (error: unknown) => asMerlonError(error).code === 'WRONG_TENANT',
      );
    setStaleIn(isStale ? tenant : undefined);
  });

  const onWidgetEvent = useEvent((event: Event) => {
    const { action = '', code = '' } = (event as CustomEvent<{ action?: string; code?: string }>).detail;
    if (action === 'preview-role') void reopen(consoleAddress({ page: '' }, tenant?.org_key ?? ''));
    else if (OWN_CHANGES.includes(action) || REFUSALS.includes(code)) void check();
  });

  useEffect(() => {
    const controller = new AbortController();
    window.addEventListener('focus', () => void check(), controller);
    for (const name of ['merlon-action', 'merlon-error'])
      document.addEventListener(name, onWidgetEvent, controller);
    return () => controller.abort();
  }, [check, onWidgetEvent]);

  async function end({ orgKey, roleUrn }: NonNullable<Session['emulation']>): Promise<void> {
    await clientFor().call(endEmulation, {});
    await reopen(consoleAddress({ page: 'settings/roles', state: { open: roleUrn } }, orgKey));
  }

  return (
    <>
      {emulation && (
        <Strip as="section" aria-label={t.preview}>
          <Notice tone="accent">
            <Strong>{t.previewing(emulation)}</Strong> {t.previewAbout}{' '}
            <LinkButton onClick={() => ending.run(() => end(emulation))}>{t.end}</LinkButton>
          </Notice>
          {ending.error && <Failure error={ending.error} />}
        </Strip>
      )}
      {tenant && staleIn === tenant && (
        <Strip role="status">
          <Notice tone="warning">
            {t.changed} <LinkButton onClick={() => void reopen()}>{t.refresh}</LinkButton>
          </Notice>
        </Strip>
      )}
    </>
  );
}
