/** The details of a node or of a group. */
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { getNode, mergeIntoGraph } from '../../../shared/api/tracer';
import type { Destination } from '../../../shared/search/address';
import { toAlerts, toProcessTree, toSearch } from '../../../shared/search/destinations';
import type { GraphNode, NodeType } from '../../../shared/tracer/graph';
import type { Item } from '../../../shared/tracer/grouping';
import { activityQueryFor, alertQueryFor } from '../../../shared/tracer/queries';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Button, IconButton, LinkButton } from '../../../shared/ui/controls';
import { useLabel } from '../../../shared/ui/labels';
import { useReadable } from '../../../shared/ui/language';
import { Clipped, Muted, Prose, Row, Spacer, Strong } from '../../../shared/ui/layout';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, Section, type Fact } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { ValueMenu } from '../../../shared/ui/ValueMenu';
import { NodeIcon, useItemName } from '../looks';
import { graphMessages, sideMessages } from '../messages';
import { LinkDialog } from '../node-dialogs';
import { Comments } from './Comments';
import { Explore } from './Explore';
import { useGrowing } from './logs';
import type { SideProps } from './Side';
import { useRemoval } from './use-removal';

const FACTS = ['severity', 'time', 'device', 'os', 'path', 'command_line', 'user', 'reputation'] as const;

/** The field that a node's value stands under on other pages, which is what a value's menu goes by. */
const FIELDS: Partial<Record<NodeType, string>> = {
  ALERT: 'id',
  DEVICE: 'device_id',
  PROCESS: 'process_guid',
  FILE: 'process_sha256',
  PATH: 'process_name',
  ADDRESS: 'netconn_remote_ip',
  DOMAIN: 'netconn_remote_domain',
  USER: 'process_username',
};

function Heading({ item, name }: { item: Pick<Item, 'type' | 'nodes'>; name: string }): ReactNode {
  return (
    <Row>
      <NodeIcon {...item} />
      <Strong as="h2" style={{ fontSize: 15, overflowWrap: 'anywhere' }}>
        {name}
      </Strong>
    </Row>
  );
}

function NodeButton({ node, onSelect }: { node: GraphNode } & Pick<SideProps, 'onSelect'>): ReactNode {
  return (
    <>
      <NodeIcon type={node.type} nodes={[node]} />
      <LinkButton
        style={{ minWidth: 0 }}
        title={visible(node.label)}
        onClick={() => onSelect(node.node_hash)}
      >
        <Clipped>{visible(node.label)}</Clipped>
      </LinkButton>
    </>
  );
}

function NodeFacts({ node }: { node: GraphNode }): ReactNode {
  const readable = useReadable();
  const t = useMessages(sideMessages);
  const words = useMessages(graphMessages);
  const label = useLabel();
  const { type, value, field = FIELDS[type] } = node;
  const facts = Object.entries(node.attributes).map(([name, text]): Fact => {
    const known = FACTS.find((fact) => fact === name);
    const shown = name === 'reputation' || name === 'os' ? label(text) : <Prose>{visible(text)}</Prose>;
    return [known ? t[`fact_${known}`] : readable(name), name === 'time' ? <Time value={text} /> : shown];
  });
  const isCode = type === 'PROCESS' || type === 'ALERT';
  const menu = (
    <ValueMenu
      {...{ field, value, isCode }}
      isHash={type === 'FILE'}
      deviceId={type === 'DEVICE' ? value : undefined}
    />
  );
  const kind = node.field ? readable(node.field) : words[type];
  return <Facts facts={[[kind, menu], ...facts, [words.addedBy, visible(node.added_by)]]} />;
}

function Links({ editor, node, onSelect }: SideProps & { node: GraphNode }): ReactNode {
  const t = useMessages(sideMessages);
  const words = useMessages(graphMessages);
  const { graph, mayEdit } = editor;
  const remove = useRemoval(editor);
  const { rows, more } = useGrowing();
  const request = useCall(
    getNode,
    { params: { graphId: graph.id, nodeHash: node.node_hash } },
    graph.update_time,
  );
  const linker = (
    <Opener call={mergeIntoGraph} look="link" dialog={<LinkDialog {...{ editor, node }} />}>
      {words.link}
    </Opener>
  );
  return (
    <Section title={words.links} aside={linker}>
      <Loaded request={request} failureTitle={t.nodeFailed}>
        {({ links }) => (
          <>
            {links.length === 0 && <Muted>{t.noLinks}</Muted>}
            <ul>
              {links.slice(0, rows).map(({ edge, other }) => (
                <Row as="li" key={edge.edge_hash}>
                  <Relation>
                    {words[`${edge.source === node.node_hash ? 'out' : 'in'}_${edge.type}`]}
                  </Relation>
                  <NodeButton node={other} onSelect={onSelect} />
                  <Spacer />
                  {mayEdit && (
                    <IconButton
                      aria-label={t.unlink({ label: other.label })}
                      onClick={() => remove([], edge)}
                    >
                      <Unlink />
                    </IconButton>
                  )}
                </Row>
              ))}
            </ul>
            {more(links.length)}
          </>
        )}
      </Loaded>
    </Section>
  );
}

export function NodePanel({
  node,
  group,
  ...props
}: SideProps & { node: GraphNode; group?: string }): ReactNode {
  const t = useMessages(sideMessages);
  const { editor, onGrouping } = props;
  const remove = useRemoval(editor);
  const alerts = toAlerts(alertQueryFor(node));
  const pages: Partial<Record<NodeType, [string, Destination]>> = {
    ALERT: [t.openAlert, { ...alerts, state: { ...alerts.state, open: node.value } }],
    PROCESS: [t.openTree, toProcessTree(node.value)],
  };
  const [pageName, page] = pages[node.type] ?? [t.openSearch, toSearch(activityQueryFor(node))];
  return (
    <>
      <Heading item={{ type: node.type, nodes: [node] }} name={visible(node.label)} />
      <Row $wrap>
        <PageLink to={page} look="button">
          {pageName}
        </PageLink>
        {group && <Button onClick={() => onGrouping(group, false)}>{t.regroup}</Button>}
        {editor.mayEdit && <Button onClick={() => remove([node])}>{t.remove}</Button>}
      </Row>
      <Explore {...{ editor, node }} />
      <Section title={t.facts}>
        <NodeFacts node={node} />
      </Section>
      <Section title={t.comments}>
        <Comments {...props} nodeHash={node.node_hash} />
      </Section>
      <Links {...props} node={node} />
    </>
  );
}

export function GroupPanel({ group, editor, onSelect, onGrouping }: SideProps & { group: Item }): ReactNode {
  const t = useMessages(sideMessages);
  const nameOf = useItemName();
  const remove = useRemoval(editor);
  const { rows, more } = useGrowing();
  return (
    <>
      <Heading item={group} name={nameOf(group)} />
      <Row $wrap>
        <Button onClick={() => onGrouping(group.id, true)}>{t.ungroup}</Button>
        {editor.mayEdit && <Button onClick={() => remove(group.nodes)}>{t.remove}</Button>}
      </Row>
      <Section title={t.members}>
        <ul>
          {group.nodes.slice(0, rows).map((node) => (
            <Row as="li" key={node.node_hash}>
              <NodeButton {...{ node, onSelect }} />
              <Spacer />
              <Muted style={{ flex: 'none' }}>{visible(node.attributes.device ?? '')}</Muted>
            </Row>
          ))}
        </ul>
        {more(group.nodes.length)}
      </Section>
    </>
  );
}

const Relation = styled(Muted)`
  flex: none;
  width: 88px;
`;
