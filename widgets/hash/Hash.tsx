import { Fingerprint } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { searchOverrides } from '../../shared/api/reputation';
import { listTenants } from '../../shared/api/tenants';
import { accessTo } from '../../shared/hashes/access';
import { hashIn } from '../../shared/hashes/indicators';
import type { Access } from '../../shared/hashes/inquiry';
import { reportOnFile } from '../../shared/hashes/report';
import { judgeHash } from '../../shared/hashes/verdicts';
import { toHash } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Failure, Loading } from '../../shared/ui/States';
import { SubjectForm } from '../../shared/ui/SubjectForm';
import { useCall, useTenant, type TenantBasics } from '../../shared/ui/tenant';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { visit } from '../../shared/ui/visit';
import { HashCard } from './HashCard';
import type { Lookout } from './lookout';
import { hashMessages } from './messages';

export interface HashProps {
  /** A SHA-256, a SHA-1 or an MD5. */
  hash?: string;
  /** Further tenants to ask, by key, with spaces or commas between. */
  orgs?: string;
}

function lookoutOn(here: TenantBasics, key: string, name: string): Lookout {
  let opened: TenantBasics | undefined;
  const open = async (signal: AbortSignal): Promise<TenantBasics> =>
    (opened ??= await visit(here, key, signal));
  async function access(signal: AbortSignal): Promise<Access> {
    const there = await open(signal);
    return accessTo(there.client, there, there.features);
  }
  return {
    key,
    name,
    open,
    verdict: async (hash, signal) => judgeHash(await access(signal), hash, signal),
    report: async (hash, signal) => reportOnFile(await access(signal), hash, signal),
  };
}

export function Hash(props: HashProps): ReactNode {
  const t = useMessages(hashMessages);
  const { can, features } = useTenant();
  const [text, choose] = useSubject(props.hash, toHash);
  const hash = hashIn(text);
  if (!can(searchOverrides)) return <Forbidden />;
  if (hash)
    return features ? <Lookup key={hash} hash={hash} orgs={String(props.orgs ?? '')} /> : <Loading isLarge />;
  return (
    <SubjectForm
      key={text}
      icon={Fingerprint}
      words={{ title: t.askTitle, hint: t.askHint, label: t.askLabel, submit: t.askSubmit }}
      initial={text}
      problemOf={(typed) => !hashIn(typed) && t.notAHash}
      onSubmit={(typed) => choose(hashIn(typed) ?? typed)}
    />
  );
}

/** In the console, and without `orgs`, it asks every tenant that the person has. */
function Lookup({ hash, orgs }: { hash: string; orgs: string }): ReactNode {
  const t = useMessages(hashMessages);
  const here = useTenant();
  const { tenant, isEmbedded } = here;
  const listed = useCall(listTenants, isEmbedded ? undefined : {});
  const [isAnswered, setAnswered] = useState(false);
  const onAnswered = useCallback(() => setAnswered(true), []);
  useReady(isAnswered);

  const tenants = listed.data?.results;
  const lookouts = useMemo((): [Lookout, ...Lookout[]] => {
    const names = new Map(tenants?.map(({ org_key, name }) => [org_key, name]));
    const keys = new Set(orgs.match(/[^\s,]+/g) ?? names.keys());
    keys.delete(tenant.org_key);
    return [
      lookoutOn(here, tenant.org_key, tenant.name),
      ...[...keys].map((key) => lookoutOn(here, key, names.get(key) ?? key)),
    ];
  }, [here, tenant, tenants, orgs]);

  if (listed.error) return <Failure error={listed.error} onRetry={listed.reload} isLarge />;
  if (listed.isLoading && !tenants) return <Loading isLarge />;
  const card = <HashCard key={here.rights.access} {...{ hash, lookouts, onAnswered }} />;
  if (isEmbedded) return card;
  return (
    <Page>
      <PageTitle title={t.title}>
        <PageLink to={{ page: 'hash' }} look="button">
          {t.another}
        </PageLink>
      </PageTitle>
      <div>{card}</div>
    </Page>
  );
}

const Page = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 12px;
  max-width: 680px;
  height: 100%;
  margin: auto;
  padding: 16px 8px;
`;
