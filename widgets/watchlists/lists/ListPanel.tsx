import type { ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { clause } from '../../../shared/query/escape';
import { toAlerts } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Button, LinkButton, Pill } from '../../../shared/ui/controls';
import { useHasStayed } from '../../../shared/ui/hooks';
import { Prose, Row } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Section } from '../../../shared/ui/Panel';
import type { SearchStore } from '../../../shared/ui/search/store';
import { Switch } from '../../../shared/ui/Switch';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { changeWatchlist } from '../changes';
import { EvaluateButton, isOn } from '../Evaluate';
import { Hits } from '../Hits';
import { listMessages, watchlistMessages } from '../messages';
import { useSwitch } from '../use-switch';
import { DeleteWatchlistDialog, WatchlistDialog } from './dialogs';

function stateOf({
  tags_enabled,
  alerts_enabled,
}: api.NewWatchlist): 'on' | 'tagsOnly' | 'alertsOnly' | 'off' {
  if (alerts_enabled) return tags_enabled ? 'on' : 'alertsOnly';
  return tags_enabled ? 'tagsOnly' : 'off';
}

export function StatePill({ watchlist }: { watchlist: api.Watchlist }): ReactNode {
  const t = useMessages(listMessages);
  const state = stateOf(watchlist);
  return <Pill $tone={state === 'off' ? 'plain' : state === 'tagsOnly' ? 'accent' : 'good'}>{t[state]}</Pill>;
}

export function ListPanel({ watchlist, store }: { watchlist: api.Watchlist; store: SearchStore }): ReactNode {
  const t = useMessages(listMessages);
  const words = useMessages(watchlistMessages);
  const { client, can, whyNot } = useTenant();
  const act = useSwitch();
  const { id, name, description, tags_enabled, alerts_enabled } = watchlist;
  const isSettled = useHasStayed();
  const params = { watchlistId: id };
  const isLocked = !can(api.updateWatchlist) || Boolean(whyNot(api.updateWatchlist));

  function set(tags: boolean, alerts: boolean): void {
    const state = stateOf({ name, tags_enabled: tags, alerts_enabled: alerts });
    act(
      'switch-watchlist',
      async () => {
        if (alerts !== Boolean(alerts_enabled))
          await client.call(alerts ? api.enableAlerts : api.disableAlerts, { params });
        if (tags !== Boolean(tags_enabled))
          await client.call(tags ? api.enableTags : api.disableTags, { params });
        return state === 'off' ? t.switchedOff({ name }) : t.switched({ name, state: t[state] });
      },
      { id },
    );
  }

  function classify(alert_classification_enabled: boolean): void {
    act(
      'switch-watchlist',
      async () => {
        await changeWatchlist(client, id, () => ({ alert_classification_enabled }));
        return t.saved({ name });
      },
      { id },
    );
  }

  const choice = (
    label: string,
    value: boolean | null | undefined,
    onChange: (value: boolean) => void,
    isUseless = false,
  ): ReactNode => (
    <Row>
      <Switch isOn={Boolean(value)} disabled={isLocked || isUseless} onChange={onChange}>
        {label}
      </Switch>
    </Row>
  );

  return (
    <>
      {description && <Prose>{visible(description)}</Prose>}
      <Row $wrap $gap={6}>
        <Button
          onClick={() => store.drillDown({ scope: 'reports', query: '', criteria: { watchlist_id: [id] } })}
        >
          {words.seeReports}
        </Button>
        <PageLink to={toAlerts(clause('watchlists_id', id))} look="button">
          {words.seeAlerts}
        </PageLink>
        <EvaluateButton name={name} watchlists={[watchlist]} />
        <Opener call={api.updateWatchlist} dialog={<WatchlistDialog watchlist={watchlist} />}>
          {words.edit}
        </Opener>
        <Opener call={api.deleteWatchlist} dialog={<DeleteWatchlistDialog watchlist={watchlist} />}>
          {words.delete}
        </Opener>
      </Row>
      <Section
        title={t.switches}
        aside={
          isOn(watchlist) &&
          !isLocked && <LinkButton onClick={() => set(false, false)}>{t.switchOff}</LinkButton>
        }
      >
        {choice(t.tags, tags_enabled, (tags) => set(tags, Boolean(alerts_enabled)))}
        {choice(t.alerts, alerts_enabled, (alerts) => set(Boolean(tags_enabled), alerts))}
        {choice(t.classification, watchlist.alert_classification_enabled, classify, !alerts_enabled)}
      </Section>
      {isSettled && <Hits watchlistIds={[id]} />}
    </>
  );
}
