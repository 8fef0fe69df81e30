import type { ReactNode } from 'react';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { useRequest } from '../../shared/ui/request';
import { Notice } from '../../shared/ui/States';
import { consoleMessages } from '../messages';
import { Strip } from './HealthBanner';

/** The page names its script by content, so a page that no longer names ours belongs to another build. */
async function isUpgraded(signal: AbortSignal): Promise<boolean> {
  const ours = document.querySelector('script[src^="/console/"]')?.getAttribute('src');
  const response = await fetch('/', { signal });
  return response.ok && Boolean(ours) && !(await response.text()).includes(`"${ours}"`);
}

/** It looks again whenever `checks` rises. The old page goes on working, so nothing is forced. */
export function UpgradeBanner({ checks }: { checks: number }): ReactNode {
  const t = useMessages(consoleMessages);
  const { data } = useRequest(checks, checks > 0 ? isUpgraded : undefined);
  if (!data) return null;
  return (
    <Strip role="status">
      <Notice tone="accent">
        {t.upgraded} <LinkButton onClick={() => location.reload()}>{t.reloadPage}</LinkButton>
      </Notice>
    </Strip>
  );
}
