/** How processes, and the nodes that stand for several, look in a tree. */
import { AppWindow, Bell, CircleHelp, Ellipsis, Eye, Layers, ShieldAlert } from 'lucide-react';
import { useCallback } from 'react';
import { reputationOf } from '../../api/activity';
import type { Family } from '../../processes/family';
import type { OutlineNode } from '../../processes/outline';
import { wallClock } from '../../time/zone';
import { defineMessages, fill, plural, useMessages } from '../catalogue';
import { useDisplay } from '../display';
import type { Face } from '../graph/NodeCard';
import { toneOf, useLabel } from '../labels';
import { Spinner } from '../States';
import { processNameOf } from './describe';
import { telemetryMessages } from './messages';

const messages = defineMessages('process-nodes', {
  pid: fill('PID {pid}'),
  notLoaded: 'Not loaded',
  notFound: 'Missing from the data',
  failed: 'Could not be loaded',
  folded: plural('{count} process', '{count} processes'),
  sameFile: 'same file, folded',
  more: plural('{count} more child', '{count} more children'),
  someMore: 'More children',
  load: 'Select to load',
  omitted: plural('{count} child not given', '{count} children not given'),
  someOmitted: 'Children not given',
  search: 'Select to search',
  show: fill('Show the children of {name}'),
  hide: fill('Hide the children of {name}'),
  hidden: plural('{count} child hidden', '{count} children hidden'),
  watched: 'watchlist hit',
});

export function useProcessFace(family: Family): (node: OutlineNode) => Face {
  const t = useMessages(messages);
  const words = useMessages(telemetryMessages);
  const label = useLabel();
  const { timeZone } = useDisplay();

  return useCallback(
    (node): Face => {
      if (node.kind === 'fold') {
        const [first] = node.members;
        const reputation = first && reputationOf(first.process);
        const tone = reputation ? toneOf(reputation) : 'plain';
        const isBad = tone === 'critical' || tone === 'warning';
        return {
          title: first ? processNameOf(first.process, words) : '',
          detail: t.folded(node.members.length),
          icon: <Layers />,
          marks: isBad && <ShieldAlert />,
          notes: [t.sameFile, ...(isBad && reputation ? [label(reputation)] : [])],
          tone: isBad ? tone : undefined,
          isStack: true,
        };
      }
      if (node.kind !== 'process') {
        const isMore = node.kind === 'more';
        const counted = isMore ? t.more : t.omitted;
        return {
          title: node.count > 0 ? counted(node.count) : isMore ? t.someMore : t.someOmitted,
          detail: isMore ? t.load : t.search,
          icon:
            family.outcomes.get(node.parent.guid) === 'loading' ? (
              <Spinner />
            ) : isMore ? (
              <Ellipsis />
            ) : (
              <CircleHelp />
            ),
          notes: [],
          tone: isMore ? undefined : 'warning',
          isVirtual: true,
          isStack: true,
        };
      }

      const { process, guid, isHearsay } = node.relative;
      const outcome = family.outcomes.get(guid);
      const title = processNameOf(process, words);
      const reputation = reputationOf(process);
      const tone = reputation ? toneOf(reputation) : 'plain';
      const isBad = tone === 'critical' || tone === 'warning';
      const alerts = process.alertIds.length;
      const isWatched = process.watchlistHits.length > 0;
      const start = Date.parse(process.process_start_time ?? '');
      const absence =
        outcome === 'timed-out' || typeof outcome === 'object'
          ? t.failed
          : isHearsay
            ? outcome === 'missing' || outcome === 'loaded'
              ? t.notFound
              : t.notLoaded
            : process.process_placeholder === 'true' && words.placeholder;
      const when = start > 0 && wallClock(start, timeZone).slice(11, 19);
      const pid = process.process_pid && t.pid({ pid: process.process_pid });
      return {
        title,
        detail: (absence ? [absence] : [pid, when]).filter(Boolean).join(' · '),
        icon:
          outcome === 'loading' ? (
            <Spinner />
          ) : alerts > 0 ? (
            <Bell />
          ) : absence ? (
            <CircleHelp />
          ) : (
            <AppWindow />
          ),
        marks: (
          <>
            {isBad && <ShieldAlert />}
            {isWatched && <Eye />}
          </>
        ),
        notes: [
          alerts > 0 && words.alertCount(alerts),
          isBad && reputation && label(reputation),
          isWatched && t.watched,
          node.hidden > 0 && t.hidden(node.hidden),
        ].filter((note) => typeof note === 'string'),
        tone: alerts > 0 ? 'critical' : isBad ? tone : undefined,
        isVirtual: Boolean(absence),
        toggle:
          node.isOpen === undefined
            ? undefined
            : { isOpen: node.isOpen, label: (node.isOpen ? t.hide : t.show)({ name: title }) },
      };
    },
    [family, t, words, label, timeZone],
  );
}
