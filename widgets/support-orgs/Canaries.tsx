import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Problem } from '../../shared/ui/Field';
import { FilePicker, type Picked } from '../../shared/ui/FilePicker';
import { Clipped, Muted, Prose, Row, Spacer } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { orgMessages, sensorMessages } from './messages';
import { Confirm, type OfOrg } from './parts';

const MAX_KB = api.MAX_CANARY_BYTES / 1024;

export function Canaries({ org }: OfOrg): ReactNode {
  const t = useMessages(sensorMessages);
  const { none } = useMessages(orgMessages);
  const { client } = useTenant();
  const { org_id: orgId, name } = org;
  const request = useCall(api.listCanaries, { params: { orgId } });

  function rowOf({ id, name: file, size, sha256 }: api.Canary): ReactNode {
    const dialog = (
      <Confirm
        org={org}
        title={t.removeOne({ file })}
        effect={t.removes({ file, name })}
        submitLabel={t.remove}
        isDanger
        send={() => client.call(api.deleteCanary, { params: { orgId, fileId: id } })}
        action="delete-canary"
        done={t.removed({ file })}
      />
    );
    return (
      <Row key={id}>
        <Clipped title={sha256}>{visible(file)}</Clipped>
        <Muted style={{ flex: 'none' }}>{t.bytes(size)}</Muted>
        <Spacer />
        <Opener call={api.deleteCanary} look="link" label={t.removeOne({ file })} dialog={dialog}>
          {t.remove}
        </Opener>
      </Row>
    );
  }

  const upload = (
    <Opener call={api.addCanary} look="link" dialog={<UploadDialog org={org} />}>
      {t.upload}
    </Opener>
  );
  return (
    <Section title={t.canaries} aside={upload}>
      <Muted>{t.canariesAbout}</Muted>
      <Loaded request={request}>{({ files }) => (files.length > 0 ? files.map(rowOf) : none)}</Loaded>
    </Section>
  );
}

function UploadDialog({ org }: OfOrg): ReactNode {
  const t = useMessages(sensorMessages);
  const [{ client }, announce] = [useTenant(), useChanged()];
  const [picked, pick] = useState<Picked>();
  const isTooLarge = (picked?.file.size ?? 0) > api.MAX_CANARY_BYTES;

  async function submit(): Promise<void> {
    if (!picked) return;
    const { file } = picked;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    await client.call(api.addCanary, { params: { orgId: org.org_id }, body: { name: file.name, base64 } });
    announce('add-canary', t.uploaded({ file: file.name }), { id: org.org_key });
  }

  return (
    <ChangeDialog
      title={t.uploadTitle({ name: org.name })}
      submitLabel={t.uploadSubmit}
      isDisabled={!picked || isTooLarge}
      onSubmit={submit}
    >
      <Prose>{t.uploadAbout({ size: MAX_KB, count: api.MAX_CANARIES })}</Prose>
      <FilePicker label={t.choose} accept="" picked={picked} onPick={pick} />
      {isTooLarge && <Problem role="alert">{t.tooLarge({ size: MAX_KB })}</Problem>}
    </ChangeDialog>
  );
}
