// iOS 15.0 has no `at` and no `findLast`.

export const lastOf = (list) => list[list.length - 1];
