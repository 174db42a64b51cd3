/** The geometry of a board's viewport. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** A space, in board units. */
export interface Place extends Point {
  id: string;
  /** Its radius, roughly. */
  r: number;
}

/** A board point `p` is drawn at `p * scale + (x, y)`. */
export interface Camera extends Point {
  scale: number;
}

/** The side of a touch target, in pixels. */
export const TOUCH = 44;

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const onScreen = (point: Point, camera: Camera): Point => ({
  x: point.x * camera.scale + camera.x,
  y: point.y * camera.scale + camera.y,
});

export const onBoard = (point: Point, camera: Camera): Point => ({
  x: (point.x - camera.x) / camera.scale,
  y: (point.y - camera.y) / camera.scale,
});

export const wholeScale = (board: Size, frame: Size) =>
  Math.min(frame.width / board.width, frame.height / board.height);

/** The same camera, moved so that the board fills the frame, or is centred where it is too small to. */
export function bounded({ x, y, scale }: Camera, board: Size, frame: Size): Camera {
  const along = (at: number, spare: number) => (spare >= 0 ? spare / 2 : clamp(at, spare, 0));
  return {
    x: along(x, frame.width - board.width * scale),
    y: along(y, frame.height - board.height * scale),
    scale,
  };
}

/** A camera on these points, at the scale wanted or as near to it as keeps them all in the frame. */
export function framing(points: Point[], wanted: number, board: Size, frame: Size): Camera {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const margin = TOUCH * 1.6;
  const holding = Math.min((frame.width - margin) / (right - left), (frame.height - margin) / (bottom - top));
  const scale = Math.max(wholeScale(board, frame), Math.min(wanted, holding));
  const x = (frame.width - (left + right) * scale) / 2;
  const y = (frame.height - (top + bottom) * scale) / 2;
  return bounded({ x, y, scale }, board, frame);
}

const within = ({ x, y }: Point, box: Box, reach: number) =>
  x > box.x - reach && x < box.x + box.width + reach && y > box.y - reach && y < box.y + box.height + reach;

/** The largest part of an area that lies to one side of a cover. */
function beside(area: Box, { x, y, width, height }: Box): Box {
  return [
    { ...area, width: x - area.x },
    { ...area, height: y - area.y },
    { ...area, x: x + width, width: area.x + area.width - x - width },
    { ...area, y: y + height, height: area.y + area.height - y - height },
  ].reduce((best, part) => (part.width * part.height > best.width * best.height ? part : best));
}

/** As `framing`, but using less of the frame wherever a cover would hide a point. */
export function framingClear(points: Point[], wanted: number, board: Size, area: Box, covers: Box[]): Camera {
  const { x, y, scale } = framing(points, wanted, board, area);
  const camera = { x: x + area.x, y: y + area.y, scale };
  const hiding = covers.find((cover) =>
    points.some((point) => within(onScreen(point, camera), cover, TOUCH / 4)),
  );
  const rest = hiding && beside(area, hiding);
  if (!rest || Math.min(rest.width, rest.height) < TOUCH * 3) return camera;
  return framingClear(
    points,
    wanted,
    board,
    rest,
    covers.filter((cover) => cover !== hiding),
  );
}

/** Where to put square controls of one size: on their points, nudged off each other, the covers and the edges. */
function spread(points: Point[], side: number, frame: Size, covers: Box[]): Point[] {
  const spots = points.map(({ x, y }) => ({ x, y }));
  const half = side / 2;
  const inside = ({ x, y }: Point) => ({
    x: clamp(x, half, frame.width - half),
    y: clamp(y, half, frame.height - half),
  });
  // However many spots there are, the work is bounded.
  const rounds = Math.min(400, Math.floor(2e6 / spots.length ** 2));
  for (let round = 0, crowded = true; crowded && round < rounds; round++) {
    crowded = false;
    for (const [index, spot] of spots.entries()) {
      for (let next = index + 1; next < spots.length; next++) {
        const other = spots[next];
        const axis = Math.abs(other.x - spot.x) > Math.abs(other.y - spot.y) ? 'x' : 'y';
        const gap = other[axis] - spot[axis];
        if (Math.abs(gap) >= side) continue;
        const push = ((side + 2 - Math.abs(gap)) / 2) * (gap < 0 ? -1 : 1);
        spot[axis] -= push;
        other[axis] += push;
        crowded = true;
      }
    }
    for (const spot of spots) {
      crowded ||= distance(spot, inside(spot)) > 0;
      Object.assign(spot, inside(spot));
      for (const cover of covers) {
        if (!within(spot, cover, half)) continue;
        const [left, right] = [cover.x - half, cover.x + cover.width + half];
        const [top, bottom] = [cover.y - half, cover.y + cover.height + half];
        const [exit] = [{ x: left }, { x: right }, { y: top }, { y: bottom }]
          .map((edge) => ({ ...spot, ...edge }))
          .filter((way) => distance(way, inside(way)) === 0)
          .sort((a, b) => distance(a, spot) - distance(b, spot));
        Object.assign(spot, exit);
        crowded = true;
      }
    }
  }
  return spots;
}

// The last is the least that WCAG allows.
const SIDES = [TOUCH, 36, 30, 24];

/** The largest controls that all fit while each still lies over its own point, so that a tap cannot mislead. */
export function arranged(points: Point[], frame: Size, covers: Box[]): { side: number; controls: Point[] } {
  let [side, controls] = [TOUCH, points];
  for (side of SIDES) {
    if (points.length * side ** 2 > frame.width * frame.height * 0.7) continue;
    controls = spread(points, side, frame, covers);
    const reach = side * 0.4;
    if (controls.every((control, at) => distance(control, points[at]) <= reach)) break;
  }
  return { side, controls };
}
