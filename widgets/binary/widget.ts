import { searchAlertGroups } from '../../shared/api/alerts';
import * as api from '../../shared/api/binaries';
import type { Call } from '../../shared/api/call';
import { observationSearch, processSearch } from '../../shared/api/investigate';
import { defineWidget, type About } from '../../shared/element/widget';
import type { BinaryProps } from './Binary';

export const binaryWidget = defineWidget<BinaryProps>({
  name: 'binary',
  props: { hash: 'string' },
  events: ['ready', 'error', 'navigate'],
  load: async () => (await import('./Binary')).Binary,
  contributes: [
    {
      slot: 'hash.actions',
      permission: 'ubs.org.sha256:READ',
      load: async () => (await import('./OpenDetailsItem')).OpenDetailsItem,
    },
  ],
});

export const about: About = {
  summary: 'All that a tenant knows of one file.',
  props: { hash: 'A SHA-256, SHA-1 or MD5.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.getBinary,
    api.getPrevalence,
    api.listBinaryPaths,
    api.listBinarySignatures,
    api.listBinaryDevices,
    api.listBinaryOnDevice,
    api.downloadBinaries,
    searchAlertGroups,
    ...[processSearch, observationSearch].flatMap(({ start, results, startCounts, counts }): Call[] => [
      start,
      results,
      startCounts,
      counts,
    ]),
    processSearch.startDetails,
    processSearch.details,
  ];
}
