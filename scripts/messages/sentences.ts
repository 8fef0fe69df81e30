/** Finds the sentences that code words for itself, outside any catalogue, as templates: `{0} is taken.` */
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** What these write is data, or is read in a terminal or a mail. */
const STAYS_ENGLISH =
  /^server\/cli\/|mail[\w-]*\.ts$|\/migrations|\/(auth-descriptions|starter-feed|indicator-calls|recommended|licence|letters|welcome|configs)\.ts$/;
/** Most sentences here are simulated data, so only refusals count. */
const REFUSALS_ONLY = /^server\/demo\//;
const REFUSAL = /^(invalid|notFound|ApiError)$/;
const NOT_SHOWN = /^(defineMessages|fill|plural|notify|tell|enqueue|console\.\w+|(\w+\.)*log(\.\w+)?)$/;
const VALUE = '\0';

/** A choice between two wordings inside a template makes two templates. */
function wordingsOf(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isParenthesizedExpression(node)) return wordingsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(wordingsOf);
  if (!ts.isTemplateExpression(node)) return [VALUE];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) =>
      starts.flatMap((start) => wordingsOf(expression).map((middle) => start + middle + literal.text)),
    [node.head.text],
  );
}

function numbered(wording: string): string {
  let count = 0;
  return wording.replace(/\0+/g, () => `{${count++}}`).trim();
}

function isSentence(text: string): boolean {
  const words = text.match(/(?<![{\w])[A-Za-z]{2,}/g) ?? [];
  // One that is nearly all values would match sentences that were never made from it.
  const isDistinct = words.length >= (/^[A-Z].*: \{\d+\}$/.test(text) ? 1 : 2) && /^[^a-z]|\.$/.test(text);
  return isDistinct && /^.+ .*(\.( ?\{\d+\})?|: \{\d+\})$/.test(text);
}

export function sentencesIn(path: string): string[] {
  if (STAYS_ENGLISH.test(path)) return [];
  const found: string[] = [];
  function visit(node: ts.Node, counts: boolean): void {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const [callee, what] = [node.expression.getText(), node.arguments?.[0]];
      // A plain Error is for the log or for a developer.
      if (NOT_SHOWN.test(callee) || (callee === 'Error' && /^(server|shared\/(api|ui)|widgets)\//.test(path)))
        return;
      if (callee === 'notFound' && what)
        found.push(...wordingsOf(what).map((name) => `${name} was not found.`));
      counts ||= REFUSAL.test(callee);
    }
    if (
      ts.isTaggedTemplateExpression(node) ||
      (ts.isPropertyAssignment(node) && node.name.getText() === 'audit')
    )
      return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
      if (counts) found.push(...wordingsOf(node));
    } else ts.forEachChild(node, (child) => visit(child, counts));
  }
  visit(
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
    !REFUSALS_ONLY.test(path),
  );
  return found.map(numbered).filter(isSentence);
}
