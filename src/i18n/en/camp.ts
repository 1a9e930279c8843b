export const camp = {};
