import { X } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import {
  addThreatTags,
  deleteThreatTag,
  getThreatTags,
  MAX_TAG_LENGTH,
} from '../../../shared/api/alert-notes';
import { MerlonError } from '../../../shared/client/errors';
import { reworded } from '../../../shared/client/reworded';
import { useMessages } from '../../../shared/ui/catalogue';
import { Input, Pill } from '../../../shared/ui/controls';
import { Row, Stack } from '../../../shared/ui/layout';
import { useAction } from '../../../shared/ui/request';
import { Failure } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { ValueMenu } from '../../../shared/ui/ValueMenu';
import { useAlerts } from '../store';
import { panelMessages } from './messages';

interface Props {
  threatId: string;
  /** The tags that came with the alert, shown until the threat's own have loaded. */
  known: string[];
  isSettled: boolean;
  revision: number;
}

export function Tags({ threatId, known, isSettled, revision }: Props): ReactNode {
  const t = useMessages(panelMessages);
  const { client, can, whyNot, emit } = useTenant();
  const { search } = useAlerts();
  const loaded = useCall(getThreatTags, isSettled ? { params: { threatId } } : undefined, revision);
  const { run, error } = useAction();
  const [typed, setTyped] = useState('');
  const blocked = whyNot(addThreatTags);

  function add(event: SyntheticEvent): void {
    event.preventDefault();
    const tags = typed.split(',').flatMap((part) => part.trim() || []);
    if (tags.length === 0) return;
    run(async () => {
      if (tags.some((tag) => tag.length > MAX_TAG_LENGTH))
        throw new MerlonError('invalid', t.tagTooLong({ length: MAX_TAG_LENGTH }));
      await client.call(addThreatTags, { params: { threatId }, body: { tags } }).catch((error: unknown) => {
        // The server names the tag by its place in the request, which means nothing here.
        throw reworded(error, (reason) => reason.replace(/^tags(\.\d+)?: /, ''));
      });
      setTyped((now) => (now === typed ? '' : now));
      emit('action', { action: 'add-tags', threat_id: threatId, tags });
      search.refresh();
    });
  }

  async function remove(tag: string): Promise<void> {
    await client.call(deleteThreatTag, { params: { threatId, tag } });
    emit('action', { action: 'remove-tag', threat_id: threatId, tag });
    search.refresh();
  }

  const tags = [...new Set(loaded.data ?? known)];
  return (
    <Stack $gap={4}>
      {tags.length > 0 && (
        <Row $wrap $gap={4}>
          {tags.map((tag) => (
            <Tag key={tag}>
              <ValueMenu field="tags" value={tag} />
              {can(deleteThreatTag) && !blocked && (
                <Remove aria-label={t.removeTag({ tag })} onClick={() => run(() => remove(tag))}>
                  <X />
                </Remove>
              )}
            </Tag>
          ))}
        </Row>
      )}
      {can(addThreatTags) && (
        <form onSubmit={add}>
          <Input
            aria-label={t.addTags}
            placeholder={t.tagHint}
            disabled={Boolean(blocked)}
            title={blocked}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </form>
      )}
      {error && <Failure error={error} title={t.tagChangeFailed} />}
      {loaded.error && <Failure error={loaded.error} title={t.tagsFailed} onRetry={loaded.reload} />}
    </Stack>
  );
}

const Tag = styled(Pill)`
  gap: 0;
  padding-block: 0;
  white-space: normal;
`;

const Remove = styled.button`
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  margin-right: -8px;

  svg {
    width: 12px;
  }
`;
