/** The two conditions of an exclusion that the editor changes. Any others stay as they are. */
import type { Exclusion, ExclusionCriterion } from '../../../shared/api/policy';

const PATH_NAMES = { initiator_process: 'process_name', parent_process: 'parent_name' };
export type Role = keyof typeof PATH_NAMES;

function isPath(type: string, name: string): boolean {
  return Object.hasOwn(PATH_NAMES, type) && Object.values(PATH_NAMES).includes(name);
}

export function pathsOf({ criteria }: Exclusion, role: Role): string[] {
  const attributes = criteria.find(({ type }) => type === role)?.attributes;
  return attributes?.find(({ name }) => isPath(role, name))?.values ?? [];
}

export function otherCriteria({ criteria }: Exclusion): ExclusionCriterion[] {
  return criteria.map((one) => ({
    ...one,
    attributes: one.attributes.filter(({ name }) => !isPath(one.type, name)),
  }));
}

export function withPaths(exclusion: Exclusion, role: Role, values: string[]): Exclusion {
  const held = exclusion.criteria.find(({ type }) => type === role);
  const { attributes } = held ?? { attributes: [] };
  const old = attributes.find(({ name }) => isPath(role, name));
  const replacement = values.length > 0 ? [{ name: PATH_NAMES[role], ...old, values }] : [];
  const changed = old
    ? attributes.flatMap((one) => (one === old ? replacement : [one]))
    : [...attributes, ...replacement];
  const criterion = changed.length > 0 ? [{ ...held, type: role, attributes: changed }] : [];
  const { criteria } = exclusion;
  return {
    ...exclusion,
    criteria: held
      ? criteria.flatMap((one) => (one === held ? criterion : [one]))
      : [...criteria, ...criterion],
  };
}

const REPORTING_ONLY = '1664f2e6-645f-4d6e-98ec-0c80485cbe0f';

export function blankExclusion({ id, category }: { id: string; category: string }): Exclusion {
  if (category !== 'bypass') return { criteria: [], comments: '' };
  return {
    criteria: [{ type: 'operation', attributes: [{ name: 'operation_type', values: ['ALL'] }] }],
    comments: '',
    type: id === REPORTING_ONLY ? 'EVENT_REPORTING' : 'ENDPOINT_STANDARD_PROCESS_BYPASS',
    apply_to_descendent_processes: false,
  };
}
