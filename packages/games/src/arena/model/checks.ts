// The model is also called from plain JavaScript, so it checks types as well as values.

export function trimmedName(name: unknown): string {
  if (typeof name !== 'string') throw new TypeError('A name is text');
  const trimmed = name.trim();
  if (!trimmed) throw new RangeError('A name cannot be blank');
  return trimmed;
}

export function wholeNumber(subject: string, value: unknown, min: number, max = Infinity): number {
  if (typeof value !== 'number' || !Number.isInteger(value))
    throw new TypeError(`${subject} is a whole number`);
  if (value < min) throw new RangeError(`${subject} is at least ${min}`);
  if (value > max) throw new RangeError(`${subject} is at most ${max}`);
  return value;
}
