/** How the translations stand against the English. */
import { placeholdersOf, type Message } from './english';
import type { Translated } from './store';

const placeOf = ({ catalogue, key }: Message): string => `${catalogue} ${key}`;
const exactly = (message: Message): string => `${placeOf(message)}\n${message.english}`;

/** Messages that can share a translation. A lone word such as "Open" means what its key says. */
export function meaningOf({ key, english }: Message): string {
  return english.includes(' ') ? english : `${key}\n${english}`;
}

export function flawOf(english: string, japanese: string): string | undefined {
  if (!japanese.trim()) return 'is empty';
  const [wanted, given] = [placeholdersOf(english).join(' '), placeholdersOf(japanese).join(' ')];
  return wanted === given ? undefined : `has the placeholders [${given}], but the English has [${wanted}]`;
}

export function faultsOf(messages: Message[], stored: Translated[]): string[] {
  const left = new Map(stored.map((entry) => [placeOf(entry), entry]));
  const faults = messages.flatMap((message) => {
    const place = placeOf(message);
    const entry = left.get(place);
    left.delete(place);
    if (!entry) return `Missing: ${place}`;
    if (entry.english !== message.english) return `Stale: ${place}`;
    const flaw = flawOf(message.english, entry.japanese);
    return flaw ? `Wrong: ${place} ${flaw}` : [];
  });
  return [...faults, ...[...left.keys()].map((place) => `Unused: ${place}`)];
}

/** Each message with its own translation, or else that of a message which means the same. */
export function matched(
  messages: Message[],
  stored: Translated[],
): { done: Translated[]; missing: Message[] } {
  const sound = stored.filter(({ english, japanese }) => !flawOf(english, japanese));
  const own = new Map(sound.map((entry) => [exactly(entry), entry.japanese]));
  const shared = new Map(sound.map((entry) => [meaningOf(entry), entry.japanese]));
  const [done, missing]: [Translated[], Message[]] = [[], []];
  for (const message of messages) {
    const japanese = own.get(exactly(message)) ?? shared.get(meaningOf(message));
    if (japanese) done.push({ ...message, japanese });
    else missing.push(message);
  }
  return { done, missing };
}
