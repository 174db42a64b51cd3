/** Printer's dots on blue, behind the table and the gadget. */
export const BACKDROP =
  'radial-gradient(#ffffff17 22%, #0000 25%) 0 0 / 14px 14px, radial-gradient(#ffffff17 22%, #0000 25%) 7px 7px / 14px 14px, linear-gradient(160deg, #2456c9, #232a86)';
