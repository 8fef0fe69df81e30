import { Upload } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type DragEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { browserTimeZone, useDisplay } from '../../shared/ui/display';
import { SelectField } from '../../shared/ui/Field';
import { Empty } from '../../shared/ui/States';
import { color, radius } from '../../shared/ui/tokens';
import { chosenFiles, droppedFiles } from './dropped-files';
import { importMessages } from './messages';
import type { Importing } from './use-import';

export function DropZone({ onFiles }: { onFiles: Importing['read'] }): ReactNode {
  const t = useMessages(importMessages);
  const { timeZone } = useDisplay();
  const [zone, setZone] = useState('UTC');
  const [isOver, setOver] = useState(false);
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const zones = [...new Set(['UTC', timeZone, browserTimeZone(), ...Intl.supportedValuesOf('timeZone')])];

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles(droppedFiles(event.dataTransfer), zone);
  }

  function onChosen({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    const chosen = chosenFiles(currentTarget.files);
    currentTarget.value = '';
    onFiles(chosen, zone);
  }

  return (
    <>
      <Target
        role="group"
        aria-label={t.drop}
        data-over={isOver}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <Empty icon={Upload} title={t.drop} hint={`${t.formats} ${t.nothingYet}`}>
          <Button $look="primary" onClick={() => files.current?.click()}>
            {t.chooseFiles}
          </Button>
          <Button onClick={() => folder.current?.click()}>{t.chooseFolder}</Button>
        </Empty>
        <input ref={files} type="file" multiple hidden onChange={onChosen} />
        <input ref={folder} type="file" hidden {...{ webkitdirectory: 'true' }} onChange={onChosen} />
      </Target>
      <Setting>
        <SelectField
          label={t.zone}
          hint={t.zoneHint}
          options={zones}
          labelOf={(name) => name.replaceAll('_', ' ')}
          value={zone}
          onChange={setZone}
        />
      </Setting>
    </>
  );
}

const Target = styled.div`
  height: 280px;
  border: 1px dashed ${color.borderStrong};
  border-radius: ${radius.card};
  background: ${color.surface};

  &[data-over='true'] {
    border-color: ${color.accent};
    background: ${color.accentSoft};
  }
`;

const Setting = styled.div`
  max-width: 380px;
`;
