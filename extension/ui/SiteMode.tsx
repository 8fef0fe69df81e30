import { browser } from '@wxt-dev/browser';
import { useState, type ReactNode } from 'react';
import { MerlonError } from '../../shared/client/errors';
import { useMessages } from '../../shared/ui/catalogue';
import { SelectField } from '../../shared/ui/Field';
import { useAction } from '../../shared/ui/request';
import { ALL_SITES, patternsOf, siteOf } from '../tabs';
import type { SiteMode } from '../worker/sites';
import { ask } from './ask';
import { extensionMessages } from './messages';

const SITE_MODES = ['off', 'mark', 'automatic'] as const;

/** Call it straight from the person's click: a browser asks for access only then. Gives whether it has it. */
export async function changeSite(site: string, mode: SiteMode): Promise<boolean> {
  const access = { origins: patternsOf(site) };
  if (mode === 'off') {
    const others = Object.keys(await ask('sites')).filter((other) => other !== site);
    await ask('setSite', { site, mode: others.includes(ALL_SITES) ? mode : undefined });
    const vendors = (await ask('connections')).flatMap(({ kind, url }) => (kind === 'vendor' ? url : []));
    // Giving back all sites would take the single ones with it.
    const isNeeded = [...others, ...vendors].some(
      (other) => [site, other].includes(ALL_SITES) || siteOf(other) === site,
    );
    if (!isNeeded) await browser.permissions.remove(access);
    return true;
  }
  // The browser's question can close the popup, so the wish is stored first. It counts only once access is given.
  const [, isGranted] = await Promise.all([
    ask('setSite', { site, mode }),
    browser.permissions.request(access),
  ]);
  await ask('setSite', { site, mode: isGranted ? mode : undefined });
  return isGranted;
}

interface Props {
  site: string;
  label: string;
  mode: SiteMode | undefined;
  onChanged: () => void;
}

export function SiteModeField({ site, label, mode, onChanged }: Props): ReactNode {
  const t = useMessages(extensionMessages);
  const { run, error } = useAction();
  const [chosen, choose] = useState<{ next: SiteMode; over: SiteMode | undefined }>();
  async function change(next: SiteMode): Promise<void> {
    choose({ next, over: mode });
    const isGranted = await changeSite(site, next);
    onChanged();
    if (!isGranted) throw new MerlonError('forbidden', t.denied);
  }
  return (
    <SelectField
      label={label}
      problem={error?.message}
      options={SITE_MODES}
      labelOf={(name) => t[`mode_${name}`]}
      value={chosen && chosen.over === mode && !error ? chosen.next : (mode ?? 'off')}
      onChange={(next) => run(() => change(next))}
    />
  );
}
