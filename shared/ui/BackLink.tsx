import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from './controls';
import { Row } from './layout';

/** Leads from one thing's page to its list. */
export function BackLink({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <LinkButton style={{ justifySelf: 'start' }} onClick={onClick}>
      <Row as="span" $gap={4}>
        <ArrowLeft />
        {children}
      </Row>
    </LinkButton>
  );
}
