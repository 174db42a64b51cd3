const SEATS = ['#c62f3b', '#1f66c1', '#9a6400', '#237a3b', '#8540b5', '#0b7480'];

export const colour = (seat: number) => SEATS[seat % SEATS.length];

/** By the names that a wording gives its spaces. */
export const SPACES: Record<string, string> = {
  red: '#ffb3ab',
  yellow: '#ffe28a',
  green: '#b4e6a2',
  blue: '#aecfff',
  magenta: '#eab8f5',
  cyan: '#a5ebe8',
};
