/** Where each part of the dragon goes in a pose, in its own units, about the point that it turns on. */
import { distance, mix, times, type Point } from '../../../shared/maths';
import { bearing, bezier, ORIGIN, shortest, toward } from '../geometry';

/** Angles are bearings, and may run past a whole turn so that poses blend the right way round. */
export interface Pose {
  /** The way that the body faces. */
  body: number;
  /** Where the neck meets the head. */
  bearing: number;
  radius: number;
  /** The way that the head faces. */
  facing: number;
  /** How large the head looks: larger when it is raised. */
  height: number;
  wings: number;
}

export const JOINTS = 11;
const SHOULDER = 6;
/** The body is drawn with its shoulders this far ahead of its middle. */
const CHEST = 36;
const SNOUT = 111;
const HEAD = 1.04;

/** Curled up with its nose towards the nest. */
export const resting = (nest: number): Pose => ({
  body: nest + 96,
  bearing: nest + 88,
  radius: 138,
  facing: nest + 34,
  height: HEAD,
  wings: 0.8,
});

export const stirring = (nest: number): Pose => ({
  ...resting(nest),
  bearing: nest + 88,
  radius: 124,
  facing: nest + 72,
  height: 1.18,
  wings: 0.95,
});

/** Drawn back from a bearing, about to swing the `way` (1 or -1) round. */
export const rearing = (at: number, way: number): Pose => ({
  body: at + 12 * way,
  bearing: at - 16 * way,
  radius: 140,
  facing: at,
  height: 1.45,
  wings: 1.16,
});

/** With the tip of the snout at `reach` on a bearing. The body leads by `lead`, which bows the neck. */
export const striking = (at: number, reach: number, lead: number): Pose => ({
  body: at + lead,
  bearing: at,
  radius: Math.max(reach - SNOUT * HEAD, 70),
  facing: at,
  height: HEAD,
  wings: 1.08,
});

export function blend(from: Pose, to: Pose, t: number): Pose {
  const part = (key: keyof Pose) => [key, mix(from[key], to[key], t)];
  return Object.fromEntries((Object.keys(from) as (keyof Pose)[]).map(part));
}

/** The same pose, by whole turns as near as it can be to another. */
export function near(pose: Pose, other: Pose): Pose {
  const turns = other.body + shortest(pose.body - other.body) - pose.body;
  return { ...pose, body: pose.body + turns, bearing: pose.bearing + turns, facing: pose.facing + turns };
}

// Every part is drawn facing downwards.
const placed = ({ x, y }: Point, way: number, size: number | string) =>
  `translate(${x}px, ${y}px) rotate(${way - 180}deg) scale(${size})`;

/** A CSS transform for each part: the body, two wings, the neck's joints from the shoulder up, the head. */
export function transforms(pose: Pose): string[] {
  const [shoulder, head] = [toward(ORIGIN, pose.body, SHOULDER), toward(ORIGIN, pose.bearing, pose.radius)];
  const pull = distance(shoulder, head) * 0.38;
  const neck = [shoulder, toward(shoulder, pose.body, pull), toward(head, pose.facing, -pull), head];
  const joints = times(JOINTS, (joint) => {
    const t = (joint + 0.3) / JOINTS;
    const at = bezier(neck, t);
    const way = pose.body + shortest(bearing(at, bezier(neck, t + 0.01)) - pose.body);
    return placed(at, way, mix(1.15, pose.height * 0.88, t));
  });
  const middle = toward(shoulder, pose.body, -CHEST);
  const wings = [1, -1].map((side) => placed(middle, pose.body, `${side * pose.wings}, 1`));
  return [placed(middle, pose.body, 1), ...wings, ...joints, placed(head, pose.facing, pose.height)];
}
