/** Finds what can be looked up in a run of text nodes that read as one, such as a hash broken by `<wbr>` or `<mark>`. */
import { findHashes, type FoundHash } from '../../shared/hashes/find';
import { UUID } from '../../shared/hashes/indicators';

export interface Mark extends StaticRangeInit {
  kind: 'hash' | 'alert';
  value: string;
}

type Span = Pick<FoundHash, 'value' | 'start' | 'end'> & Pick<Mark, 'kind'>;

/** Most GUIDs are of something else, so one counts only shortly after the word. */
const ALERT_ID = new RegExp(`alert[^]{0,80}?(${UUID.source})`, 'gi');
export const CONTEXT_LENGTH = 80;

/** A label that only a margin separates from its hash, as in `<b>MD5</b><span>…`, joins it in the text. */
function glued(text: string, nodes: Text[], found: FoundHash[]): FoundHash[] {
  const more: FoundHash[] = [];
  let offset = 0;
  for (const { data } of nodes) {
    const [from, to] = [offset, (offset += data.length)];
    const isJoined =
      /^[a-z\d]{2}$/i.test(text.slice(Math.max(from - 1, 0), from + 1)) ||
      /^[a-z\d]{2}$/i.test(text.slice(to - 1, to + 1));
    if (!isJoined || data.length < 32) continue;
    for (const hash of findHashes(data)) {
      const [start, end] = [from + hash.start, from + hash.end];
      const isPart =
        /[\da-f]{8}$/i.test(text.slice(Math.max(start - 8, 0), start)) ||
        /^[\da-f]{8}/i.test(text.slice(end, end + 8));
      if (
        (start === from || end === to) &&
        !isPart &&
        !found.some((other) => other.start < end && other.end > start)
      )
        more.push({ ...hash, start, end });
    }
  }
  return more;
}

/** `before` is the end of the text that comes before the run, such as a neighbouring cell's. */
export function marksIn(nodes: Text[], text: string, before: string): Mark[] {
  if (text.length < 32) return [];
  const hashes = findHashes(text);
  const spans: Span[] = hashes
    .concat(nodes.length > 1 ? glued(text, nodes, hashes) : [])
    .map((hash) => ({ ...hash, kind: 'hash' }));
  for (const { 0: whole, 1: id = '', index } of (before + text).matchAll(ALERT_ID)) {
    const end = index + whole.length - before.length;
    if (end >= id.length) spans.push({ kind: 'alert', value: id.toLowerCase(), start: end - id.length, end });
  }
  let [index, passed] = [0, 0];
  function placeOf(position: number): [Text, number] {
    while (index < nodes.length - 1 && position >= passed + (nodes[index]?.length ?? 0))
      passed += nodes[index++]?.length ?? 0;
    return [nodes[index] as Text, position - passed];
  }
  return spans
    .sort((one, other) => one.start - other.start)
    .map(({ kind, value, start, end }) => {
      const [[startContainer, startOffset], [endContainer, last]] = [placeOf(start), placeOf(end - 1)];
      return { kind, value, startContainer, startOffset, endContainer, endOffset: last + 1 };
    });
}
