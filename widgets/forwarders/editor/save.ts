import * as api from '../../../shared/api/forwarders';
import type { Client } from '../../../shared/client/client';
import { asMerlonError, MerlonError } from '../../../shared/client/errors';
import { reworded } from '../../../shared/client/reworded';
import { mapLimited } from '../../../shared/client/map-limited';
import { without } from '../../../shared/forwarders/filters';
import { compareVersions } from '../../../shared/forwarders/versions';
import { isSame } from '../../../shared/policies/same';
import { explained, refusalOf } from '../describe';
import type { EditorWords, ForwarderWords } from '../messages';
import { replaceFilters } from './replace-filters';

const CHECKS_AT_ONCE = 4;

export interface Stored {
  config: api.Forwarder;
  /** An error where they could not be read. They are then left alone. */
  filters: api.Filter[] | MerlonError;
}

export interface Saving {
  t: ForwarderWords & EditorWords;
  client: Client;
  settings: api.ForwarderSettings;
  /** The schema that the settings lead to. */
  version: string | undefined;
  filters: api.FilterSettings[];
}

export const filterField = (index: number): string => `filter ${index}`;

export async function readStored(client: Client, configId: string, signal?: AbortSignal): Promise<Stored> {
  const params = { configId };
  const config = await client.call(api.getForwarder, { params }, signal);
  const isFiltered = config.type === api.FILTERED_TYPE;
  return {
    config,
    filters: isFiltered ? await client.call(api.listFilters, { params }, signal).catch(asMerlonError) : [],
  };
}

async function validate({ t, client, settings, filters }: Saving): Promise<void> {
  const { version_constraint } = settings;
  await mapLimited([...filters.entries()], CHECKS_AT_ONCE, async ([index, { action, name, query }]) => {
    try {
      const verdict = await client.call(api.validateFilter, {
        body: { action, name, query, version_constraint },
      });
      if (verdict?.error_code) throw refusalOf(t, verdict);
    } catch (failure) {
      const { kind, message } = asMerlonError(failure);
      throw kind === 'invalid' ? new MerlonError(kind, message, { field: filterField(index) }) : failure;
    }
  });
}

/** Rejects with the step's error in other words, which no longer belong beside a field. */
async function saying(words: (cause: string) => string, step: Promise<unknown>): Promise<void> {
  await step.catch((failure: unknown) => {
    throw reworded(failure, words);
  });
}

async function put({ t, client, settings }: Saving, configId: string): Promise<void> {
  await client.call(api.updateForwarder, { params: { configId }, body: settings }).catch((error: unknown) => {
    throw explained(t, settings, error);
  });
}

/** One with filters starts off, so that nothing goes out before they stand. `onMade` is told as soon as it exists. */
export async function create(saving: Saving, onMade: (id: string) => void): Promise<void> {
  const { t, client, settings, filters } = saving;
  await validate(saving);
  const body = { ...settings, enabled: settings.enabled && filters.length === 0 };
  const { id } = await client.call(api.addForwarder, { body }).catch((error: unknown) => {
    throw explained(t, settings, error);
  });
  onMade(id);
  if (filters.length === 0) return;
  await saying((cause) => t.leftOff({ cause }), replaceFilters(t, client, id, [], filters));
  if (settings.enabled) await saying((cause) => `${t.filtersSaved} ${cause}`, put(saving, id));
}

export async function update(saving: Saving, { config, filters: old }: Stored): Promise<void> {
  const { t, client, settings, version, filters } = saving;
  const changesSettings = !isSame(settings, config);
  if (old instanceof MerlonError) return put(saving, config.id);
  await validate(saving);
  if (filters.length === old.length && without(filters, old).length === 0) return put(saving, config.id);
  const replace = (): Promise<void> => replaceFilters(t, client, config.id, old, filters);
  if (!changesSettings) return replace();

  // New fields need the newer schema first. Otherwise filters go first, so that nothing is switched on without them.
  if (compareVersions(version, config.current_version) > 0 && config.current_version) {
    const enabled = settings.enabled && config.enabled;
    await put({ ...saving, settings: { ...settings, enabled } }, config.id);
    await saying((cause) => `${cause} ${t.settingsSaved}`, replace());
    if (enabled === settings.enabled) return;
  } else await replace();
  await saying((cause) => `${t.filtersSaved} ${cause}`, put(saving, config.id));
}
