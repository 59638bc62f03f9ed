// Bounds, and how scores and table codes are written.

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const number = (value) => String(value).replace("-", "−");
export const signed = (value) => (value > 0 ? `+${value}` : value ? number(value) : "–");
export const spaced = (code) => code.replace(/^(\d{3})(\d{3})$/, "$1 $2");
