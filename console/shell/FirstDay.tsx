import { Building2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Code, Row, Stack } from '../../shared/ui/layout';
import { Boundary, Empty } from '../../shared/ui/States';
import { NewTenantDialog } from '../account/AccountMenu';
import { consoleMessages } from '../messages';

const COMMANDS = 'merlon link --org KEY --url URL\nmerlon import --org KEY FOLDER';

/** What the operator of an empty server sees. */
export function FirstDay(): ReactNode {
  const t = useMessages(consoleMessages);
  const [purpose, setPurpose] = useState<'mssp' | 'import'>();
  return (
    <Empty icon={Building2} title={t.noTenants} hint={t.noTenantsHint}>
      <Stack style={{ textAlign: 'start' }}>
        <Row $wrap>
          <Button $look="primary" onClick={() => setPurpose('mssp')}>
            {t.setUp}
          </Button>
          <Button onClick={() => setPurpose('import')}>{t.newTenant}</Button>
        </Row>
        <Code>{COMMANDS}</Code>
        <Boundary>
          {purpose && <NewTenantDialog purpose={purpose} onClose={() => setPurpose(undefined)} />}
        </Boundary>
      </Stack>
    </Empty>
  );
}
