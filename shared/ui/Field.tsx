import {
  createContext,
  useContext,
  useId,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import type { MerlonError } from '../client/errors';
import { Checkbox, Choice, Input, Select, TextArea } from './controls';
import { useSentence } from './language';
import { Muted, Stack } from './layout';
import { color } from './tokens';

export const FormContext = createContext<{ wasTried: boolean; error?: MerlonError }>({ wasTried: true });

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface Props {
  label: string;
  hint?: string;
  /** Shown once the form has been submitted. */
  problem?: string | false;
  /** The request member, so that the server's complaint about it shows here. */
  name?: string;
  children: (control: ControlProps) => ReactNode;
}

function Field({ label, hint, problem, name, children }: Props): ReactNode {
  const id = useId();
  const { wasTried, error } = useContext(FormContext);
  const complaint = name && error?.field === name ? error.message.replace(`${name}: `, '') : undefined;
  const shown = (wasTried && problem) || complaint;
  return (
    <Stack $gap={4}>
      <Label htmlFor={id}>{label}</Label>
      {children({
        id,
        'aria-invalid': Boolean(shown),
        'aria-describedby': shown || hint ? `${id}-note` : undefined,
      })}
      {shown && (
        <Problem id={`${id}-note`} role="alert">
          {shown}
        </Problem>
      )}
      {!shown && hint && <Muted id={`${id}-note`}>{hint}</Muted>}
    </Stack>
  );
}

type FieldProps = Omit<Props, 'children'>;

interface TextProps
  extends
    FieldProps,
    Pick<
      ComponentProps<'input'>,
      'type' | 'max' | 'maxLength' | 'autoComplete' | 'autoFocus' | 'placeholder'
    > {
  onKeyDown?: (event: KeyboardEvent) => void;
  /** Makes it a text area. */
  rows?: number;
  value: string;
  onChange: (value: string) => void;
}

/** For the `onKeyDown` of a search box in a form. Enter is how people end a search, and must not send the form. */
export function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

export function TextField({ label, hint, problem, name, rows, onChange, ...box }: TextProps): ReactNode {
  const edit = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onChange(currentTarget.value);
  return (
    <Field {...{ label, hint, problem, name }}>
      {(control) =>
        rows ? (
          <TextArea {...control} {...box} rows={rows} onChange={edit} />
        ) : (
          <Input {...control} {...box} onChange={edit} />
        )
      }
    </Field>
  );
}

interface SelectProps<T> extends FieldProps {
  options: readonly T[];
  labelOf: (option: T) => string;
  value: T;
  onChange: (value: T) => void;
}

export function SelectField<T extends string | number>({
  options,
  labelOf,
  value,
  onChange,
  ...field
}: SelectProps<T>): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <Select
          {...control}
          value={value}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
        >
          {options.map((option) => (
            <option key={option} value={option}>
              {labelOf(option)}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

export function CheckField({
  label,
  problem,
  value,
  onChange,
}: Pick<Props, 'label' | 'problem'> & { value: boolean; onChange: (value: boolean) => void }): ReactNode {
  const shown = useContext(FormContext).wasTried && problem;
  return (
    <div>
      <Choice>
        <Checkbox
          aria-invalid={Boolean(shown)}
          checked={value}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        {label}
      </Choice>
      {shown && <Problem role="alert">{shown}</Problem>}
    </div>
  );
}

const Label = styled.label`
  font-weight: 500;
`;

/** A validator's own words are translated here. */
export function Problem({ children, ...rest }: ComponentProps<'span'>): ReactNode {
  const sentence = useSentence();
  return <ProblemText {...rest}>{typeof children === 'string' ? sentence(children) : children}</ProblemText>;
}

const ProblemText = styled.span`
  color: ${color.critical};
  overflow-wrap: anywhere;
`;
