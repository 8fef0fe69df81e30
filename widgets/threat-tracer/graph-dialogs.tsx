/** Making, naming and deleting graphs. */
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/tracer';
import * as model from '../../shared/tracer/graph';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { useSettled } from '../../shared/ui/hooks';
import { Prose } from '../../shared/ui/layout';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { listMessages } from './messages';

const TYPING_PAUSE = 300;

interface Name {
  value: string;
  set: (value: string) => void;
  problem: string | false;
  isTaken: boolean;
}

/** A taken name shows while it is typed. The server has the last word, since two people may choose it at once. */
export function useName(graph?: model.GraphFacts): Name {
  const t = useMessages(listMessages);
  const [value, set] = useState(graph?.name ?? '');
  const settled = useSettled(value.trim(), TYPING_PAUSE);
  const { data } = useCall(
    api.searchGraphs,
    settled ? { body: { criteria: { name: [settled] } } } : undefined,
  );
  const wanted = value.trim().toLowerCase();
  const isTaken = Boolean(
    data?.results.some(({ id, name }) => id !== graph?.id && name.toLowerCase() === wanted),
  );
  return { value, set, isTaken, problem: wanted === '' ? t.nameMissing : isTaken && t.nameTaken };
}

export function NameField({ name: { value, set, problem, isTaken } }: { name: Name }): ReactNode {
  const t = useMessages(listMessages);
  return (
    <TextField
      label={t.name}
      name="name"
      maxLength={model.MAX_NAME_LENGTH}
      hint={isTaken ? t.nameTaken : undefined}
      onChange={set}
      {...{ value, problem }}
    />
  );
}

/** Without a graph, it makes one. */
export function SettingsDialog({
  graph,
  onSaved,
}: {
  graph?: model.GraphFacts;
  onSaved?: (graph: model.Graph) => void;
}): ReactNode {
  const t = useMessages(listMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const was = graph ?? { ...model.DEFAULT_SETTINGS, name: '' };
  const name = useName(graph);
  const [description, setDescription] = useState(was.description);
  const [threshold, setThreshold] = useState(String(was.group_threshold));
  const { min, max } = model.THRESHOLD_LIMITS;
  const group_threshold = Number(threshold);
  const isThresholdSound =
    Number.isInteger(group_threshold) && group_threshold >= min && group_threshold <= max;
  // Only what was edited is sent, so that someone else's change to another setting stays.
  const edits = {
    ...(name.value !== was.name && { name: name.value }),
    ...(description !== was.description && { description }),
    ...(group_threshold !== was.group_threshold && { group_threshold }),
  };
  async function save(): Promise<void> {
    const saved = graph
      ? await client.call(api.editGraph, {
          params: { graphId: graph.id },
          body: { ...edits, version: graph.version },
        })
      : await client.call(api.createGraph, { body: { ...edits, name: name.value } });
    changed(graph ? 'edit-graph' : 'create-graph', undefined, { id: saved.id });
    onSaved?.(saved);
  }
  return (
    <ChangeDialog
      title={graph ? t.settingsTitle : t.createTitle}
      submitLabel={graph ? t.save : t.createSubmit}
      isValid={!name.problem && isThresholdSound}
      hasEdits={Object.keys(edits).length > 0}
      fields={['name', 'description', 'group_threshold']}
      onSubmit={save}
    >
      <NameField name={name} />
      <TextField
        label={t.description}
        name="description"
        rows={3}
        maxLength={model.MAX_TEXT_LENGTH}
        value={description}
        onChange={setDescription}
      />
      <TextField
        label={t.threshold}
        name="group_threshold"
        hint={t.thresholdHint}
        problem={!isThresholdSound && t.thresholdProblem({ min, max })}
        value={threshold}
        onChange={setThreshold}
      />
    </ChangeDialog>
  );
}

export function DeleteDialog({
  graph,
  onDeleted,
}: {
  graph: model.GraphFacts;
  onDeleted: () => void;
}): ReactNode {
  const t = useMessages(listMessages);
  const { client, tenant } = useTenant();
  return (
    <DangerDialog
      title={t.deleteTitle({ name: graph.name })}
      submitLabel={t.deleteSubmit}
      change={() => client.call(api.deleteGraph, { params: { graphId: graph.id } })}
      onDone={onDeleted}
      news={['delete-graph', t.deleted, { id: graph.id }]}
    >
      <Prose>{t.deleteHint(graph.node_count, { tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}
