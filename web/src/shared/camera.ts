/** Which part of a board is in view. */
import { TOUCH } from './arrange';
import { bounds, clamp, within, type Box, type Point, type Size } from './maths';

/** A board point `p` is drawn at `p * scale + (x, y)`. */
export interface Camera extends Point {
  scale: number;
}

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
  const { x: left, y: top, width, height } = bounds(points);
  const margin = TOUCH * 1.6;
  const holding = Math.min((frame.width - margin) / width, (frame.height - margin) / height);
  const scale = Math.max(wholeScale(board, frame), Math.min(wanted, holding));
  const x = (frame.width - (2 * left + width) * scale) / 2;
  const y = (frame.height - (2 * top + height) * scale) / 2;
  return bounded({ x, y, scale }, board, frame);
}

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
