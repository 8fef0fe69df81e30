import type { ReactNode } from 'react';
import { listUploads } from '../../../shared/api/reputation';
import { useMessages } from '../../../shared/ui/catalogue';
import { Muted } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { ShortTable } from '../../../shared/ui/table/ShortTable';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { uploadMessages } from './messages';

export function History(): ReactNode {
  const t = useMessages(uploadMessages);
  const { number } = useFormats();
  return (
    <Section title={t.history}>
      <Loaded request={useCall(listUploads, {})}>
        {({ results }) =>
          results.length === 0 ? (
            <Muted>{t.noHistory}</Muted>
          ) : (
            <ShortTable
              label={t.history}
              headings={[t.file, t.by, t.when, t.added, t.refusedColumn]}
              rows={results.map((upload) => [
                visible(upload.filename),
                visible(upload.created_by),
                <Time key="" value={upload.create_time} isRelative />,
                number(upload.added),
                number(upload.refused),
              ])}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
