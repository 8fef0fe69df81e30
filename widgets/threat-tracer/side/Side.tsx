import { useState, type ReactNode } from 'react';
import type { Item } from '../../../shared/tracer/grouping';
import { useMessages } from '../../../shared/ui/catalogue';
import { Muted, Prose, Stack } from '../../../shared/ui/layout';
import { Tabs } from '../../../shared/ui/Panel';
import { visible } from '../../../shared/ui/text';
import { sideMessages } from '../messages';
import type { Editor } from '../use-graph';
import { Comments } from './Comments';
import { GroupPanel, NodePanel } from './NodePanel';
import { Activity, Explorations } from './logs';

export interface SideProps {
  editor: Editor;
  onSelect: (id: string | undefined) => void;
  onGrouping: (group: string, isOpen: boolean) => void;
}

const TABS = ['node', 'comments', 'explorations', 'activity'] as const;

export function Side({
  item,
  selected,
  ...props
}: SideProps & { item?: Item; selected?: string }): ReactNode {
  const t = useMessages(sideMessages);
  const { graph } = props.editor;
  const [chosen, choose] = useState<{ tab: (typeof TABS)[number]; over?: string }>({ tab: 'node' });
  // Choosing another node brings its details forward.
  if (chosen.over !== selected) choose({ tab: selected ? 'node' : chosen.tab, over: selected });
  const { tab } = chosen;
  const node = graph.nodes[selected ?? ''];
  const count = graph.comments.length;
  const tabs = TABS.map((id) => ({
    id,
    label: id === 'comments' && count > 0 ? `${t[id]} ${count}` : t[id],
  }));
  return (
    <Stack>
      <Tabs label={t.side} tabs={tabs} current={tab} onChange={(id) => choose({ tab: id, over: selected })}>
        {tab === 'node' && node && (
          <NodePanel key={node.node_hash} {...props} node={node} group={item?.group} />
        )}
        {tab === 'node' && !node && item && <GroupPanel key={item.id} {...props} group={item} />}
        {tab === 'node' && !item && (
          <>
            {graph.description && <Prose>{visible(graph.description)}</Prose>}
            <Muted>{t.choose}</Muted>
          </>
        )}
        {tab === 'explorations' && <Explorations graph={graph} />}
        {tab === 'activity' && <Activity graph={graph} />}
        <div hidden={tab !== 'comments'}>
          <Comments {...props} />
        </div>
      </Tabs>
    </Stack>
  );
}
