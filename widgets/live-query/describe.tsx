/** Statuses, targets and progress in words. */
import type { ReactNode } from 'react';
import { SYSTEMS, type Counts, type TargetFilter } from '../../shared/api/live-query';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill, type Tone } from '../../shared/ui/controls';
import { usePolicyName } from '../../shared/ui/devices/use-policies';
import { useLabel, type Label } from '../../shared/ui/labels';
import { useReadable } from '../../shared/ui/language';
import { queryMessages, statusMessages } from './messages';

const TONES = new Map<string, Tone>([
  ['ACTIVE', 'accent'],
  ['in_progress', 'accent'],
  ['COMPLETE', 'good'],
  ['matched', 'good'],
  ['TIMED_OUT', 'warning'],
  ['not_supported', 'warning'],
  ['error', 'critical'],
]);

export function useStatusLabel(): Label {
  const readable = useReadable();
  const words = new Map(Object.entries(useMessages(statusMessages)));
  return (status) => words.get(status) ?? readable(status.toUpperCase());
}

export function Status({ value }: { value: string }): ReactNode {
  return <Pill $tone={TONES.get(value)}>{useStatusLabel()(value)}</Pill>;
}

export function useSystemName(): Label {
  const readable = useReadable();
  const t = useMessages(queryMessages);
  return (os) => {
    const known = SYSTEMS.find((system) => system === os.toUpperCase());
    return known ? t[known] : readable(os);
  };
}

export function Targeted({ filter }: { filter: TargetFilter | null | undefined }): ReactNode {
  const t = useMessages(queryMessages);
  const { device_id, policy_id, os, deployment_type } = filter ?? {};
  const [policyName, systemName, label] = [
    usePolicyName(Boolean(policy_id?.length)),
    useSystemName(),
    useLabel(),
  ];
  const parts = [
    device_id?.length && t.someDevices(device_id.length),
    policy_id?.length && t.somePolicies({ names: policy_id.map((id) => policyName(String(id))).join(', ') }),
    deployment_type?.map(label).join(', '),
    os && os.length < SYSTEMS.length && os.map(systemName).join(', '),
  ];
  return parts.filter(Boolean).join(' · ') || t.allDevices;
}

export function progressOf(run: Counts): { done: number; waiting: number; total: number } {
  const done = run.match_count + run.no_match_count + run.error_count + run.not_supported_count;
  const waiting = run.not_started_count + run.in_progress_count;
  return { done, waiting, total: done + waiting + run.cancelled_count };
}

export function oneLine(sql: string): string {
  return sql.replace(/\s+/g, ' ');
}
