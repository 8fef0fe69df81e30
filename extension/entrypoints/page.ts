/** The script that runs on a page. It holds no key, and draws nothing but marks. */
import { browser } from '@wxt-dev/browser';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { closeCard, hasRoomForCard, openCard } from '../page/card-frame';
import { removeOldOverlay } from '../page/host';
import { boxesOf, Painter } from '../page/painter';
import { followPointer, type Pointed } from '../page/pointer';
import { Reader } from '../page/reader';
import { PageStandings } from '../page/standings';
import { ignore, onMessage, sendMessage } from '../protocol';

export default defineUnlistedScript(() => {
  if (globalThis.merlonFindings) return;
  removeOldOverlay();
  const cardUrl = browser.runtime.getURL('/card.html');
  let hashes = new Set<string>();
  let reported = '';

  function showStandings(): void {
    painter.repaint();
    const present = [...standings.known].filter(([hash]) => hashes.has(hash)).join();
    if (present !== reported) sendMessage('pageChanged').catch(ignore);
    reported = present;
  }

  const standings = new PageStandings(() => hashes, showStandings);
  const reader: Reader = new Reader({
    onBlock: (block, hasMarks) => painter.watch(block, hasMarks),
    onRead() {
      hashes = new Set();
      for (const marks of reader.marks.values())
        for (const { kind, value } of marks) if (kind === 'hash') hashes.add(value);
      showStandings();
      void standings.update();
    },
  });
  const painter: Painter = new Painter(reader.marks, standings.known);

  async function open({ indicator, box }: Pointed): Promise<void> {
    const ticket = await sendMessage('ticket', indicator);
    if (hasRoomForCard() || window === top) openCard(cardUrl, ticket, box);
    else await sendMessage('cardOnTop', ticket);
  }
  followPointer({
    placed: () => painter.placed,
    open: (pointed) => void open(pointed).catch(ignore),
    meet: (root) => reader.follow(root),
  });

  globalThis.merlonFindings = async () => {
    await reader.done;
    return [...hashes].map((hash) => [hash, standings.known.get(hash) ?? null]);
  };

  onMessage('showCard', ({ data: ticket }) => {
    const selection = getSelection();
    const box =
      selection?.isCollapsed === false ? selection.getRangeAt(0).getBoundingClientRect() : undefined;
    if (hasRoomForCard()) openCard(cardUrl, ticket, box, true);
    return hasRoomForCard();
  });
  onMessage('closeCard', closeCard);
  onMessage('refresh', ({ data: { isStale } }) => (isStale ? standings.expire() : standings.takeCached()));
  onMessage('jumpTo', ({ data: hash }) => {
    const mark = [...reader.marks.values()]
      .flat()
      .find((one) => one.value === hash && boxesOf(one).length > 0);
    if (!mark) return;
    const parent = mark.startContainer.parentElement;
    parent?.scrollIntoView({ block: 'center', behavior: 'instant' });
    // In a long block, that shows only the block.
    for (let pane = parent; pane; pane = pane.parentElement) {
      const middle =
        pane === document.scrollingElement
          ? innerHeight / 2
          : pane.getBoundingClientRect().top + pane.clientHeight / 2;
      pane.scrollBy({ top: (boxesOf(mark)[0]?.top ?? middle) - middle, behavior: 'instant' });
    }
    getSelection()?.setBaseAndExtent(
      mark.startContainer,
      mark.startOffset,
      mark.endContainer,
      mark.endOffset,
    );
  });
});
