import type { ReactNode } from 'react';
import { changeQueue } from '../../shared/api/mdr-queue';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { useTeam } from '../../shared/ui/mdr/desk';
import { useTenant } from '../../shared/ui/tenant';
import { DEEDS, isOpenTo, type Scope } from './deeds';
import { queueMessages } from './messages';
import type { Deeds } from './use-deeds';

/** Offers what would change at least one of the alerts. */
export function ActionButtons({ deeds, scope }: { deeds: Deeds; scope: Scope }): ReactNode {
  const t = useMessages(queueMessages);
  const team = useTeam();
  const { can, whyNot, actor } = useTenant();
  if (!can(changeQueue)) return null;
  const reason = whyNot(changeQueue);
  return DEEDS.filter((deed) => scope.rows?.some((row) => isOpenTo(deed, row, team, actor.name)) ?? true).map(
    (deed, index) => (
      <Button
        key={deed}
        $look={index === 0 && (deed === 'claim' || deed === 'close') ? 'primary' : undefined}
        disabled={Boolean(reason)}
        aria-busy={deeds.isBusy}
        title={reason}
        onClick={() => deeds.begin(deed, scope)}
      >
        {t[deed]}
      </Button>
    ),
  );
}
