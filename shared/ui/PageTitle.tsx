import type { ReactNode } from 'react';
import { useMessages } from './catalogue';
import { Pill } from './controls';
import { Clipped, Muted, Row, Spacer, Title } from './layout';
import { kitMessages } from './messages';
import { useTenant } from './tenant';
import { ZoneButton } from './ZoneButton';

interface Props {
  title: string;
  isNarrow?: boolean;
  /** Drawn after the title. */
  aside?: ReactNode;
  /** The page's buttons. */
  children?: ReactNode;
}

/** Embedded, it also shows what the console's top bar would: the tenant and the time zone. */
export function PageTitle({ title, isNarrow, aside, children }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const { tenant, isEmbedded } = useTenant();
  return (
    <Row $wrap>
      <Title as={isEmbedded ? 'h2' : 'h1'}>{title}</Title>
      {aside}
      {isEmbedded && !isNarrow && <Muted as={Clipped}>{tenant.name}</Muted>}
      {isEmbedded && tenant.kind === 'demo' && <Pill>{t.demoData}</Pill>}
      <Spacer />
      {isEmbedded && <ZoneButton />}
      {children}
    </Row>
  );
}
