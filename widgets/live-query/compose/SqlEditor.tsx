/** CodeMirror. In a shadow root it adopts a constructed sheet, so it needs no `<style>` element. */
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { sql, SQLite } from '@codemirror/lang-sql';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useRef, type ReactNode } from 'react';
import { useEvent } from '../../../shared/ui/hooks';
import { color, font, line, overlayShadow, radius } from '../../../shared/ui/tokens';
import { completeColumns, SCHEMA } from './completion';

const THEME = EditorView.theme({
  '&': { border: `1px solid ${color.borderStrong}`, borderRadius: radius.control, background: color.surface },
  '&.cm-focused': { outline: `2px solid ${color.accent}`, outlineOffset: '-1px' },
  '&:has([aria-invalid=true])': { borderColor: color.critical },
  '.cm-scroller': { maxHeight: '420px', borderRadius: radius.control, font: `13px/20px ${font.mono}` },
  '.cm-content, .cm-gutter': { minHeight: '238px' },
  '.cm-content': { padding: '8px 0', caretColor: color.text, outline: 'none' },
  '.cm-gutters': { border: 'none', background: color.sunken, color: color.muted },
  '.cm-tooltip': {
    border: line,
    borderRadius: radius.control,
    background: color.surface,
    boxShadow: overlayShadow,
    overflow: 'hidden',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '200px', font: `12px/24px ${font.mono}` },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '4px 8px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: color.accentSoft, color: color.text },
  '.cm-completionDetail': { color: color.muted, fontStyle: 'normal', marginLeft: '12px' },
  '.cm-completionMatchedText': { color: color.accent, textDecoration: 'none' },
  '&.cm-focused .cm-matchingBracket': { background: color.accentSoft },
  '.cm-specialChar': { color: color.critical },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: color.accent },
  { tag: tags.string, color: color.good },
  { tag: [tags.number, tags.null], color: color.high },
  { tag: tags.comment, color: color.muted },
]);

const described = new Compartment();

function extensionsOf(onChange: (text: string) => void, onSubmit: () => void): Extension {
  function submit(): boolean {
    onSubmit();
    return true;
  }
  return [
    // Tab is left alone, so that the keyboard can leave the editor.
    keymap.of([
      { key: 'Mod-Enter', run: submit },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    sql({ dialect: SQLite, schema: SCHEMA, upperCaseKeywords: true }),
    SQLite.language.data.of({ autocomplete: completeColumns }),
    autocompletion({ icons: false }),
    [history(), closeBrackets(), bracketMatching(), lineNumbers(), highlightSpecialChars()],
    [THEME, syntaxHighlighting(COLOURS), EditorView.lineWrapping, described.of([])],
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
}

/**
 * CodeMirror measures text with one shared Range, which would keep the removed widget in memory.
 * Measuring in an editor that belongs to no page moves it away.
 */
function discard(view: EditorView): void {
  view.destroy();
  const nowhere = document.createElement('div').attachShadow({ mode: 'open' });
  const spare = new EditorView({ doc: ' ', parent: nowhere, root: nowhere });
  spare.coordsAtPos(0);
  spare.destroy();
}

interface Props {
  label: string;
  noteId: string;
  isInvalid: boolean;
  /** The editor holds its own text. It takes this one at first, and each time `revision` changes. */
  value: string;
  revision: number;
  onChange: (text: string) => void;
  onSubmit: () => void;
}

export function SqlEditor({ label, noteId, isInvalid, revision, ...props }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const [onChange, onSubmit, valueNow] = [
    useEvent(props.onChange),
    useEvent(props.onSubmit),
    useEvent(() => props.value),
  ];

  useEffect(() => {
    const extensions = extensionsOf(onChange, onSubmit);
    const view = new EditorView({ parent: box.current ?? undefined, doc: valueNow(), extensions });
    editor.current = view;
    return () => discard(view);
  }, [onChange, onSubmit, valueNow]);

  useEffect(() => {
    const held = editor.current?.state.doc;
    if (held && held.toString() !== valueNow())
      editor.current?.dispatch({ changes: { from: 0, to: held.length, insert: valueNow() } });
  }, [revision, valueNow]);

  useEffect(() => {
    const attributes = {
      'aria-label': label,
      'aria-describedby': noteId,
      'aria-invalid': String(isInvalid),
      tabindex: '0',
    };
    editor.current?.dispatch({ effects: described.reconfigure(EditorView.contentAttributes.of(attributes)) });
  }, [label, noteId, isInvalid]);

  // What is typed here is no shortcut of the page's.
  return <div ref={box} onKeyDown={(event) => event.ctrlKey || event.metaKey || event.stopPropagation()} />;
}
