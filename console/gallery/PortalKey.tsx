import { useState, type ReactNode } from 'react';
import { addConnector, MAX_CONNECTOR_NAME_LENGTH } from '../../shared/api/connectors';
import { ROLE_NAMES, type Role } from '../../shared/api/permissions';
import { builtInUrn } from '../../shared/api/roles';
import type { TenantSummary } from '../../shared/api/tenants';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { SelectField, TextField } from '../../shared/ui/Field';
import { Row } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Notice } from '../../shared/ui/States';
import { clientFor } from '../session';
import { galleryMessages } from './messages';
import { Snippet } from './Snippet';

interface Props {
  tenant: TenantSummary;
  made: string | undefined;
  onMade: (key: string) => void;
}

export function PortalKey({ tenant, made, onMade }: Props): ReactNode {
  const t = useMessages(galleryMessages);
  const kit = useMessages(kitMessages);
  const [isAsking, setAsking] = useState(false);
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('analyst');
  const isNamed = name.trim() !== '';

  async function make(): Promise<void> {
    const body = { name: name.trim(), connectorRole: builtInUrn(role) };
    const { apiKey, connectorId } = await clientFor(tenant).call(addConnector, { body });
    onMade(`${apiKey}/${connectorId}`);
  }

  if (made) {
    return (
      <>
        <Snippet name={t.key} text={`MERLON_KEY=${made}`} />
        <Notice>{t.keyMade}</Notice>
      </>
    );
  }
  return (
    <Row>
      <Button $look="primary" onClick={() => setAsking(true)}>
        {t.makeKey}
      </Button>
      {isAsking && (
        <FormDialog
          title={t.keyStep}
          submitLabel={t.makeKeySubmit}
          isValid={isNamed}
          fields={['name']}
          onSubmit={make}
          onClose={() => setAsking(false)}
        >
          <TextField
            name="name"
            label={t.keyName}
            hint={t.keyNameHint}
            problem={!isNamed && kit.required}
            maxLength={MAX_CONNECTOR_NAME_LENGTH}
            value={name}
            onChange={setName}
          />
          <SelectField
            label={t.keyRole}
            options={ROLE_NAMES}
            labelOf={(id) => t[id]}
            value={role}
            onChange={setRole}
          />
        </FormDialog>
      )}
    </Row>
  );
}
