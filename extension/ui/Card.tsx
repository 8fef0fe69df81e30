import { Plug } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Indicator } from '../../shared/hashes/indicators';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { useRequest } from '../../shared/ui/request';
import { Empty, Failure } from '../../shared/ui/States';
import { HashCard } from '../../widgets/hash/HashCard';
import { CardBox } from '../../widgets/hash/parts';
import { ask } from './ask';
import { listLookouts } from './lookouts';
import { MentionsCard } from './MentionsCard';
import { extensionMessages } from './messages';

export function NotConnected(): ReactNode {
  const t = useMessages(extensionMessages);
  return (
    <Empty icon={Plug} title={t.notConnected} hint={t.notConnectedHint}>
      <Button $look="primary" onClick={() => void ask('openOptions')}>
        {t.openOptions}
      </Button>
    </Empty>
  );
}

/** The answer for one indicator, from every connected tenant. */
export function Card(props: { indicator: Indicator }): ReactNode {
  const [indicator, lookUp] = useState(props.indicator);
  const { data, error, reload } = useRequest([], listLookouts);
  useEffect(() => void ask('noteLookup', indicator), [indicator]);
  const [first, ...others] = data ?? [];
  if (!first)
    return (
      (data ?? error) && (
        <CardBox>{error ? <Failure error={error} onRetry={reload} /> : <NotConnected />}</CardBox>
      )
    );
  if (indicator.kind === 'hash') return <HashCard hash={indicator.value} lookouts={[first, ...others]} />;
  return (
    <MentionsCard
      indicator={indicator}
      lookouts={[first, ...others]}
      onHash={(value) => lookUp({ kind: 'hash', value })}
    />
  );
}
