import { useStore } from '@nanostores/react';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../../shared/ui/catalogue';
import { takeFocus } from '../../../shared/ui/focus';
import { Clipped, Muted, Row } from '../../../shared/ui/layout';
import { useTenant } from '../../../shared/ui/tenant';
import { color, font, line as rule } from '../../../shared/ui/tokens';
import { liveMessages } from '../messages';
import { uniqueName } from '../session/connection';
import { isRunning } from '../session/desk';
import { isOwn, parseLine, type OwnOrder } from '../session/parse';
import { troubleOf } from '../session/setback';
import { useOrders } from '../use-orders';
import { complete } from './complete';
import { oneLine } from './text';

const MAX_CHOICES_SHOWN = 30;

export function Prompt(): ReactNode {
  const t = useMessages(liveMessages);
  const { isEmbedded } = useTenant();
  const { desk, give, obstacleTo } = useOrders();
  const { separator } = desk;
  const [entries, folder] = [useStore(desk.$entries), useStore(desk.$folder)];
  const { session } = useStore(desk.connection.$link);
  const hintId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [hint, setHint] = useState('');
  /** How far back in the history the line is, and what was being typed before. */
  const [recall, setRecall] = useState({ back: 0, draft: '' });
  const typed = entries.filter(({ isAside }) => !isAside);
  const waiting = typed.findLast(isRunning);

  function edit(line: string, back = 0): void {
    setText(line);
    setHint('');
    setRecall({ back, draft: back > 0 ? recall.draft : line });
  }

  function answer(line: string, { verb, topic }: OwnOrder): void {
    const lines = verb === 'pwd' ? [folder] : verb === 'drives' ? (session?.drives ?? []) : [];
    desk.note({ line, output: verb === 'help' ? { kind: 'help', topic } : { kind: 'lines', lines } });
    if (verb === 'clear') desk.clear();
    if (verb === 'detach') void desk.disconnect();
  }

  function submit(): void {
    const line = text.trim();
    // The next line's paths depend on where this one ends up.
    if (waiting) return setHint(t.stillRunning);
    if (!line) return;
    edit('');
    try {
      const order = parseLine(line, { folder, separator }, uniqueName());
      if (isOwn(order)) answer(line, order);
      // A line that was not confirmed comes back, to be corrected.
      else void give(order, { line }).then((entry) => entry ?? edit(line));
    } catch (error) {
      desk.note({ line, trouble: troubleOf(error) });
    }
  }

  async function completeLine(): Promise<void> {
    let found = complete(text, { folder, separator }, desk.$known.get());
    if ('unlisted' in found) {
      const order = { verb: 'dir', path: found.unlisted } as const;
      if (obstacleTo(order)) return;
      await give(order, { line: `dir ${order.path}`, isAside: true });
      found = complete(text, { folder, separator }, desk.$known.get());
    }
    if ('unlisted' in found || input.current?.value !== text) return;
    edit(found.line);
    const { length } = found.choices;
    const more = length > MAX_CHOICES_SHOWN ? [t.andMore({ count: length - MAX_CHOICES_SHOWN })] : [];
    setHint([...found.choices.slice(0, MAX_CHOICES_SHOWN).map(oneLine), ...more].join('  '));
  }

  function step(by: number): void {
    const history = typed.map(({ line }) => line).filter((line, at, all) => line !== all[at + 1]);
    const back = Math.min(Math.max(recall.back + by, 0), history.length);
    edit(back === 0 ? recall.draft : (history.at(-back) ?? ''), back);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, ctrlKey, shiftKey, repeat, currentTarget: box } = event;
    if (key === 'Enter') void (repeat || submit());
    // On an empty line, Tab moves on as it does everywhere.
    else if (key === 'Tab' && !shiftKey && text.trim()) void completeLine();
    else if (key === 'ArrowUp' || key === 'ArrowDown') step(key === 'ArrowUp' ? 1 : -1);
    else if (key === 'c' && ctrlKey && box.selectionStart === box.selectionEnd) {
      if (waiting) desk.cancel(waiting.id);
      else edit('');
    } else return;
    event.preventDefault();
  }

  return (
    <Bar>
      <Row as="label">
        <Folder title={oneLine(folder)}>{oneLine(folder)}&gt;</Folder>
        <Line
          ref={(box) => {
            input.current = box;
            // A widget must not take the focus from the page around it.
            if (!isEmbedded) takeFocus(box);
          }}
          aria-label={t.command}
          aria-describedby={hintId}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={({ currentTarget }) => edit(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </Row>
      <Hint id={hintId} role="status" $isCode={hint !== ''}>
        {hint || t.promptHint}
      </Hint>
    </Bar>
  );
}

const Bar = styled.div`
  padding: 6px 12px 8px;
  border-top: ${rule};
  background: ${color.sunken};

  &:focus-within {
    box-shadow: inset 2px 0 ${color.accent};
  }
`;

const Folder = styled(Clipped)`
  flex: 0 1 auto;
  max-width: 45%;
  color: ${color.muted};
`;

const Line = styled.input`
  flex: 1;
  min-width: 0;
  height: 28px;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  font: inherit;
`;

const Hint = styled(Muted)<{ $isCode: boolean }>`
  display: block;
  font-family: ${({ $isCode }) => ($isCode ? 'inherit' : font.text)};
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;
