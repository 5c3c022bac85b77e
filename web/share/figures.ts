import interFont from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 8;
/** A figure is at least this wide as a PNG: 20 cm at 300 dpi. */
const PNG_WIDTH = 2400;

const inherited = [
  "fill",
  "fill-opacity",
  "fill-rule",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "shape-rendering",
  "font-family",
  "font-size",
  "font-weight",
  "font-style",
  "text-anchor",
  "dominant-baseline",
  "visibility",
];
const initial = { opacity: "1", "vector-effect": "none", transform: "none", display: "inline" };

export interface Figure {
  name: string;
  chart: SVGSVGElement;
}

export function figuresOnShow(): Figure[] {
  return [...document.querySelectorAll<HTMLElement>("[data-figure]")].flatMap((holder) => {
    const chart = holder.querySelector<SVGSVGElement>(":scope > svg");
    return chart ? [{ name: holder.dataset.figure ?? "", chart }] : [];
  });
}

/** A copy that has as attributes what the style sheets gave the original. */
function standalone(original: Element, scale: number, around?: CSSStyleDeclaration): Element {
  const copy = document.createElementNS(SVG, original.localName);
  for (const { name, value } of original.attributes) {
    const isForThePage = /^(class|style|tabindex|role)$/.test(name) || inherited.includes(name);
    if (!isForThePage) copy.setAttribute(name, value);
  }
  const style = getComputedStyle(original);
  for (const name of inherited) {
    const value = style.getPropertyValue(name);
    if (value !== around?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  for (const [name, plain] of Object.entries(initial)) {
    const value = style.getPropertyValue(name);
    if (value !== plain) copy.setAttribute(name, value);
  }
  // Such a stroke is measured in the picture's own pixels, and would be a hairline in a large one.
  if (style.vectorEffect === "non-scaling-stroke" && original.childElementCount === 0) {
    for (const name of ["stroke-width", "stroke-dasharray"]) {
      const lengths = style.getPropertyValue(name);
      copy.setAttribute(
        name,
        lengths.replace(/[\d.]+/g, (length) => `${Number(length) * scale}`),
      );
    }
  }
  for (const child of original.childNodes) {
    copy.append(
      child instanceof Element ? standalone(child, scale, style) : (child.textContent ?? ""),
    );
  }
  return copy;
}

function sizeOf({ chart }: Figure): { width: number; height: number } {
  const [width, height] = [chart.width.baseVal.value, chart.height.baseVal.value];
  return { width: Math.ceil(width) + 2 * MARGIN, height: Math.ceil(height) + 2 * MARGIN };
}

/** The figure as it is on show, with its legend, its typeface and the theme's background. */
export function figureSvg(figure: Figure, scale = 1): Blob {
  const { width, height } = sizeOf(figure);
  const chart = standalone(figure.chart, scale);
  chart.setAttribute("overflow", "visible");
  const paper = getComputedStyle(document.body).backgroundColor;
  const text = [
    `<svg xmlns="${SVG}" width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}">`,
    `<style>@font-face{font-family:Inter;font-weight:100 900;src:url("${interFont}")}</style>`,
    `<rect width="100%" height="100%" fill="${paper}"/>`,
    `<g transform="translate(${MARGIN},${MARGIN})">`,
    // XML has no way to write control characters, and a column's name may hold one.
    new XMLSerializer().serializeToString(chart).replace(/[\p{Cc}\p{NChar}]/gu, " "),
    "</g></svg>\n",
  ];
  return new Blob(text, { type: "image/svg+xml" });
}

export async function figurePng(figure: Figure): Promise<Blob> {
  const { width, height } = sizeOf(figure);
  const scale = Math.max(3, Math.ceil(PNG_WIDTH / width));
  const image = new Image();
  image.src = URL.createObjectURL(figureSvg(figure, scale));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
