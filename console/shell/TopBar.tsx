import { ChevronDown, CircleHelp, Menu as MenuIcon, Search } from 'lucide-react';
import { memo, useEffect, useState, type ReactNode, type RefObject } from 'react';
import { styled } from 'styled-components';
import { navigate } from 'wouter/use-browser-location';
import { switchTenant, type Session } from '../../shared/api/session';
import type { TenantSummary } from '../../shared/api/tenants';
import { asMerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, IconButton, Key, Pill } from '../../shared/ui/controls';
import { Clipped, Row, Spacer } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { Menu, MenuDivider, MenuItem } from '../../shared/ui/Menu';
import { Popover } from '../../shared/ui/Popover';
import { consoleAddress } from '../../shared/search/address';
import { Boundary, Loading } from '../../shared/ui/States';
import { useToast } from '../../shared/ui/Toasts';
import { color, line } from '../../shared/ui/tokens';
import { ZoneButton } from '../../shared/ui/ZoneButton';
import { AccountMenu } from '../account/AccountMenu';
import { groupsOf, listedPageOf, type Area } from '../areas';
import { consoleMessages } from '../messages';
import { clientFor } from '../session';
import { SupportLink } from '../SupportLink';

const Bell = onDemand(async () => (await import('./Bell')).Bell);
const Palette = onDemand(async () => (await import('./Palette')).Palette);
const TenantPicker = onDemand(async () => (await import('./Palette')).TenantPicker);

interface Props {
  session: Session;
  tenants: TenantSummary[];
  tenant: TenantSummary | undefined;
  areas: Area[];
  hasSidebar: boolean;
  guideButton: RefObject<HTMLButtonElement | null>;
  showsGuide: boolean;
  setShowsGuide: (shows: boolean) => void;
}

export const TopBar = memo(function TopBar({
  session,
  tenants,
  tenant,
  areas,
  hasSidebar,
  guideButton,
  showsGuide,
  setShowsGuide,
}: Props): ReactNode {
  const t = useMessages(consoleMessages);
  const toast = useToast();
  const [showsPalette, setShowsPalette] = useState(false);

  useEffect(() => {
    const controller = new AbortController();
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key.toLowerCase() !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setShowsPalette(true);
    }
    window.addEventListener('keydown', onKeyDown, controller);
    return () => controller.abort();
  }, []);

  function switchTo({ org_key, org_id, name }: TenantSummary): void {
    navigate(consoleAddress({ page: listedPageOf(location.pathname) }, org_key));
    clientFor()
      .call(switchTenant, { query: { masquerade: 'true' }, body: { org_id } })
      .then(
        () => toast({ text: t.switched({ name }) }),
        (error: unknown) =>
          toast({
            text: t.switchFailed({ reason: asMerlonError(error).message }),
            isError: true,
            cause: error,
          }),
      );
  }

  const switcher = (
    <>
      <Clipped>
        {tenant?.name ?? t.findTenant}
        {/* Beside the name, it would leave room for two letters of it. */}
        {!hasSidebar && tenant?.kind === 'demo' && <Kind>{t.kind_demo}</Kind>}
      </Clipped>
      <ChevronDown />
    </>
  );
  return (
    <Bar as="header" $isNarrow={!hasSidebar}>
      {!hasSidebar && tenant && (
        <Menu as={IconButton} trigger={<MenuIcon />} label={t.menu} isIconOnly>
          {groupsOf(areas).map(({ heading, members }) => (
            <div key={heading ?? ''} role="group" aria-label={heading && t[heading]}>
              {heading && <GroupName aria-hidden>{t[heading]}</GroupName>}
              {members.map(({ page, label, icon: Icon }) => (
                <MenuItem key={page} onSelect={() => navigate(consoleAddress({ page }, tenant.org_key))}>
                  <Icon />
                  {t[label]}
                </MenuItem>
              ))}
            </div>
          ))}
          <MenuDivider />
          <MenuItem onSelect={() => setShowsGuide(true)}>
            <CircleHelp />
            {t.guide}
          </MenuItem>
        </Menu>
      )}
      {tenants.length > 0 && (
        <Popover
          as={Switcher}
          trigger={switcher}
          label={tenant ? t.tenant({ name: tenant.name }) : t.findTenant}
          isIconOnly
        >
          {(close) => (
            <Boundary fallback={<Loading />}>
              <TenantPicker tenants={tenants} onPick={switchTo} onDone={close} />
            </Boundary>
          )}
        </Popover>
      )}
      {tenant && hasSidebar && <Pill>{t[`kind_${tenant.kind}`]}</Pill>}
      <Spacer />
      {hasSidebar ? (
        <PaletteButton onClick={() => setShowsPalette(true)}>
          <Clipped>{t.palette}</Clipped>
          <Key>{t.paletteKey}</Key>
        </PaletteButton>
      ) : (
        <IconButton aria-label={t.palette} onClick={() => setShowsPalette(true)}>
          <Search />
        </IconButton>
      )}
      <Spacer />
      <SupportLink isIconOnly={!hasSidebar} />
      {hasSidebar && (
        <IconButton
          ref={guideButton}
          aria-label={t.guide}
          title={t.guide}
          aria-expanded={showsGuide}
          onClick={() => setShowsGuide(!showsGuide)}
        >
          <CircleHelp />
        </IconButton>
      )}
      <ZoneButton />
      {tenant && (
        <Boundary fallback={<span style={{ flex: 'none', width: 32 }} />}>
          <Bell org={tenant.org_key} />
        </Boundary>
      )}
      <AccountMenu session={session} tenant={tenant} />
      <Boundary>
        {showsPalette && (
          <Palette
            {...{ tenants, tenant, areas }}
            onSwitch={switchTo}
            onClose={() => setShowsPalette(false)}
          />
        )}
      </Boundary>
    </Bar>
  );
});

const Bar = styled(Row)<{ $isNarrow: boolean }>`
  flex: none;
  min-height: 48px;
  ${({ $isNarrow }) => ($isNarrow ? 'gap: 2px; padding: 4px;' : 'padding: 0 16px;')}
  border-bottom: ${line};
  background: ${color.surface};
`;

const Switcher = styled(Button)`
  flex: 0 1 auto;
  max-width: 280px;
  padding-inline: 8px;
  line-height: 16px;
`;

const Kind = styled.small`
  display: block;
  color: ${color.muted};
  font-size: 10px;
  line-height: 12px;
  text-align: start;
`;

const GroupName = styled.div`
  padding: 12px 8px 4px;
  color: ${color.muted};
  font-size: 12px;
  font-weight: 600;
`;

const PaletteButton = styled(Button)`
  flex: 0 1000 360px;
  justify-content: space-between;
  min-width: 180px;
  color: ${color.muted};
  font-weight: 400;
`;
