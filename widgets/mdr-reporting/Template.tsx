import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/threat-reports';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { Problem } from '../../shared/ui/Field';
import { FilePicker, type Picked } from '../../shared/ui/FilePicker';
import { Code, Muted, Row, Stack } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { saveFile } from '../../shared/ui/save-file';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { threatReportMessages } from './messages';

export function Template({ template }: { template: api.MonthlyPlan['template'] }): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client } = useTenant();
  const { origin, subject, text, file_name: file = '' } = template;
  const source = `Subject: ${subject}\n\n${text}\n`;

  const question = (
    <DangerDialog
      title={t.removeTemplateTitle}
      submitLabel={t.remove}
      change={() => client.call(api.removeTemplate, {})}
      news={['remove-report-template', t.templateRemoved]}
    >
      <p>{t.removeTemplateReach}</p>
    </DangerDialog>
  );
  return (
    <Section title={t.template} aside={<Muted>{origin === 'OWN' ? t.OWN({ file }) : t[origin]}</Muted>}>
      <Stack $gap={8}>
        <Code $isTall style={{ wordBreak: 'normal' }}>
          {visible(source)}
        </Code>
        <Row $wrap>
          <Opener call={api.uploadTemplate} dialog={<UploadDialog />}>
            {t.upload}
          </Opener>
          <Button onClick={() => saveFile(new Blob([source], { type: 'text/plain' }), t.fileName)}>
            {t.download}
          </Button>
          {origin === 'OWN' && (
            <Opener call={api.removeTemplate} dialog={question}>
              {t.removeTemplate}
            </Opener>
          )}
        </Row>
      </Stack>
    </Section>
  );
}

function UploadDialog(): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [picked, setPicked] = useState<Picked>();
  const isTooLarge = (picked?.file.size ?? 0) > api.MAX_TEMPLATE_BYTES;

  async function upload(): Promise<void> {
    if (!picked) return;
    await client.call(api.uploadTemplate, { body: { file: picked.file } });
    changed('upload-report-template', t.uploaded);
  }

  return (
    <ChangeDialog
      title={t.uploadTitle}
      submitLabel={t.uploadSubmit}
      isDisabled={!picked || isTooLarge}
      onSubmit={upload}
    >
      <p>{t.templateHint}</p>
      <FilePicker label={t.choose} accept=".txt,text/plain" picked={picked} onPick={setPicked} />
      {isTooLarge && <Problem role="alert">{t.tooLarge({ size: api.MAX_TEMPLATE_BYTES / 1000 })}</Problem>}
      <Muted as="p">{t.uploadReach}</Muted>
    </ChangeDialog>
  );
}
