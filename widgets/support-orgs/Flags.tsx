import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { Muted, Prose } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import type { Request } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { useSupportTerm } from '../../shared/ui/support/terms';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { orgMessages } from './messages';
import type { OfOrg } from './parts';

type Flags = { uifeatureData: api.Flag[] };
type State = 'INHERITED' | 'ON' | 'OFF';

const stateOf = ({ enabled }: api.Flag): State => (enabled === null ? 'INHERITED' : enabled ? 'ON' : 'OFF');

/** Says a flag's state, and for one that follows the server, what that comes to. */
function useStateWords(): (feature: string, state: State) => string {
  const t = useMessages(orgMessages);
  const term = useSupportTerm();
  const { data } = useCall(api.getServerFlags, {});
  return (feature, state) => {
    const ofServer = data?.uifeatureData.find(({ featureName }) => featureName === feature);
    if (state !== 'INHERITED') return term(state);
    return t.inherited({ state: ofServer ? term(stateOf(ofServer)).toLowerCase() : '…' });
  };
}

interface DialogProps {
  title: string;
  about: string;
  states: State[];
  request: Request<Flags>;
  /** It is given only the flags that were changed, so that somebody else's changes stay. */
  save: (body: Flags) => Promise<unknown>;
}

function FlagsDialog({ title, about, states, request, save }: DialogProps): ReactNode {
  const t = useMessages(orgMessages);
  const [term, wordsFor, announce] = [useSupportTerm(), useStateWords(), useChanged()];
  const [changes, setChanges] = useState<api.Flag[]>([]);

  function fieldOf(flag: api.Flag): ReactNode {
    const { featureName } = flag;
    const others = changes.filter((one) => one.featureName !== featureName);
    return (
      <SelectField
        key={featureName}
        label={term(featureName)}
        options={states}
        labelOf={(state) => wordsFor(featureName, state)}
        value={stateOf(changes.find((one) => one.featureName === featureName) ?? flag)}
        onChange={(state) =>
          setChanges([...others, { featureName, enabled: state === 'INHERITED' ? null : state === 'ON' }])
        }
      />
    );
  }

  return (
    <ChangeDialog
      title={title}
      submitLabel={t.save}
      hasEdits={changes.length > 0}
      isDisabled={changes.length === 0}
      onSubmit={() => save({ uifeatureData: changes }).then(() => announce('set-flags', t.flagsSaved))}
    >
      <Prose>{about}</Prose>
      <Loaded request={request}>{({ uifeatureData }) => uifeatureData.map(fieldOf)}</Loaded>
    </ChangeDialog>
  );
}

export function ServerFlagsDialog(): ReactNode {
  const t = useMessages(orgMessages);
  const { client } = useTenant();
  return (
    <FlagsDialog
      title={t.serverFlagsTitle}
      about={t.serverFlagsAbout}
      states={['ON', 'OFF']}
      request={useCall(api.getServerFlags, {})}
      save={(body) => client.call(api.setServerFlags, { body })}
    />
  );
}

export function OrgFlags({ org }: OfOrg): ReactNode {
  const t = useMessages(orgMessages);
  const [term, wordsFor, { client }] = [useSupportTerm(), useStateWords(), useTenant()];
  const params = { orgId: org.org_id };
  const request = useCall(api.getOrgFlags, { params });
  const about = org.kind === 'linked' ? t.linkedFlags : t.orgFlagsAbout;
  const dialog = (
    <FlagsDialog
      title={t.orgFlagsTitle({ name: org.name })}
      about={about}
      states={['INHERITED', 'ON', 'OFF']}
      request={request}
      save={(body) => client.call(api.setOrgFlags, { params, body })}
    />
  );
  const change = request.data && !request.isLoading && (
    <Opener call={api.setOrgFlags} look="link" dialog={dialog}>
      {t.changeFlags}
    </Opener>
  );
  return (
    <Section title={t.orgFlags} aside={change}>
      <Muted>{about}</Muted>
      <Loaded request={request}>
        {({ uifeatureData }) => (
          <Facts
            isRoomy
            facts={uifeatureData.map((flag) => [
              term(flag.featureName),
              wordsFor(flag.featureName, stateOf(flag)),
            ])}
          />
        )}
      </Loaded>
    </Section>
  );
}
