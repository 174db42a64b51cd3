/** Bearings, curves and the rough shapes of rock. A bearing is in degrees, clockwise from the top. */
import { between, mix, times, type Dice, type Point } from '../../shared/maths';

export const ORIGIN = { x: 0, y: 0 };

export const bearing = (from: Point, to: Point) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** The same turn, taken the short way round. */
export const shortest = (turn: number) => turn - 360 * Math.round(turn / 360);

export function toward(from: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + Math.sin(angle) * length, y: from.y - Math.cos(angle) * length };
}

/** A point on the Bézier curve with these control points. */
export const bezier = (points: Point[], t: number): Point =>
  points.length < 2
    ? points[0]
    : bezier(
        points.slice(1).map((point, i) => between(points[i], point, t)),
        t,
      );

export const xy = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const line = (points: Point[]) => `M${points.map(xy).join('L')}`;

/** A closed curve that rounds off each corner. */
export function rounded(points: Point[]): string {
  const middle = (i: number) => xy(between(points[i], points[(i + 1) % points.length], 0.5));
  return `M${middle(points.length - 1)}${points.map((point, i) => `Q${xy(point)} ${middle(i)}`).join('')}Z`;
}

/** The slice of a disc between two bearings. */
export function sector(centre: Point, start: number, end: number, radius: number): string {
  const rim = (t: number) => xy(toward(centre, mix(start, end, t), radius));
  // In two halves, as one arc cannot be a whole circle.
  const arc = `A${radius} ${radius} 0 0 ${+(end > start)} `;
  return `M${xy(centre)}L${rim(0)}${arc}${rim(0.5)}${arc}${rim(1)}Z`;
}

/** The corners of an uneven ring. */
export function lump(centre: Point, radius: number, corners: number, roughness: number, roll: Dice): Point[] {
  const turn = roll(0, 360);
  return times(corners, (i) =>
    toward(
      centre,
      turn + (360 * (i + roll(-0.2, 0.2))) / corners,
      radius * roll(1 - roughness, 1 + roughness),
    ),
  );
}
