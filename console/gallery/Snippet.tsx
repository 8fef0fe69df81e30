import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { useCopy } from '../../shared/ui/clipboard';
import { IconButton } from '../../shared/ui/controls';
import { Code } from '../../shared/ui/layout';
import { galleryMessages } from './messages';

export function Snippet({ name, text }: { name: string; text: string }): ReactNode {
  const t = useMessages(galleryMessages);
  const copy = useCopy();
  const label = t.copySnippet({ name });
  return (
    <Box>
      <Code $isTall role="group" aria-label={name}>
        {text}
      </Code>
      <IconButton aria-label={label} title={label} onClick={() => copy(text)}>
        <Copy />
      </IconButton>
    </Box>
  );
}

const Box = styled.div`
  position: relative;

  pre {
    padding-right: 40px;
  }
  button {
    position: absolute;
    inset: 2px 2px auto auto;
  }
`;
