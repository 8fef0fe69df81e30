import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as api from '../../../shared/api/tracer';
import { MAX_TEXT_LENGTH, type GraphComment } from '../../../shared/tracer/graph';
import { Composer, Log, LogEntry } from '../../../shared/ui/cases/Log';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog } from '../../../shared/ui/changes';
import { IconButton, LinkButton } from '../../../shared/ui/controls';
import { Muted, Prose, Stack } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { sideMessages } from '../messages';
import type { SideProps } from './Side';

/** With `nodeHash`, only that node's. */
export function Comments({ editor, onSelect, nodeHash }: SideProps & { nodeHash?: string }): ReactNode {
  const t = useMessages(sideMessages);
  const { client, actor, rights, show } = useTenant();
  const { graph, mayEdit, receive } = editor;
  const graphId = graph.id;
  const comments = graph.comments.filter(({ node_hash }) => !nodeHash || node_hash === nodeHash).reverse();
  const mayDelete = ({ author_id }: GraphComment): boolean =>
    mayEdit && (author_id === actor.id || rights.permissions.includes('merlon.content:MODERATE'));
  const add = (description: string): Promise<void> =>
    client
      .call(api.addGraphComment, { params: { graphId }, body: { description, node_hash: nodeHash } })
      .then(receive);

  function askToDelete({ id: commentId, description }: GraphComment): void {
    const remove = (): Promise<void> =>
      client.call(api.deleteGraphComment, { params: { graphId, commentId } }).then(receive);
    show(
      <ChangeDialog title={t.deleteCommentTitle} submitLabel={t.delete} submitLook="danger" onSubmit={remove}>
        <Prose>{visible(description)}</Prose>
      </ChangeDialog>,
    );
  }
  function subjectOf({ node_hash, node_label: label = '' }: GraphComment): ReactNode {
    if (nodeHash || !node_hash) return null;
    if (!graph.nodes[node_hash]) return <Muted>{t.on({ label })}</Muted>;
    return (
      <LinkButton style={{ justifySelf: 'start' }} onClick={() => onSelect(node_hash)}>
        {t.on({ label })}
      </LinkButton>
    );
  }
  return (
    <Stack $gap={4}>
      {mayEdit && (
        <Composer
          subject={`${graphId} ${nodeHash ?? ''}`}
          label={nodeHash ? t.commentOnNode : t.commentOnGraph}
          submitLabel={t.addComment}
          maxLength={MAX_TEXT_LENGTH}
          onSubmit={add}
        />
      )}
      {comments.length === 0 && !(nodeHash && mayEdit) && <Muted>{t.noComments}</Muted>}
      <Log>
        {comments.map((comment) => (
          <LogEntry
            key={comment.id}
            who={comment.author}
            time={comment.time}
            aside={
              mayDelete(comment) && (
                <IconButton aria-label={t.deleteComment} onClick={() => askToDelete(comment)}>
                  <Trash2 />
                </IconButton>
              )
            }
          >
            {subjectOf(comment)}
            <Prose>{visible(comment.description)}</Prose>
          </LogEntry>
        ))}
      </Log>
    </Stack>
  );
}
