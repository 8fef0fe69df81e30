import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/gateways';
import { textOf } from '../../shared/csv/text';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { TextField } from '../../shared/ui/Field';
import { FilePicker, type Picked } from '../../shared/ui/FilePicker';
import { Muted, Prose } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { Failure, Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { Certificate, nameOf, type OfGateway } from './describe';
import { gatewayMessages } from './messages';

export function CertificateDialog({ gateway }: OfGateway): ReactNode {
  const t = useMessages(gatewayMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const step = useStep();
  const reading = useAction();
  const [certificate, setCertificate] = useState('');
  const [picked, setPicked] = useState<Picked>();
  const [name, host] = [nameOf(gateway), gateway.entry_point || undefined];
  // A private key is stopped here, so that it never leaves the browser.
  const problem = api.PRIVATE_KEY.test(certificate)
    ? t.hasKey
    : certificate.length > api.MAX_PEM_LENGTH
      ? t.tooLong
      : !certificate.trim() && t.noPem;
  const inspection = useCall(
    api.inspectCertificate,
    step[0] && !problem ? { body: { certificate, host } } : undefined,
  );

  async function read(chosen: Picked): Promise<void> {
    setPicked(chosen);
    setCertificate('');
    if (chosen.file.size > api.MAX_PEM_LENGTH) throw new Error(t.tooLong);
    const text = textOf(new Uint8Array(await chosen.file.arrayBuffer()));
    if (api.PRIVATE_KEY.test(text)) throw new Error(t.hasKey);
    // A binary file may be a bundle with a key in it.
    if (!text.includes('-----BEGIN')) throw new Error(t.notPem);
    setCertificate(text);
  }

  async function save(): Promise<void> {
    await client.call(api.updateCertificate, { params: { uuid: gateway.uuid }, body: { certificate } });
    announce('update-gateway-certificate', t.replaced({ name }), { id: gateway.uuid });
  }

  const review =
    inspection.error?.kind === 'invalid' ? (
      <Failure error={inspection.error} title={t.unusable} />
    ) : (
      <Loaded request={inspection.isLoading ? { ...inspection, data: undefined } : inspection}>
        {(facts) => (
          <>
            <Certificate certificate={facts} />
            {facts.chain_length > 1 && <Muted>{t.chain(facts.chain_length - 1)}</Muted>}
            {facts.covers_host === false && (
              <Notice tone="warning">{t.wrongHost({ host: visible(host ?? '') })}</Notice>
            )}
          </>
        )}
      </Loaded>
    );

  return (
    <TwoStepDialog
      title={t.replaceTitle({ name })}
      width={640}
      step={step}
      saveLabel={t.replaceSubmit}
      isValid={!problem}
      hasEdits={certificate !== ''}
      isWaiting={inspection.isLoading || !inspection.data}
      fields={['certificate']}
      review={review}
      onSave={save}
    >
      <Prose>{t.replaceAbout}</Prose>
      <FilePicker
        label={t.chooseFile}
        accept=".pem,.crt,.cer,.txt"
        picked={picked}
        onPick={(chosen) => reading.run(() => read(chosen))}
      />
      {reading.error && !certificate && <Failure error={reading.error} title={t.unusable} />}
      <TextField
        name="certificate"
        label={t.pem}
        hint={t.pemHint}
        rows={8}
        problem={problem}
        value={certificate}
        onChange={setCertificate}
      />
    </TwoStepDialog>
  );
}
