// The host sends a view whole once, and then only what changes. app/ground/parts/patch.h gives the format.

/**
 * What has not changed stays the same object.
 * @template T
 * @param {T} before
 * @param {unknown} patch
 * @returns {T}
 */
export function patched(before, patch) {
  if (Array.isArray(patch)) return patch[0];
  const after = Object.assign(Array.isArray(before) ? [] : {}, before);
  for (const [key, inner] of Object.entries(Object(patch))) {
    const value = typeof inner === "number" ? Object(before)[inner] : patched(Reflect.get(after, key), inner);
    if (value === undefined) Reflect.deleteProperty(after, key);
    else Reflect.set(after, key, value);
  }
  return after;
}
