import { Pencil } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { updatePolicy } from '../../../shared/api/policies';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Pill } from '../../../shared/ui/controls';
import { Muted, Row, Stack, Strong } from '../../../shared/ui/layout';
import { Card } from '../../../shared/ui/page';
import { useTenant } from '../../../shared/ui/tenant';
import { editorMessages } from './messages';
import type { Draft } from './use-draft';

interface Props {
  id: string;
  title: string;
  about?: string;
  edits: Draft;
  /** The person lacks a permission that only this section needs. */
  isLocked?: boolean;
  actions?: (isEditing: boolean) => ReactNode;
  children: (isEditing: boolean) => ReactNode;
}

/** A card that is read-only until its Edit button is pressed. */
export function EditorSection({ id, title, about, edits, isLocked, actions, children }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const { can, whyNot } = useTenant();
  const card = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);
  const isEditing = edits.open.includes(id);
  const reason = whyNot(updatePolicy);

  // The button that had the focus is gone.
  useEffect(() => {
    if (isEditing && wantsFocus.current)
      card.current?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
    wantsFocus.current = false;
  }, [isEditing]);
  function edit(): void {
    wantsFocus.current = true;
    edits.edit(id);
  }

  return (
    <Card as="section" ref={card} aria-label={title}>
      <Stack $gap={8}>
        <Row $wrap style={{ minHeight: 32 }}>
          <SectionTitle as="h2">{title}</SectionTitle>
          {isEditing && <Pill $tone="accent">{t.editing}</Pill>}
          <Row $wrap style={{ marginInlineStart: 'auto' }}>
            {actions?.(isEditing)}
            {!isEditing && !isLocked && can(updatePolicy) && (
              <Button
                aria-label={t.editSection({ name: title })}
                disabled={edits.isStale || Boolean(reason)}
                title={reason}
                onClick={edit}
              >
                <Pencil />
                {t.edit}
              </Button>
            )}
          </Row>
        </Row>
        {about && <Muted>{about}</Muted>}
        <div>{children(isEditing)}</div>
      </Stack>
    </Card>
  );
}

const SectionTitle = styled(Strong)`
  font-size: 15px;
`;
