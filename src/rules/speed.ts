const BASE_FEET = 30;
const FEET_LOST = 5;
const SLOTS_TO_SLOW = 5;

export interface Burden {
  /** The slots that worn armour fills. */
  wornBulk: number;
  /** Steps of overload. */
  stepsWorse: number;
  /** A foe's own speed, which stands whatever it wears. */
  own?: number | null;
  /** The feet that effects add. */
  bonus?: number;
}

/** In feet. */
export const speedOf = ({ wornBulk, stepsWorse, own, bonus = 0 }: Burden): number =>
  Math.max(0, bonus + (own ?? BASE_FEET - FEET_LOST * (Math.floor(wornBulk / SLOTS_TO_SLOW) + stepsWorse)));
