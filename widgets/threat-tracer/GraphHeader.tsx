import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import * as api from '../../shared/api/tracer';
import { toIncident } from '../../shared/search/case-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Muted } from '../../shared/ui/layout';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { PageTitle } from '../../shared/ui/PageTitle';
import { saveFile } from '../../shared/ui/save-file';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { DeleteDialog, SettingsDialog } from './graph-dialogs';
import { graphMessages, listMessages } from './messages';
import { AddNodeDialog } from './node-dialogs';
import type { Editor } from './use-graph';

const LONGEST_FILE_NAME = 60;

interface Props {
  editor: Editor;
  isNarrow: boolean;
  /** Absent while no canvas is shown. */
  stage: { picture: () => Promise<Blob | null> } | undefined;
  onSelect: (id: string) => void;
  onDeleted: () => void;
}

export function GraphHeader({ editor, isNarrow, stage, onSelect, onDeleted }: Props): ReactNode {
  const t = useMessages(graphMessages);
  const list = useMessages(listMessages);
  const { can, whyNot, show, navigate } = useTenant();
  const { graph } = editor;
  const { incident_id } = graph;
  const fileName =
    graph.name
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, LONGEST_FILE_NAME)
      .replace(/^-|-$/g, '') || 'graph';
  const size = t.size({
    nodes: t.nodeCount(graph.node_count),
    links: t.linkCount(Object.keys(graph.edges).length),
  });
  const exportJson = (): void =>
    saveFile(
      new Blob([JSON.stringify(graph, undefined, 2)], { type: 'application/json' }),
      `${fileName}.json`,
    );
  const exportPng = (): void =>
    void stage?.picture().then((file) => file && saveFile(file, `${fileName}.png`));
  return (
    <PageTitle title={visible(graph.name)} isNarrow={isNarrow} aside={<Muted role="status">{size}</Muted>}>
      <Opener
        call={api.mergeIntoGraph}
        look="primary"
        dialog={<AddNodeDialog editor={editor} onAdded={onSelect} />}
      >
        {t.addNode}
      </Opener>
      <Menu trigger={<Ellipsis />} label={t.more} isIconOnly placement="bottom-end">
        <MenuItem whyNot={stage ? undefined : t.pngNeedsCanvas} onSelect={exportPng}>
          {t.exportPng}
        </MenuItem>
        <MenuItem onSelect={exportJson}>{t.exportJson}</MenuItem>
        {incident_id && (
          <MenuItem onSelect={() => navigate(toIncident(incident_id))}>{list.incident}</MenuItem>
        )}
        {can(api.editGraph) && (
          <MenuItem
            whyNot={whyNot(api.editGraph)}
            onSelect={() => show(<SettingsDialog graph={graph} onSaved={editor.receive} />)}
          >
            {list.settings}
          </MenuItem>
        )}
        {can(api.deleteGraph) && (
          <MenuItem
            whyNot={whyNot(api.deleteGraph)}
            onSelect={() => show(<DeleteDialog {...{ graph, onDeleted }} />)}
          >
            {list.delete}
          </MenuItem>
        )}
      </Menu>
    </PageTitle>
  );
}
