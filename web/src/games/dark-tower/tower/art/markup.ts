import { GLASS, panes, type Glass, type Pane, type Work } from './glass';

/** Panes as SVG. `id` keeps their gradients apart from others in the page. */
export function markup(work: Work, id = 'glass'): string {
  const gradient = (glass: Glass) => {
    const stops = GLASS[glass].map((colour, i) => `<stop offset="${i / 2}" stop-color="${colour}"/>`);
    return `<radialGradient id="${id}-${glass}" cx=".4" cy=".32" r=".8">${stops.join('')}</radialGradient>`;
  };
  const path = ({ glass, fill = 'none', width, dashes, ...rest }: Pane) => {
    const all = {
      ...rest,
      fill: glass ? `url(#${id}-${glass})` : fill,
      'stroke-width': width,
      'stroke-dasharray': dashes,
    };
    const given = Object.entries(all).filter(([, value]) => value !== undefined);
    return `<path ${given.map(([name, value]) => `${name}="${value}"`).join(' ')}/>`;
  };
  const all = panes(work);
  const glasses = [...new Set(all.flatMap((pane) => pane.glass ?? []))];
  const parts = [...glasses.map(gradient), ...all.map(path)];
  return `<g stroke-linecap="round" stroke-linejoin="round">${parts.join('')}</g>`;
}

/** As an image, a picture's hundred panes are made once and stay out of the page's own tree. */
export function asImage(work: Work): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${markup(work)}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
