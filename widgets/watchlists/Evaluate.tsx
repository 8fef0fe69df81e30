import type { ReactNode } from 'react';
import { evaluateWatchlist, type Detected, type Watchlist } from '../../shared/api/watchlists';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Prose } from '../../shared/ui/layout';
import { useTenant } from '../../shared/ui/tenant';
import { watchlistMessages } from './messages';

export function isOn({ tags_enabled, alerts_enabled }: Watchlist): boolean {
  return Boolean(tags_enabled || alerts_enabled);
}

/** Runs watchlists, or one report in them, on past data. It gives the outcome in words. */
export function useEvaluate(): (watchlists: Watchlist[], reportId?: string) => Promise<string> {
  const t = useMessages(watchlistMessages);
  const { client } = useTenant();
  return async (watchlists, report_id) => {
    const runs: (Partial<Detected> | undefined)[] = [];
    for (const { id } of watchlists)
      runs.push(await client.call(evaluateWatchlist, { body: { watchlist_id: id, report_id } }));
    if (runs.some((run) => typeof run?.hits !== 'number')) return t.evaluating;
    const sum = (name: 'hits' | 'alerts'): number =>
      runs.reduce((total, run) => total + (run?.[name] ?? 0), 0);
    const found = t.evaluated({ hits: t.newHits(sum('hits')), alerts: t.newAlerts(sum('alerts')) });
    return runs.some((run) => run?.is_capped) ? `${found} ${t.capped}` : found;
  };
}

interface Props {
  name: string;
  watchlists: Watchlist[];
  reportId?: string;
}

export function EvaluateButton({ watchlists, ...rest }: Props): ReactNode {
  const t = useMessages(watchlistMessages);
  const running = watchlists.filter(isOn);
  return (
    <Opener
      call={evaluateWatchlist}
      whyNot={running.length === 0 && t.needsOn}
      dialog={<EvaluateDialog {...rest} watchlists={running} />}
    >
      {t.evaluate}
    </Opener>
  );
}

function EvaluateDialog({ name, watchlists, reportId }: Props): ReactNode {
  const t = useMessages(watchlistMessages);
  const { tenant } = useTenant();
  const [evaluate, changed] = [useEvaluate(), useChanged()];
  return (
    <ChangeDialog
      title={t.evaluateTitle({ name })}
      submitLabel={t.evaluateNow}
      onSubmit={async () => changed('evaluate-watchlist', await evaluate(watchlists, reportId))}
    >
      <Prose>
        {t.evaluateTags({ tenant: tenant.name })}{' '}
        {watchlists.some(({ alerts_enabled }) => alerts_enabled) && t.evaluateAlerts}
      </Prose>
    </ChangeDialog>
  );
}
