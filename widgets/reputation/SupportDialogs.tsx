/** The overrides that the server's operator sets above the tenants' own lists. */
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listPolicies } from '../../shared/api/policies';
import * as api from '../../shared/api/reputation';
import { accessTo } from '../../shared/hashes/access';
import { Inquiry } from '../../shared/hashes/inquiry';
import { problemWith } from '../../shared/hashes/override-checks';
import { defineMessages, fill, useMessages } from '../../shared/ui/catalogue';
import { IconButton } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { SelectField, TextField } from '../../shared/ui/Field';
import { Clipped, Muted, Row, Spacer } from '../../shared/ui/layout';
import { readAgain, useAction, useRequest, type Request } from '../../shared/ui/request';
import { Failure, Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { shortHash, visible } from '../../shared/ui/text';
import { listPill } from './columns';
import { reputationMessages } from './messages';

const messages = defineMessages('reputation-support', {
  certTitle: 'Certificate overrides',
  certAbout: 'They hold in every tenant whose data this server holds. Linked tenants are not affected.',
  policyTitle: 'Policy overrides',
  policyAbout: 'One holds only on the devices of one policy, and there outranks the tenant’s own lists.',
  linked: 'The vendor holds this tenant’s data, so only the vendor’s support can override its policies.',
  policy: 'Policy',
  choose: 'Choose…',
  policyNeeded: 'Choose a policy.',
  inForce: 'Overrides in force',
  none: 'There are none.',
  remove: fill('Remove {name}'),
  submit: 'Add',
});

interface Props<Item> {
  title: string;
  about: string;
  request: Request<{ overrides: Item[] }>;
  nameOf: (item: Item) => string;
  /** Reads the list afresh before replacing it, since another operator may have changed it. */
  change: (edit: (items: Item[]) => Item[]) => Promise<unknown>;
  /** Absent while the fields have a problem. */
  draft: Omit<Item, 'override_list'> | undefined;
  onAdded: () => void;
  whyNot?: string;
  children: ReactNode;
}

function ListDialog<Item extends { override_list: api.OverrideList }>(props: Props<Item>): ReactNode {
  const { request, nameOf, change, draft, whyNot } = props;
  const t = useMessages(messages);
  const words = useMessages(reputationMessages);
  const { show } = useTenant();
  const removal = useAction();
  const [list, setList] = useState<api.OverrideList>('BLACK_LIST');
  const without = (items: Item[], item: Item): Item[] =>
    items.filter((other) => nameOf(other).toLowerCase() !== nameOf(item).toLowerCase());

  async function add(): Promise<void> {
    const item = { ...draft, override_list: list } as unknown as Item;
    await change((items) => [...without(items, item), item]);
    props.onAdded();
    readAgain();
  }

  return (
    <FormDialog
      title={props.title}
      width={560}
      submitLabel={t.submit}
      isValid={Boolean(draft)}
      isDisabled={Boolean(whyNot)}
      staysOpen
      onSubmit={add}
      onClose={() => show(undefined)}
    >
      <p>{props.about}</p>
      <Loaded request={request}>
        {({ overrides }) => (
          <ul aria-label={t.inForce}>
            {overrides.length === 0 && <Muted as="li">{t.none}</Muted>}
            {overrides.map((item) => (
              <Row as="li" key={nameOf(item)}>
                {listPill(item, words)}
                <Clipped title={visible(nameOf(item))}>
                  {visible(nameOf(item).replace(/[\da-f]{64}/, shortHash))}
                </Clipped>
                <Spacer />
                <IconButton
                  aria-label={t.remove({ name: nameOf(item) })}
                  onClick={() => removal.run(() => change((items) => without(items, item)).then(readAgain))}
                >
                  <Trash2 />
                </IconButton>
              </Row>
            ))}
          </ul>
        )}
      </Loaded>
      {removal.error && <Failure error={removal.error} />}
      {whyNot ? (
        <Notice>{whyNot}</Notice>
      ) : (
        <>
          <SelectField
            label={words.list}
            options={api.OVERRIDE_LISTS}
            labelOf={(name) => words[name]}
            value={list}
            onChange={setList}
          />
          {props.children}
        </>
      )}
    </FormDialog>
  );
}

export function CertOverridesDialog(): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(reputationMessages);
  const { client } = useTenant();
  const [signer, setSigner] = useState('');
  const signed_by = signer.trim();
  const problem = problemWith({ override_list: 'BLACK_LIST', override_type: 'CERT', signed_by });
  return (
    <ListDialog
      title={t.certTitle}
      about={t.certAbout}
      request={useCall(api.listCertOverrides, {})}
      nameOf={(item) => item.signed_by}
      change={async (edit) => {
        const { overrides } = await client.call(api.listCertOverrides, {});
        return client.call(api.setCertOverrides, { body: { overrides: edit(overrides) } });
      }}
      draft={problem ? undefined : { signed_by }}
      onAdded={() => setSigner('')}
    >
      <TextField
        label={words.signed_by}
        hint={words.signerHint}
        problem={problem?.message}
        value={signer}
        onChange={setSigner}
      />
    </ListDialog>
  );
}

const MOST_POLICIES = 500;

/** Imported events can name a policy that has no record of its own. */
function usePolicyNames(isNeeded: boolean): Request<string[]> {
  const here = useTenant();
  async function load(signal: AbortSignal): Promise<string[]> {
    const inquiry = new Inquiry(accessTo(here.client, here, here.features), signal);
    const [policies, { facets }] = await Promise.all([
      inquiry.call(listPolicies, {}),
      inquiry.counts({}, 'device_policy', MOST_POLICIES),
    ]);
    const names = [...(facets[0]?.values ?? []), ...policies].map(({ name }) => name);
    return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()].sort();
  }
  return useRequest([], isNeeded ? load : undefined);
}

export function PolicyOverridesDialog(): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(reputationMessages);
  const { client, tenant } = useTenant();
  const isLinked = tenant.kind === 'linked';
  const policies = usePolicyNames(!isLinked);
  const [policy, setPolicy] = useState('');
  const [hash, setHash] = useState('');
  const sha256_hash = hash.trim().toLowerCase();
  const problem = problemWith({ override_list: 'BLACK_LIST', override_type: 'SHA256', sha256_hash });
  return (
    <ListDialog
      title={t.policyTitle}
      about={t.policyAbout}
      request={useCall(api.listPolicyOverrides, {})}
      nameOf={(item) => `${item.org_key} · ${item.policy} · ${item.sha256_hash}`}
      change={async (edit) => {
        const { overrides } = await client.call(api.listPolicyOverrides, {});
        return client.call(api.setPolicyOverrides, { body: { overrides: edit(overrides) } });
      }}
      draft={problem || !policy ? undefined : { org_key: tenant.org_key, policy, sha256_hash }}
      onAdded={() => setHash('')}
      whyNot={isLinked ? t.linked : undefined}
    >
      <Loaded request={policies}>
        {(names) => (
          <SelectField
            label={t.policy}
            options={['', ...names]}
            labelOf={(name) => visible(name) || t.choose}
            problem={!policy && t.policyNeeded}
            value={policy}
            onChange={setPolicy}
          />
        )}
      </Loaded>
      <TextField label={words.sha256_hash} problem={problem?.message} value={hash} onChange={setHash} />
    </ListDialog>
  );
}
