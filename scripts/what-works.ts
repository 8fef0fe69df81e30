/** The page that says what each kind of tenant can do. It follows the same rules as `server/gateway/dispatch.ts`. */
import { readFileSync } from 'node:fs';
import { filterTrialHandlers } from '../server/demo/forwarders/trial';
import { sensorSupportHandlers } from '../server/demo/support/sensor-calls';
import type { Handler } from '../server/gateway/exchange';
import { HANDLERS } from '../server/handlers';
import { callId, type Call } from '../shared/api/call';
import { callAreas, type CallArea } from './call-areas';
import { code, table } from './markdown';

type Answer = 'Merlon' | 'Public' | 'Unconfirmed' | 'Simulated' | 'No';

const KINDS = ['linked', 'local', 'demo'] as const;
type Kind = (typeof KINDS)[number];
type Answers = Record<Kind, Answer> & { call: Call };

const PUBLIC = new Set(readFileSync('scripts/public-calls.txt', 'utf8').split(/\r?\n/));

/** These are services, so that they can say why they refuse any tenant but a demo. */
const DEMO_ONLY = [...filterTrialHandlers, ...sensorSupportHandlers];

function answersOf(call: Call): Answers {
  const isIn = (handlers: Handler[]): boolean => handlers.some((handler) => handler.call === call);
  if (isIn(DEMO_ONLY)) return { call, linked: 'No', local: 'No', demo: 'Simulated' };
  if (call.home === 'merlon') {
    const own = isIn(HANDLERS.merlon) ? 'Merlon' : 'No';
    return call.needsCloud
      ? { call, linked: own, local: 'No', demo: 'Simulated' }
      : { call, linked: own, local: own, demo: own };
  }
  const local = isIn(HANDLERS.local) ? 'Merlon' : 'No';
  const linked = PUBLIC.has(callId(call)) ? 'Public' : 'Unconfirmed';
  return { call, linked, local, demo: isIn(HANDLERS.demo) ? 'Simulated' : local };
}

function count(answers: Answer[], wanted: Answer): number {
  return answers.filter((answer) => answer === wanted).length;
}

function verdictOf(all: Answers[], kind: Kind): string {
  const { length } = all;
  const answers = all.map((one) => one[kind]);
  const isMost = (part: number): boolean => part * 2 > length;
  const [lacking, unconfirmed] = [count(answers, 'No'), count(answers, 'Unconfirmed')];
  const simulated = count(answers, 'Simulated');
  if (simulated > 0) return isMost(simulated) ? 'Simulated' : 'Yes, partly simulated';
  if (unconfirmed > 0)
    return isMost(unconfirmed)
      ? `Unconfirmed (${unconfirmed} of ${length} calls)`
      : `Mostly (${unconfirmed} of ${length} calls unconfirmed)`;
  if (lacking === 0) return 'Yes';
  // Merlon's own records of what was asked of a sensor are of no use where nothing can be asked.
  const hasData = all.some((one) => one.call.home === 'tenant' && one[kind] !== 'No');
  if (lacking > length * 0.9 || (isMost(lacking) && !hasData)) return 'No';
  return `${isMost(lacking) ? 'In part' : 'Mostly'} (${lacking} of ${length} calls refused)`;
}

function summaryOf({ name, page, calls }: CallArea): string[] {
  return [`[${name}](${page}.md)`, ...KINDS.map((kind) => verdictOf(calls.map(answersOf), kind))];
}

/** Calls that fare alike share a list, which is far shorter than a row for each. */
function sectionOf({ name, calls }: CallArea): string[] {
  const lists = new Map<string, string[]>();
  for (const { call, linked, local, demo } of calls.map(answersOf)) {
    if (linked === 'Merlon' && local === 'Merlon') continue;
    const heading = `Linked: **${linked}**. Local: **${local}**. Demo: **${demo}**.`;
    lists.set(heading, [...(lists.get(heading) ?? []), `- ${code(callId(call))}`]);
  }
  if (lists.size === 0) return [];
  return [
    `### ${name}`,
    ...[...lists.keys()].sort().flatMap((heading) => [heading, lists.get(heading)?.sort().join('\n') ?? '']),
  ];
}

export async function whatWorks(): Promise<string> {
  const areas = await callAreas();
  const linked = areas.flatMap(({ calls }) => calls.map((call) => answersOf(call).linked));
  const [confirmed, unconfirmed] = [count(linked, 'Public'), count(linked, 'Unconfirmed')];
  return [
    '# What works where',
    'A **linked** tenant stays at the vendor, a **local** one holds imported data, and a **demo** one is generated. Nothing has been tried on a live vendor tenant.',
    table(['Area', 'Linked', 'Local', 'Demo'], areas.map(summaryOf)),
    `Of the ${confirmed + unconfirmed} calls that go to the vendor on a linked tenant, ${confirmed} have public evidence. The vendor may refuse the rest to an API key, or answer them in another shape. The part of the screen that needed one then says so. [Tenants](tenants.md) has the differences that calls do not show.`,
    '## Each call',
    "Written by `npm run generate` from the calls' declarations and the server's handlers. A call that is not listed is answered by Merlon on every kind of tenant. The [reference](reference.md#calls) has all of them, with their permissions.",
    table(
      ['Mark', 'Meaning'],
      [
        [
          'Public',
          "It goes to the vendor, and is in the vendor's published reference, its SDK or their sample answers",
        ],
        [
          'Unconfirmed',
          "It goes to the vendor, but no public source that was read shows it. Its answer's shape is a guess",
        ],
        ['Merlon', "Merlon answers it, from its own store or from the tenant's other calls"],
        ['Simulated', "The demo's stand-in for sensors and the vendor's cloud is behind it"],
        ['No', 'It is refused, with the reason. Imported data has no sensors and no cloud'],
      ],
    ),
    ...areas.flatMap(sectionOf),
  ].join('\n\n');
}
