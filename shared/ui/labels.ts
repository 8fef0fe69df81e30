import { useCallback } from 'react';
import { defineMessages, useMessages } from './catalogue';
import type { Tone } from './controls';
import { useReadable } from './language';
import { visible } from './text';

/** The vendor's values, where making them readable is not enough. Tactics are those of MITRE ATT&CK®. */
const labels = defineMessages<Record<string, string>>('values', {
  OPEN: 'Open',
  IN_PROGRESS: 'In progress',
  CLOSED: 'Closed',
  NONE: 'None',
  TRUE_POSITIVE: 'True positive',
  FALSE_POSITIVE: 'False positive',
  NO_REASON: 'No reason',
  RESOLVED: 'Resolved',
  RESOLVED_BENIGN_KNOWN_GOOD: 'Benign or known good',
  DUPLICATE_CLEANUP: 'Duplicate or clean-up',
  OTHER: 'Other',
  CB_ANALYTICS: 'Analytics',
  WATCHLIST: 'Watchlist',
  DEVICE_CONTROL: 'USB device',
  CONTAINER_RUNTIME: 'Container',
  HOST_BASED_FIREWALL: 'Firewall',
  INTRUSION_DETECTION_SYSTEM: 'Intrusion',
  RAN: 'Ran',
  DID_NOT_RUN: 'Blocked',
  STOPPED: 'Stopped',
  UNKNOWN: 'Unknown',
  MAC: 'macOS',
  PUP: 'Unwanted program',
  COMPANY_BLACK_LIST: 'Banned',
  COMPANY_WHITE_LIST: 'Approved',
  TRUSTED_WHITE_LIST: 'Trusted',
  COMMON_WHITE_LIST: 'Common',
  ADAPTIVE_WHITE_LIST: 'Probably trusted',
  LOCAL_WHITE: 'Trusted locally',
  RESOLVING: 'Not yet known',
  ONSITE: 'On site',
  OFFSITE: 'Off site',
  TA0001: 'Initial access',
  TA0002: 'Execution',
  TA0003: 'Persistence',
  TA0004: 'Privilege escalation',
  TA0005: 'Defence evasion',
  TA0006: 'Credential access',
  TA0007: 'Discovery',
  TA0008: 'Lateral movement',
  TA0009: 'Collection',
  TA0010: 'Exfiltration',
  TA0011: 'Command and control',
  TA0040: 'Impact',
  TA0042: 'Resource development',
  TA0043: 'Reconnaissance',
});

export type Label = (value: string) => string;

export function useLabel(): Label {
  const readable = useReadable();
  const known = useMessages(labels);
  return useCallback(
    (value) =>
      (Object.hasOwn(known, value) ? known[value] : undefined) ??
      (/^TA?\d/.test(value) ? visible(value) : readable(value)),
    [known, readable],
  );
}

const TONES = new Map<string, Tone>([
  ['OPEN', 'accent'],
  ['IN_PROGRESS', 'warning'],
  ['RAN', 'critical'],
  ['STOPPED', 'warning'],
  ['DID_NOT_RUN', 'good'],
]);

export function toneOf(value: string): Tone {
  if (/MALWARE|BLACK_LIST/.test(value)) return 'critical';
  if (/^(PUP|ADWARE|HEURISTIC)$/.test(value)) return 'warning';
  return value.includes('WHITE') ? 'good' : (TONES.get(value) ?? 'plain');
}
