import { Bell, FileText, Globe, Syringe } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Activity } from '../../shared/api/activity';
import type { Family } from '../../shared/processes/family';
import { isAlerted, outlineOf } from '../../shared/processes/outline';
import { useMessages } from '../../shared/ui/catalogue';
import type { Face } from '../../shared/ui/graph/NodeCard';
import { TreeCanvas } from '../../shared/ui/graph/TreeCanvas';
import { deedOf, isBlocked } from '../../shared/ui/telemetry/describe';
import { useProcessFace } from '../../shared/ui/telemetry/faces';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { useChoices } from '../../shared/ui/telemetry/use-choices';
import { fileName, visible } from '../../shared/ui/text';
import type { Selection } from './Evidence';
import { deedIn, graphOf, type GraphNode } from './graph';
import { triageMessages } from './messages';

const ICONS = { NETWORK: <Globe />, FILE: <FileText />, INJECTION: <Syringe /> };

interface Props {
  family: Family;
  version: number;
  /** The alert's process. */
  focus: string;
  deeds: Activity[];
  selection: Selection;
  onSelect: (selection: Selection) => void;
}

export function AlertGraph({ family, version, focus, deeds, selection, onSelect }: Props): ReactNode {
  const t = useMessages(triageMessages);
  const words = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const processFace = useProcessFace(family);
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set());
  /** A "more" node that the keyboard is on. */
  const [passing, setPassing] = useState<string>();
  const tree = useChoices({
    family,
    focus,
    selected: selection.guid,
    onSelect: (guid) => onSelect({ guid }),
  });
  const deedId = (selection.event && deedIn(selection.event)?.id) ?? '';

  /* eslint-disable react-hooks/exhaustive-deps -- the family changes in place, and `version` says when */
  const root = useMemo(() => {
    const line = family.lineOf(focus);
    const top = line.at(-1);
    const spine = new Set(line.slice(1).map(({ guid }) => guid));
    return top && graphOf(outlineOf(family, top, tree.choices, { spine, focus }), deeds, opened, deedId);
  }, [family, version, focus, tree.choices, deeds, opened, deedId]);
  /* eslint-enable react-hooks/exhaustive-deps */

  const faceOf = useCallback(
    (node: GraphNode): Face => {
      if (node.type === 'PROCESS') {
        const face = processFace(node.outline);
        return node.id === focus
          ? { ...face, icon: <Bell />, tone: 'critical', notes: [t.thisAlert, ...face.notes] }
          : face;
      }
      if (node.type === 'MORE') {
        return {
          title: t[`more_${node.of}`](node.count),
          detail: t.showAll,
          icon: ICONS[node.of],
          notes: [],
          isStack: true,
        };
      }
      const [first] = node.events;
      const verb =
        first?.event_type &&
        /^(netconn|filemod|crossproc)$/.test(first.event_type) &&
        deedOf(first, words, label).verb;
      const outcome = node.events.some(isBlocked) ? words.blocked : verb || t[node.type];
      return {
        title: visible(node.type === 'NETWORK' ? node.object : fileName(node.object)),
        detail: node.events.length > 1 ? `${outcome} · ${t.times(node.events.length)}` : outcome,
        icon: ICONS[node.type],
        notes: [t[node.type]],
        isRound: true,
      };
    },
    [processFace, focus, t, words, label],
  );
  const isFlagged = useCallback(
    (node: GraphNode) =>
      node.id === focus ||
      (node.type === 'PROCESS' && node.outline.kind === 'process' && isAlerted(node.outline.relative)),
    [focus],
  );

  function select(node: GraphNode): void {
    setPassing(node.type === 'MORE' ? node.id : undefined);
    if (node.type === 'PROCESS') {
      // A node that stands for others selects no process, but still takes the keyboard from an event.
      if (selection.event && node.outline.kind !== 'process') onSelect({ guid: selection.guid });
      tree.select(node.outline);
    } else if (node.type !== 'MORE') {
      onSelect({ guid: selection.guid, event: node.events[0] });
    }
  }

  function toggle(node: GraphNode): void {
    setPassing(undefined);
    if (node.type === 'PROCESS') tree.toggle(node.outline);
    if (node.type === 'MORE') setOpened(new Set([...opened, node.id]));
  }

  const isDrawn = deeds.some((event) => deedIn(event)?.id === deedId);
  const currentId = passing ?? (isDrawn ? deedId : tree.cursor);
  return (
    root && (
      <TreeCanvas
        label={t.graph}
        {...{ root, currentId, faceOf, isFlagged }}
        onSelect={select}
        onToggle={toggle}
      />
    )
  );
}
