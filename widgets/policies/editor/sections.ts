/** Which settings each section of the editor holds. */
import type { Policy } from '../../../shared/api/policy';
import { problemWithDescription, problemWithServer } from '../../../shared/policies/checks';
import { POLICY_FIELDS, problemWithField, valueAt, withValue } from '../../../shared/policies/fields';
import { problemWithName } from '../../../shared/policies/firewall';
import { sensorSections } from './sensor-settings';
import { asText, textsIn, type Control, type Setting } from './setting';
import type { Words } from './words';

const SERVERS = 'av_settings.update_servers';
const ON_SITE = `${SERVERS}.servers_for_onsite_devices`;

function member(path: string, control: Control, words: Words, problem?: Setting['problem']): Setting {
  return {
    key: path,
    ...words.setting(path),
    control,
    read: (policy) => valueAt(policy, path),
    write: (policy, value) => withValue(policy, path, value),
    problem,
  };
}

function problemWithServers(value: unknown): string | undefined {
  const bad = textsIn(value).find(problemWithServer);
  return bad && `“${bad}” is not an http or https address.`;
}

function onSite(policy: Policy): { server: string; preferred: boolean }[] {
  return policy.av_settings?.update_servers?.servers_for_onsite_devices ?? [];
}

function serverSettings(policy: Policy, words: Words): Setting[] {
  const list = (path: string): Setting => member(path, { kind: 'lines' }, words, problemWithServers);
  const addresses = (of: Policy): string[] => onSite(of).map(({ server }) => server);
  return [
    {
      ...list(ON_SITE),
      read: addresses,
      write(old, value) {
        const entries = textsIn(value).map(
          (server) => onSite(old).find((one) => one.server === server) ?? { server, preferred: false },
        );
        return withValue(old, ON_SITE, entries);
      },
    },
    {
      ...member('preferred_server', { kind: 'pick', options: addresses(policy) }, words),
      read: (of) => onSite(of).find(({ preferred }) => preferred)?.server,
      write: (old, value) =>
        withValue(
          old,
          ON_SITE,
          onSite(old).map((one) => ({ ...one, preferred: one.server === value })),
        ),
    },
    list(`${SERVERS}.servers_for_offsite_devices`),
    list(`${SERVERS}.servers_override`),
  ];
}

export const SECTIONS_OF_TAB = {
  general: ['about', 'managed', 'cleanUp'],
  sensor: ['protection', 'scanning', 'sharing', 'others'],
  scan: ['onAccess', 'onDemand', 'cloud', 'signatures', 'servers'],
} as const;

export type SectionName = (typeof SECTIONS_OF_TAB)[keyof typeof SECTIONS_OF_TAB][number];

export function sectionsOf(policy: Policy, words: Words): Record<SectionName, Setting[]> {
  const fields = (prefix: string): Setting[] =>
    Object.entries(POLICY_FIELDS)
      .filter(([path]) => path.startsWith(prefix))
      .map(([path, field]) => member(path, field, words, (value) => problemWithField(field, value)));
  return {
    about: [
      member('name', { kind: policy.is_system ? 'fixed' : 'text' }, words, (value) =>
        problemWithName(asText(value)),
      ),
      member('description', { kind: 'text', rows: 2 }, words, (value) =>
        problemWithDescription(asText(value)),
      ),
      ...fields('priority'),
    ],
    managed: fields('managed'),
    cleanUp: fields('auto_'),
    ...sensorSections(policy, words),
    onAccess: fields('av_settings.on_access'),
    onDemand: [
      ...fields('av_settings.on_demand'),
      member('av_settings.on_demand_scan.schedule.days', { kind: 'days' }, words),
    ],
    cloud: fields('av_settings.avira'),
    signatures: fields('av_settings.signature'),
    servers: serverSettings(policy, words),
  };
}
