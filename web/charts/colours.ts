import { hcl, interpolateLab, piecewise } from "d3";

type Stop = readonly [hue: number, chroma: number, lightness: number];

/** Colours for CSS that follow the theme, evenly spaced in Lab between the stops. */
function ramp(steps: number, light: Stop[], dark: Stop[]): string[] {
  const between = (stops: Stop[]): ((share: number) => string) =>
    piecewise(
      interpolateLab,
      stops.map((stop) => hcl(...stop)),
    );
  const [onLight, onDark] = [between(light), between(dark)];
  return Array.from({ length: steps }, (_, step) => {
    const share = step / (steps - 1);
    return `light-dark(${onLight(share)}, ${onDark(share)})`;
  });
}

/** Sand to rock, with no blue: that is kept for the water. */
export const landRamp: readonly string[] = ramp(
  40,
  [
    [86, 26, 89],
    [70, 44, 72],
    [44, 48, 54],
    [4, 40, 35],
    [312, 28, 16],
  ],
  [
    [318, 22, 28],
    [358, 36, 44],
    [42, 48, 61],
    [72, 48, 78],
    [95, 28, 96],
  ],
);

/** From fewer rows than expected, through as many, to more. */
export const residualRamp: readonly string[] = ramp(
  21,
  [
    [190, 34, 42],
    [90, 3, 92],
    [38, 68, 42],
  ],
  [
    [190, 40, 76],
    [270, 3, 24],
    [52, 66, 72],
  ],
);

const clusterHues = 7;

/** The one colour of a cluster: 0 is the main cluster and -1 the outliers. */
export function clusterColour(id: number): string {
  if (id < 0) return "var(--ink)";
  return id === 0 ? "var(--cluster-main)" : `var(--cluster-${((id - 1) % clusterHues) + 1})`;
}
