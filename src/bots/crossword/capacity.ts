/** Of an array that grows as it fills. */
export const FIRST_CAPACITY = 4096;

export function doubled(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
