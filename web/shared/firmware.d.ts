// The build writes firmware.js from the firmware's own constants.

/** A second tap this soon after the first is a slip. */
export const DOUBLE_TAP_MS: number;
