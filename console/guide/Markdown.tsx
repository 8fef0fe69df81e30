/** Draws a page of the manual from its tokens, so that no HTML is ever parsed. */
import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { webAddress } from '../../shared/ui/text';
import { color, font, line, radius } from '../../shared/ui/tokens';
import { useProductName } from '../brand';
import { anchorOf, GUIDE_PATH, placeOf, textOf, type Place } from './pages';

/** A table with more columns than this scrolls. One with fewer becomes a list, which suits a narrow panel. */
const MOST_LISTED_COLUMNS = 2;

interface Props {
  page: string;
  tokens: Token[];
  onFollow: (place: Place) => void;
}

export function Markdown({ page, tokens, onFollow }: Props): ReactNode {
  const product = useProductName();
  const all = (parts: Token[]): ReactNode =>
    parts.map((token, index) => <Fragment key={index}>{one(token as MarkedToken)}</Fragment>);

  function link({ href, tokens }: Tokens.Link): ReactNode {
    const place = placeOf(href, page);
    if (!place && !webAddress(href)) return all(tokens);
    return (
      <a
        href={place ? `${GUIDE_PATH}${place.page}.md` : href}
        target="_blank"
        rel="noreferrer"
        onClick={(event) => {
          if (!place) return;
          event.preventDefault();
          onFollow(place);
        }}
      >
        {all(tokens)}
      </a>
    );
  }

  function table({ header, rows }: Tokens.Table): ReactNode {
    if (header.length <= MOST_LISTED_COLUMNS) {
      const cells = rows.flatMap((row) =>
        row.map((cell, column) => ({ ...cell, tag: column ? 'dd' : 'dt' })),
      );
      return <dl>{cells.map(({ tag, tokens }, key) => createElement(tag, { key }, all(tokens)))}</dl>;
    }
    const lineOf = (cells: Tokens.TableCell[], tag: string, key = 0): ReactNode => (
      <tr key={key}>{cells.map((cell, key) => createElement(tag, { key }, all(cell.tokens)))}</tr>
    );
    return (
      <table tabIndex={0}>
        <thead>{lineOf(header, 'th')}</thead>
        <tbody>{rows.map((row, index) => lineOf(row, 'td', index))}</tbody>
      </table>
    );
  }

  function one(token: MarkedToken): ReactNode {
    switch (token.type) {
      case 'heading':
        return createElement(
          `h${token.depth + 2}`,
          { 'data-anchor': anchorOf(textOf(token)) },
          all(token.tokens),
        );
      case 'paragraph':
        return <p>{all(token.tokens)}</p>;
      case 'list':
        return createElement(token.ordered ? 'ol' : 'ul', {}, all(token.items));
      case 'list_item':
        return <li>{all(token.tokens)}</li>;
      case 'strong':
      case 'em':
      case 'blockquote':
        return createElement(token.type, {}, all(token.tokens));
      case 'code':
        return <pre tabIndex={0}>{token.text}</pre>;
      case 'codespan':
        return <code>{token.text}</code>;
      case 'image':
        return <img src={GUIDE_PATH + token.href} alt={token.text} />;
      case 'link':
        return link(token);
      case 'table':
        return table(token);
      case 'text':
        return token.tokens ? all(token.tokens) : token.text.replaceAll('Merlon', () => product);
      default:
        return textOf(token);
    }
  }

  return <Prose lang="en">{all(tokens)}</Prose>;
}

const Prose = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  overflow-wrap: break-word;

  h3,
  h4,
  h5,
  strong,
  dt,
  th {
    font: inherit;
    font-weight: 600;
  }
  h3 {
    font-size: 18px;
  }
  h4,
  h5 {
    margin: 8px 0 -4px;
  }
  h4 {
    font-size: 15px;
  }
  ul,
  ol {
    padding-left: 20px;
    list-style: revert;
  }
  li + li,
  dd + dt {
    margin-top: 6px;
  }
  code,
  pre {
    border-radius: ${radius.control};
    background: ${color.sunken};
    font: 12px/18px ${font.mono};
  }
  code {
    padding: 0 3px;
  }
  pre {
    padding: 8px;
    overflow: auto;
  }
  img {
    max-width: 100%;
  }
  table {
    display: block;
    overflow: auto;
    border-collapse: collapse;
  }
  th,
  td {
    min-width: 96px;
    padding: 4px 12px 4px 0;
    border-bottom: ${line};
    text-align: start;
    vertical-align: top;
  }
`;
