import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/tracer';
import type { SlotProps } from '../../shared/element/slots';
import { toGraph } from '../../shared/search/case-links';
import { nodeOfValue } from '../../shared/tracer/pieces';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Muted, Prose } from '../../shared/ui/layout';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { NameField, useName } from './graph-dialogs';
import { graphMessages, listMessages } from './messages';
import { offerMessages } from './offer-messages';
import { sendAction } from './send-action';

const OFFERED_GRAPHS = 100;

export function AddValueDialog(props: SlotProps['value.actions']): ReactNode {
  const t = useMessages(offerMessages);
  const types = useMessages(graphMessages);
  const { loadFailed } = useMessages(listMessages);
  const { client, navigate } = useTenant();
  const [changed, toast] = [useChanged(), useToast()];
  const request = useCall(api.searchGraphs, { body: { rows: OFFERED_GRAPHS } });
  const names = new Map(request.data?.results.map(({ id, name }) => [id, visible(name)]));
  const [chosen, setChosen] = useState<string>();
  const graphId = chosen ?? [...names.keys()][0] ?? '';
  const name = useName();
  const node = nodeOfValue(props);

  async function add(): Promise<void> {
    const id = graphId || (await client.call(api.createGraph, { body: { name: name.value } })).id;
    // If the next step fails, trying again must not make a second graph.
    setChosen(id);
    if (!graphId) request.reload();
    const graph = await sendAction(client, id, { type: 'ADD', nodes: [node], edges: [] });
    changed('add-to-graph', undefined, { id });
    toast({
      text: t.added({ name: graph.name }),
      action: { label: t.open, run: () => navigate(toGraph(id)) },
    });
  }
  return (
    <ChangeDialog
      title={t.title}
      submitLabel={t.add}
      isDisabled={!request.data}
      isValid={graphId !== '' || !name.problem}
      fields={['name']}
      onSubmit={add}
    >
      <Prose>
        <Muted>{types[node.type]}:</Muted> {visible(props.value)}
      </Prose>
      <Loaded request={request} failureTitle={loadFailed}>
        {() => (
          <>
            <SelectField
              label={t.graph}
              options={[...names.keys(), '']}
              labelOf={(id) => names.get(id) ?? t.aNewOne}
              value={graphId}
              onChange={setChosen}
            />
            {!graphId && <NameField name={name} />}
          </>
        )}
      </Loaded>
    </ChangeDialog>
  );
}
