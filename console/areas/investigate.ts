import {
  DatabaseSearch,
  FileSearch,
  Fingerprint,
  FlaskConical,
  Import,
  Network,
  Search,
  SquareTerminal,
} from 'lucide-react';
import { SEARCHES, type Area } from './area';

const LIVE_QUERY = {
  widget: 'live-query',
  label: 'liveQuery',
  icon: DatabaseSearch,
  permission: 'livequery.manage:READ',
  under: 'livequery',
} as const;

export const INVESTIGATE: Area[] = [
  {
    page: 'investigate',
    widget: 'investigate',
    label: 'search',
    icon: Search,
    permission: SEARCHES,
    heading: 'investigate',
  },
  {
    page: 'analyze',
    widget: 'process-analysis',
    label: 'processTree',
    icon: Network,
    permission: SEARCHES,
    under: 'investigate',
    subject: { property: 'processGuid', params: ['processGUID'] },
    passing: ['s[scope]'],
  },
  {
    page: 'binary',
    widget: 'binary',
    label: 'binary',
    icon: FileSearch,
    permission: 'ubs.org.sha256:READ',
    under: 'investigate',
    subject: { property: 'hash', params: ['hash'] },
  },
  {
    page: 'hash',
    widget: 'hash',
    label: 'hash',
    icon: Fingerprint,
    permission: 'org.reputations:READ',
    subject: { property: 'hash', params: ['hash'] },
  },
  {
    page: 'sandbox',
    widget: 'sandbox',
    label: 'sandbox',
    icon: FlaskConical,
    permission: 'ubs.org.sandbox:READ',
  },
  {
    page: 'live-response',
    widget: 'live-response',
    label: 'liveResponse',
    icon: SquareTerminal,
    permission: 'org.liveresponse.session:READ',
    subject: { property: 'deviceId', params: ['deviceId'] },
  },
  {
    ...LIVE_QUERY,
    page: 'livequery',
    under: undefined,
    props: { view: 'new' },
    params: {
      runId: 'runId',
      scheduleId: 'scheduleId',
      recommendedId: 'recommendedId',
      deviceId: 'deviceId',
    },
  },
  ...['recommended', 'schedules'].map((view) => ({
    ...LIVE_QUERY,
    page: `livequery/${view}`,
    props: { view },
  })),
  {
    ...LIVE_QUERY,
    page: 'livequery/history',
    props: { view: 'history' },
    subject: { property: 'scheduleId', params: ['scheduleId'] },
  },
  ...['livequery/runs', 'live-query-details'].map((page) => ({
    ...LIVE_QUERY,
    page,
    props: { view: 'run' },
    subject: { property: 'runId', params: ['runId'] },
    hasSubjectInPath: true,
  })),
  { page: 'import', widget: 'import', label: 'import', icon: Import, permission: 'merlon.imports:CREATE' },
];
