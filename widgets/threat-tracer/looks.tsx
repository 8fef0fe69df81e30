/** How each kind of node is told apart, on the canvas and off it. */
import { Bell, Cog, File, Folder, Globe, Monitor, Network, Tag, User, type LucideIcon } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { NodeType } from '../../shared/tracer/graph';
import type { Item } from '../../shared/tracer/grouping';
import { useMessages } from '../../shared/ui/catalogue';
import { toneOf } from '../../shared/ui/labels';
import { visible } from '../../shared/ui/text';
import { color } from '../../shared/ui/tokens';
import { graphMessages } from './messages';

const ICONS: Record<NodeType, LucideIcon> = {
  ALERT: Bell,
  DEVICE: Monitor,
  PROCESS: Cog,
  FILE: File,
  PATH: Folder,
  ADDRESS: Network,
  DOMAIN: Globe,
  USER: User,
  VALUE: Tag,
};

export const INKS = ['critical', 'high', 'medium', 'accent', 'muted'] as const;
export type Ink = (typeof INKS)[number];

/** Warm colours mean a severity or a bad reputation, as everywhere else. A group takes its worst node's. */
export function inkOf({ type, nodes }: Pick<Item, 'type' | 'nodes'>): Ink {
  const severity = Math.max(...nodes.map(({ attributes }) => Number(attributes.severity) || 0));
  const tones = nodes.map(({ attributes }) => toneOf(attributes.reputation ?? ''));
  if (severity >= 9 || tones.includes('critical')) return 'critical';
  if (severity >= 7) return 'high';
  if (severity >= 4 || tones.includes('warning')) return 'medium';
  return type === 'PROCESS' || type === 'ALERT' ? 'muted' : 'accent';
}

export function NodeIcon({ type, nodes }: Pick<Item, 'type' | 'nodes'>): ReactNode {
  const Icon = ICONS[type];
  return (
    <Icon
      data-type={type}
      style={{ flex: 'none', color: nodes.length > 0 ? color[inkOf({ type, nodes })] : undefined }}
    />
  );
}

export function useItemName(): (item: Item) => string {
  const t = useMessages(graphMessages);
  return useCallback(
    ({ isGroup, type, nodes }) =>
      isGroup ? t.group({ count: nodes.length, type: t[type] }) : visible(nodes[0]?.label ?? ''),
    [t],
  );
}
