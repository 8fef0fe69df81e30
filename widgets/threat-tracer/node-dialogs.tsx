/** Adding a node or a link by hand. */
import { useState, type ReactNode } from 'react';
import { MAX_TEXT_LENGTH, NODE_TYPES, type GraphNode, type NodeType } from '../../shared/tracer/graph';
import { isAddress, isDomainName } from '../../shared/devices/network-names';
import { isHash } from '../../shared/tracer/pieces';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog } from '../../shared/ui/changes';
import { Dialog } from '../../shared/ui/Dialog';
import { SelectField, TextField } from '../../shared/ui/Field';
import { matching, Picker } from '../../shared/ui/Picker';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { graphMessages } from './messages';
import type { Editor } from './use-graph';

const OFFERED_NODES = 50;

/** DNS records may have underscores, and a closing dot. */
function isDomain(value: string): boolean {
  return isDomainName(value.replaceAll('_', 'x').replace(/\.$/, ''));
}

function typeOf(value: string): NodeType {
  if (isHash(value)) return 'FILE';
  if (isAddress(value)) return 'ADDRESS';
  if (/^([a-z]:\\|\\\\|\/)|^[^:]+\.(exe|dll|ps1|bat)$/i.test(value)) return 'PATH';
  return value.includes('.') && isDomain(value) ? 'DOMAIN' : 'VALUE';
}

export function AddNodeDialog({
  editor,
  onAdded,
}: {
  editor: Editor;
  onAdded: (hash: string) => void;
}): ReactNode {
  const t = useMessages(graphMessages);
  const [chosen, setChosen] = useState<NodeType>();
  const [typed, setTyped] = useState('');
  const value = typed.trim();
  const type = chosen ?? typeOf(value);
  const problems: Partial<Record<NodeType, string | false>> = {
    FILE: !isHash(value) && t.notHash,
    ADDRESS: !isAddress(value) && t.notAddress,
    DOMAIN: !isDomain(value) && t.notDomain,
    DEVICE: !/^\d+$/.test(value) && t.notDevice,
    PROCESS: !/^[\w-]+$/.test(value) && t.notProcess,
  };
  const problem = value === '' ? t.valueMissing : problems[type];
  async function add(): Promise<void> {
    const { nodes } = await editor.send({ type: 'ADD', nodes: [{ type, value }], edges: [] });
    const added = Object.values(nodes).find(
      (node) => node.type === type && node.value.toLowerCase() === value.toLowerCase(),
    );
    if (added) onAdded(added.node_hash);
  }
  return (
    <ChangeDialog title={t.addTitle} submitLabel={t.addSubmit} isValid={!problem} onSubmit={add}>
      <TextField
        label={t.value}
        maxLength={MAX_TEXT_LENGTH}
        problem={problem}
        value={typed}
        onChange={setTyped}
      />
      <SelectField
        label={t.type}
        options={NODE_TYPES}
        labelOf={(option) => t[option]}
        value={type}
        onChange={setChosen}
      />
    </ChangeDialog>
  );
}

export function LinkDialog({
  editor: { graph, send, report },
  node,
}: {
  editor: Editor;
  node: GraphNode;
}): ReactNode {
  const t = useMessages(graphMessages);
  const { show } = useTenant();
  const close = (): void => show(undefined);
  const choices = Object.values(graph.nodes)
    .filter(({ node_hash }) => node_hash !== node.node_hash)
    .map((target) => ({
      key: target.node_hash,
      label: visible(target.label),
      hint: [t[target.type], target.attributes.device].filter(Boolean).join(' · '),
      pick() {
        close();
        send({ type: 'ADD', nodes: [], edges: [{ source: node, target, type: 'RELATED' }] }).catch(report);
      },
    }));
  return (
    <Dialog title={t.linkTitle({ label: node.label })} onClose={close}>
      <Picker label={t.linkFind} itemsFor={(typed) => matching(choices, typed).slice(0, OFFERED_NODES)} />
    </Dialog>
  );
}
