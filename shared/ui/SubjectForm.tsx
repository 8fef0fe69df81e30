import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { Button } from './controls';
import { FormContext, TextField } from './Field';
import { Stack } from './layout';
import { Empty } from './States';

interface Props {
  icon: LucideIcon;
  words: { title: string; hint: string; label: string; submit: string };
  /** A value that was given but cannot be used. */
  initial?: string;
  problemOf: (value: string) => string | false;
  onSubmit: (value: string) => void;
}

/** What a page about one thing shows when it has not been told which. */
export function SubjectForm({ icon, words, initial = '', problemOf, onSubmit }: Props): ReactNode {
  const [text, setText] = useState(initial);
  const [wasTried, setTried] = useState(initial !== '');
  const problem = problemOf(text.trim());
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (!problem) onSubmit(text.trim());
  }
  return (
    <Empty icon={icon} title={words.title} hint={words.hint}>
      <Form as="form" $gap={8} noValidate onSubmit={submit}>
        <FormContext.Provider value={{ wasTried }}>
          <TextField label={words.label} problem={problem} value={text} onChange={setText} />
        </FormContext.Provider>
        <Button type="submit" $look="primary">
          {words.submit}
        </Button>
      </Form>
    </Empty>
  );
}

const Form = styled(Stack)`
  width: 300px;
  text-align: start;
`;
