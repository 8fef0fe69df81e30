import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IMAGE_TYPES, MAX_IMAGE_BYTES, pictureOf } from '../../shared/brand/images';
import { useMessages } from '../../shared/ui/catalogue';
import { IconButton } from '../../shared/ui/controls';
import { FilePicker } from '../../shared/ui/FilePicker';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { Picture } from '../../shared/ui/Picture';
import { Notice } from '../../shared/ui/States';
import { brandingMessages } from './messages';

const size = MAX_IMAGE_BYTES / 1024;

interface Props {
  name: 'logo' | 'favicon';
  value: string | undefined;
  inherited: string | undefined;
  onChange: (value: string | undefined) => void;
}

async function addressOf(file: File): Promise<string> {
  const letters = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return `data:;base64,${btoa(letters.join(''))}`;
}

export function PictureField({ name, value, inherited, onChange }: Props): ReactNode {
  const t = useMessages(brandingMessages);
  const [problem, setProblem] = useState<string>();
  const source = value ?? inherited;

  async function take(file: File): Promise<string | undefined> {
    if (file.size > MAX_IMAGE_BYTES) return t.tooLarge({ file: file.name, size });
    const address = await addressOf(file);
    if (!pictureOf(address)) return t.notPicture({ file: file.name });
    (await createImageBitmap(file)).close();
    onChange(address);
    return undefined;
  }

  return (
    <Stack $gap={4} role="group" aria-label={t[name]}>
      <span style={{ fontWeight: 500 }}>{t[name]}</span>
      <Row $wrap $gap={4}>
        <FilePicker
          label={t[`choose_${name}`]}
          accept={IMAGE_TYPES.join()}
          picked={undefined}
          onPick={({ file }) =>
            void take(file).then(setProblem, () => setProblem(t.damaged({ file: file.name })))
          }
        />
        {source && <Picture source={source} label={value ? t[name] : t.fromManager} height={28} />}
        {value && (
          <IconButton aria-label={t[`remove_${name}`]} onClick={() => onChange(undefined)}>
            <X />
          </IconButton>
        )}
      </Row>
      {problem ? (
        <Notice tone="critical">{problem}</Notice>
      ) : (
        <Muted>{name === 'logo' ? t.logoHint({ size }) : t.faviconHint}</Muted>
      )}
    </Stack>
  );
}
