export const supplies = {};
