import { stringify } from 'csv-stringify/browser/esm/sync';
import { LocateFixed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Indicator } from '../../../shared/hashes/indicators';
import { byStanding, type Verdict } from '../../../shared/hashes/standing';
import { useMessages } from '../../../shared/ui/catalogue';
import { useCopy } from '../../../shared/ui/clipboard';
import { Button, IconButton, LinkButton } from '../../../shared/ui/controls';
import { nameIn } from '../../../shared/ui/hashes/describe';
import { StandingPill } from '../../../shared/ui/hashes/StandingPill';
import { Clipped, Spacer } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Loading } from '../../../shared/ui/States';
import { shortHash, visible } from '../../../shared/ui/text';
import { font } from '../../../shared/ui/tokens';
import { FaultNotice, Line, Small } from '../../../widgets/hash/parts';
import { MAX_AUTOMATIC } from '../../protocol';
import { ask } from '../../ui/ask';
import { extensionMessages } from '../../ui/messages';

const LISTED = 200;

interface Props {
  title: string;
  hashes: string[];
  /** Otherwise it shows only what is cached, until the person asks. */
  isAsked: boolean;
  onOpen: (indicator: Indicator) => void;
  onJump?: (hash: string) => void;
}

function csvOf(rows: { hash: string; verdict: Verdict | undefined }[]): string {
  const records = rows.map(({ hash, verdict }) => [
    hash,
    verdict?.standing,
    verdict?.reputation,
    verdict?.isSeen?.toString(),
    verdict && nameIn({ verdict }),
    verdict?.sha256,
  ]);
  return stringify([['hash', 'verdict', 'reputation', 'seen', 'file', 'sha256'], ...records], {
    escape_formulas: true,
  });
}

export function HashList({ title, hashes, isAsked, onOpen, onJump }: Props): ReactNode {
  const t = useMessages(extensionMessages);
  const copy = useCopy();
  const [hasAsked, setAsked] = useState(false);
  const mayAsk = isAsked || hasAsked;
  const wanted = hashes.slice(0, MAX_AUTOMATIC);
  const request = useRequest(mayAsk, () => ask('verdicts', { hashes: wanted, mayAsk }));
  const verdicts = new Map(request.data?.map((verdict) => [verdict.hash, verdict]));
  const rows = hashes.map((hash) => ({ hash, verdict: verdicts.get(hash) }));
  rows.sort((one, other) =>
    byStanding(one.verdict ?? { standing: 'unchecked' }, other.verdict ?? { standing: 'unchecked' }),
  );
  const unasked = wanted.length - verdicts.size;
  const fault =
    request.error ??
    request.data?.find((verdict) => verdict.fault && verdict.fault.code !== 'NO_SHA1')?.fault;
  return (
    <Section title={title} aside={<LinkButton onClick={() => copy(csvOf(rows))}>{t.copyCsv}</LinkButton>}>
      {request.isLoading && mayAsk && <Loading />}
      {!mayAsk && request.data && unasked > 0 && (
        <Button $look="primary" onClick={() => setAsked(true)}>
          {t.lookUpAll(unasked)}
        </Button>
      )}
      {fault && <FaultNotice fault={fault} onRetry={request.reload} />}
      <List>
        {rows.slice(0, LISTED).map(({ hash, verdict }) => (
          <Line key={hash}>
            <HashLink onClick={() => onOpen({ kind: 'hash', value: hash })}>{shortHash(hash)}</HashLink>
            <Small as={Clipped}>{visible((verdict && nameIn({ verdict })) ?? '')}</Small>
            <Spacer />
            {verdict ? (
              <StandingPill verdict={verdict} />
            ) : (
              <Small style={{ flex: 'none' }}>{t.notAsked}</Small>
            )}
            {onJump && (
              <IconButton aria-label={t.jump({ hash: shortHash(hash) })} onClick={() => onJump(hash)}>
                <LocateFixed />
              </IconButton>
            )}
          </Line>
        ))}
      </List>
      {rows.length > LISTED && <Small>{t.moreHashes(rows.length - LISTED)}</Small>}
    </Section>
  );
}

const List = styled.ul`
  max-height: 288px;
  overflow: hidden auto;
`;

const HashLink = styled(LinkButton)`
  flex: none;
  font: 12px ${font.mono};
  outline-offset: -2px;
`;
