/** Further facts about an alert, which other services of the vendor hold. */
import { listOf } from './alert';
import { declareCall } from './call';
import type { SearchAnswer, SearchBody } from './search';

const reads = { access: 'read', scope: 'tenant', home: 'tenant' } as const;

export interface Detector {
  detector_abstract: string | null;
  detector_goal: string | null;
  false_negatives: string | null;
  false_positives: string | null;
  threat_public_comment: string | null;
}

export const getDetector = declareCall<{ params: { ruleId: string }; answer: Detector }>({
  ...reads,
  method: 'GET',
  path: '/threatmetadata/v1/orgs/{org}/detectors/{ruleId}',
  permission: 'org.xdr.metadata:READ',
  needsCloud: true,
});

export interface Revealed {
  original_code: string;
  deobfuscated_code: string;
  identities: string[];
  strings: string[];
  obfuscation_level: number;
}

export const revealScript = declareCall<{ body: { input: string }; answer: Revealed; result: Revealed }>({
  ...reads,
  method: 'POST',
  path: '/tau/v2/orgs/{org}/reveal',
  permission: 'script.deobfuscation:EXECUTE',
  read: (answer) => ({
    ...answer,
    deobfuscated_code: answer.deobfuscated_code.trimEnd(),
    identities: listOf(answer.identities),
    strings: listOf(answer.strings),
  }),
});

// The vendor publishes no answer for the three calls below. Their shapes are ours, and every member is optional.

export interface Container {
  name?: string;
  image_name?: string;
  image_digest?: string;
  start_time?: string;
  privileged?: boolean;
}

export const searchContainers = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<Container>;
  result: Container[];
}>({
  ...reads,
  method: 'POST',
  path: '/containerservice/v1/orgs/{org}/containers/_search',
  permission: 'org.alerts:READ',
  entitlement: 'CONTAINERS',
  needsCloud: true,
  read: ({ results }) => [...results],
});

export interface NetworkDetails {
  application_protocol?: string;
  bytes_sent?: number;
  bytes_received?: number;
  duration_seconds?: number;
  ja3?: string;
}

export interface ReplayStep {
  direction?: 'OUTBOUND' | 'INBOUND';
  summary?: string;
}

const xdr = { ...reads, permission: 'org.xdr.metadata:READ', entitlement: 'XDR', needsCloud: true } as const;

export const getNetworkDetails = declareCall<{ query: { alert_id: string }; answer: NetworkDetails }>({
  ...xdr,
  method: 'GET',
  path: '/api/xdre/v1beta/orgs/{org}/details',
});

export const getNetworkReplay = declareCall<{
  query: { alert_id: string };
  answer: { results: ReplayStep[] };
  result: ReplayStep[];
}>({
  ...xdr,
  method: 'GET',
  path: '/api/xdre/v1beta/orgs/{org}/replays',
  read: ({ results }) => [...results],
});

export interface Indicator {
  name: string;
  title: string;
  description: string;
}

export const listIndicators = declareCall<{ answer: { indicators: Indicator[] } }>({
  ...reads,
  home: 'merlon',
  method: 'GET',
  path: '/appservices/v5/reference/indicators',
});
