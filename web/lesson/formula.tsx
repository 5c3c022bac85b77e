import type { ComponentChildren, JSX } from "preact";

export interface Formula {
  name: string;
  /** `{n}` is a term, and `_2` or `_main` a subscript. */
  template: string;
  terms: Record<string, [value: string, meaning: string]>;
  result: string;
}

const subscripted = (text: string): ComponentChildren =>
  text.split(/_(\w+)/).map((part, index) => (index % 2 ? <sub key={index}>{part}</sub> : part));

/** A formula in symbols, then in this data's numbers. A term has one colour throughout. */
export function LiveFormula({ name, template, terms, result }: Formula): JSX.Element {
  const symbols = Object.keys(terms);
  const colour = (symbol: string): string => `term term-${symbols.indexOf(symbol) % 3}`;
  const asSymbol = (symbol: string): JSX.Element => (
    <var class={colour(symbol)}>{subscripted(symbol)}</var>
  );
  const asNumber = (symbol: string): JSX.Element => (
    <span class={colour(symbol)}>{terms[symbol]?.[0]}</span>
  );
  const written = (term: typeof asSymbol): ComponentChildren =>
    template.split(/\{(.+?)\}/).map((part, index) => (index % 2 ? term(part) : subscripted(part)));
  return (
    <div class="formula">
      <p class={template.length > 30 && name.length > 3 ? "equation long" : "equation"}>
        <span>{subscripted(name)}</span>
        <span> = </span>
        <span>{written(asSymbol)}</span>
        {symbols.length > 0 && (
          <>
            <span />
            <span> = </span>
            <span>{written(asNumber)}</span>
          </>
        )}
        <span />
        <span> = </span>
        <strong>{result}</strong>
      </p>
      {symbols.length > 0 && (
        <dl>
          {Object.entries(terms).map(([symbol, [, meaning]]) => (
            <div key={symbol}>
              <dt>{asSymbol(symbol)}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
